import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';
import { docx, paragraph, run } from '../support/office.ts';
import { sampleSentences } from '../support/sample.ts';

const PAIRS = sampleSentences('washing-machine').slice(0, 30);
const [ENGLISH, FRENCH] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]));
const LANGUAGES = ['--from', 'en', '--to', 'fr'];

test('--lines puts every line in one link, joined and blank ones too', () => {
  const { file } = temporaryFolder();
  const french = [...FRENCH.slice(0, 10), `${FRENCH[10].slice(0, -1)}, et ${FRENCH[11]}`, '', ...FRENCH.slice(12)];
  const files = [file('a.en', ENGLISH.join('\n')), file('a.fr', french.join('\r\n'))];
  const straight = (from, to) => Array.from({ length: to - from }, (_, n) => `[${from + n}]:[${from + n}]`);
  expect(exempla(['pair', ...files, ...LANGUAGES, '--lines']).lines).toEqual([
    ...straight(0, 10),
    '[10, 11]:[10]',
    '[]:[11]',
    ...straight(12, 30),
  ]);
});

test('a Word file and a web page become examples, though the translation lacks a passage', () => {
  const { file } = temporaryFolder();
  const kept = PAIRS.toSpliced(12, 6);
  const files = [
    file('manual.docx', docx(ENGLISH.map((text) => paragraph(run(text))).join(''))),
    file('notice.html', `<meta charset="utf-8"><p>${kept.map(([, french]) => french).join(' ')}</p>`),
  ];
  const memory = memoryFile(sampleSentences('dishwasher'));
  const { lines } = exempla(['pair', ...files, '--memory', memory, '--add', 'Aligned']);
  const found = lines.map((line) => JSON.parse(line)).map(({ source, target }) => [source, target]);
  expect(kept).toEqual(expect.arrayContaining(found));
  expect(found.length).toBeGreaterThan(kept.length - 4);
  const last = withStore(memory, ({ examples }) => examples.get(examples.count()));
  expect([last.source.text, last.target.text]).toEqual(PAIRS.at(-1));
  expect(last.metadata.properties).toContainEqual(['x-origin', 'alignment']);
});

test('a file that cannot be aligned is named', () => {
  const { file } = temporaryFolder();
  const text = file('a.txt', ENGLISH.join('\n'));
  const refusal = (other) => exempla(['pair', text, other, ...LANGUAGES]);
  expect(refusal(file('empty.txt', '\n'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No text was found in'),
  });
  expect(refusal(file('b.pdf', '%PDF'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Save it as .docx'),
  });
  expect(exempla(['pair', text, text]).status).toBe(2);
});
