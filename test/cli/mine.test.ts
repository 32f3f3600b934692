import { expect, test } from 'vitest';
import { REVIEW_COLLECTION } from '../../src-shared/mining.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile, withStore } from '../support/memories.ts';
import { samplePairs, sampleSentences } from '../support/sample.ts';

const HIDDEN = sampleSentences('tumble-dryer');
const SHARED = HIDDEN.slice(0, 20);
const sides = [0, 1].map((side) =>
  [...SHARED, ...HIDDEN.slice(20).filter((_, at) => at % 2 === side)].map((pair) => pair[side]).sort(),
);
const memory = () => memoryFile(samplePairs().filter(([source]) => !HIDDEN.some(([hidden]) => hidden === source)));

function expectMostlyRight(lines: string[]) {
  const found = lines.map((line) => JSON.parse(line));
  const right = found.filter(({ source, target }) => SHARED.some(([en, fr]) => en === source && fr === target));
  expect(right.length).toBeGreaterThanOrEqual(16);
  expect(found.length - right.length).toBeLessThanOrEqual(2);
}

test('exempla mine finds the translations among unrelated lines, and --add keeps them switched off', () => {
  const { file } = temporaryFolder();
  const path = memory();
  const { lines } = exempla([
    'mine',
    path,
    file('a.en', sides[0].join('\n')),
    file('a.fr', sides[1].join('\n')),
    '--add',
  ]);
  expectMostlyRight(lines);
  expect(withStore(path, ({ collections }) => collections.named(REVIEW_COLLECTION))).toMatchObject({ enabled: false });
  expect(exempla(['match', path, '--min', '100'], { input: JSON.parse(lines[0]).source }).lines).toEqual(['[]']);
});

test('two folders of documents are mined, and a file that cannot be read is passed over', () => {
  const { file } = temporaryFolder();
  for (const [side, language] of ['en', 'fr'].entries()) {
    file(`${language}/dryer.md`, sides[side].join(' '));
    file(`${language}/other.txt`, ['The annual meeting is in Oslo.', 'Nos bureaux sont fermés le dimanche.'][side]);
  }
  file('fr/broken.docx', 'not a zip');
  const { lines, stderr } = exempla(['mine', memory(), file('en'), file('fr')]);
  expectMostlyRight(lines);
  expect(stderr).toMatch(/Passed over: .*broken\.docx/);
});

test('an empty memory is refused, since there is nothing to learn from', () => {
  const { file } = temporaryFolder();
  const { status, stderr } = exempla(['mine', memoryFile([]), file('a.en', 'Hello.'), file('a.fr', 'Bonjour.')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('no example switched on')]);
});
