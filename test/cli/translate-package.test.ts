import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryFile } from '../support/memories.ts';
import { tradosPackage, unzip } from '../support/packages.ts';

const translate = (...args: string[]) =>
  exempla(['translate', memoryFile([['Open the tap.', 'Ouvrez le robinet.']]), '--engine', 'tm', ...args]);

test('writes the return package of the language that is named', () => {
  const { file } = temporaryFolder();
  const input = file('job.sdlppx', tradosPackage({ targets: ['fr-FR', 'fr-CA'] }));
  expect(translate(input, '-o', file('job.sdlrpx')).stderr).toContain('Choose one, as in --to fr-FR.');
  expect(translate(input, '-o', file('job.sdlrpx'), '--to', 'fr-CA').stderr).toContain('Terms.sdltb is not consulted');
  const written = unzip(readFileSync(file('job.sdlrpx')));
  expect(written['fr-ca/web/a.docx.sdlxliff']).toContain('Ouvrez le robinet.');
  expect(written['Taps.sdlproj']).toContain('ReturnPackage');
});

test('writes a folder into a new one, with its other files but no link', () => {
  const { file } = temporaryFolder();
  for (const name of ['in/a/x.txt', 'in/b/x.txt', 'in/notes.gz']) file(name, 'Open the tap.');
  symlinkSync(file('outside.txt', 'Secret.'), file('in/link.txt'));
  const { stderr, stdout } = translate(file('in'), '-o', file('out'));
  expect(stdout).toContain('2 from exact matches');
  expect(stderr).toMatch(/link\.txt is a link.*notes\.gz is not translated/s);
  expect(['a/x.txt', 'b/x.txt', 'notes.gz'].map((name) => readFileSync(file(`out/${name}`), 'utf8'))).toEqual([
    'Ouvrez le robinet.',
    'Ouvrez le robinet.',
    'Open the tap.',
  ]);
  expect(existsSync(file('out/link.txt'))).toBe(false);
  expect(translate(file('in'), '-o', file('out')).stderr).toContain('is not empty');
});
