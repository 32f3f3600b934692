import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sdlxliff } from '../formats/documents/samples.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile } from '../support/memories.ts';

const PAIRS = [
  ['Open the tap.', 'Ouvrez le robinet.'],
  ['Open the lid.', 'Ouvrez le capot.'],
  ['Shut the tap.', 'Fermez le robinet.'],
  ['Wait 5 minutes.', 'Attendez 5 minutes, c’est prêt.'],
];

test('translates every segment in its own format, or only those with a match', () => {
  const { file } = temporaryFolder();
  const args = [
    'translate',
    memoryFile(PAIRS),
    file('a.md', '# Open the tap.\n\nShut the **lid**. Wait 9 minutes.\n'),
    '-o',
    file('b.md'),
  ];
  expect(exempla([...args, '--min', '95']).lines).toEqual([
    `${file('b.md')}: 1 from exact matches, 1 from fuzzy matches, 0 by machine, 1 left untranslated`,
  ]);
  expect(readFileSync(file('b.md'), 'utf8')).toBe(
    '# Ouvrez le robinet.\n\nShut the **lid**. Attendez 9 minutes, c’est prêt.\n',
  );
  expect(exempla([...args, '--threads', '1']).status).toBe(0);
  expect(readFileSync(file('b.md'), 'utf8')).toMatch('# Ouvrez le robinet.\n\nFermez le **capot**. ');
});

test('fills the targets of a Trados file that copy the source, with tm only from the usual lowest rate', () => {
  const { file } = temporaryFolder();
  const units = ['Open the tap.', 'Wait 9 minutes.', 'Open the door with care.'].map((text, id) => {
    const marked = `<mrk mtype="seg" mid="${id}">${text}</mrk>`;
    const sides = `<source>${text}</source><seg-source>${marked}</seg-source><target>${marked}</target>`;
    return `<trans-unit id="${id}">${sides}<sdl:seg-defs><sdl:seg id="${id}" origin="source"/></sdl:seg-defs></trans-unit>`;
  });
  const [input, output] = [file('a.sdlxliff', sdlxliff(units.join(''))), file('b.sdlxliff')];
  expect(exempla(['translate', memoryFile(PAIRS), input, '-o', output, '--engine', 'tm']).lines).toEqual([
    `${output}: 1 from exact matches, 1 from fuzzy matches, 0 by machine, 1 left untranslated`,
  ]);
  expect(readFileSync(output, 'utf8')).toContain('<target><mrk mtype="seg" mid="0">Ouvrez le robinet.</mrk>');
  expect(readFileSync(output, 'utf8')).toContain(units[2]);
});

test('goes the other way, from a file in another encoding', () => {
  const { file } = temporaryFolder();
  const input = file('a.txt', Buffer.from('Attendez 5 minutes, c\x92est prêt.\r\n', 'latin1'));
  exempla([
    'translate',
    memoryFile(PAIRS),
    input,
    '-o',
    file('b.txt'),
    '--min',
    '100',
    '--reverse',
    '--encoding',
    'windows-1252',
  ]);
  expect(readFileSync(file('b.txt'), 'utf8')).toMatch(/^\uFEFF?Wait 5 minutes\.\r\n$/);
});

test('never overwrites its input, nor pretends to convert it', () => {
  const { file } = temporaryFolder();
  const args = ['translate', memoryFile(PAIRS), file('a.txt', 'Open the tap.')];
  symlinkSync(file('a.txt'), file('link.txt'));
  expect(exempla([...args, '-o', file('link.txt')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('itself'),
  });
  expect(exempla([...args, '-o', file('a.docx')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('.txt'),
  });
  expect(exempla(args).status).toBe(2);
  expect([readFileSync(file('a.txt'), 'utf8'), existsSync(file('a.docx'))]).toEqual(['Open the tap.', false]);
});

test('leaves locked keys alone, and warns of a pattern that names none and of a translation that is too long', () => {
  const { file } = temporaryFolder();
  const strings = { a: 'Open the tap.', b: 'Open the lid.', c: 'Shut the tap.', '@c': { maxLength: 15 } };
  const args = [memoryFile(PAIRS), file('a.json', JSON.stringify(strings)), '-o', file('b.json'), '--min', '100'];
  const { stderr } = exempla(['translate', ...args, '--lock-keys', 'x.*,a', '--lock-keys', 'b']);
  expect(JSON.parse(readFileSync(file('b.json'), 'utf8'))).toEqual({ ...strings, c: 'Fermez le robinet.' });
  expect(stderr).toMatch(/no JSON key like "x\.\*".*\n.*at most 15 characters, and the translation has 18/);
});
