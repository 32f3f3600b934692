import { expect, test } from 'vitest';
import {
  alignWords,
  importFiles,
  listBackups,
  openMemory,
  pairDocuments,
  pairLines,
  readLines,
  restoreBackup,
  score,
} from '../../src-main/library.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { withStore } from '../support/memories.ts';

const EN = ['the house', 'the blue house', 'the flower', 'a blue flower', 'a house'];
const FR = ['la maison', 'la maison bleue', 'la fleur', 'une fleur bleue', 'une maison'];

function texts() {
  const { file } = temporaryFolder();
  return { file, en: file('a.en', EN.join('\n')), fr: file('a.fr', FR.join('\n')) };
}

test('imports into a memory that it creates, and restores a backup once that is closed', async () => {
  const { file, en, fr } = texts();
  const path = file('new.exempla');
  expect(await importFiles(path, [en, fr], { parallel: true, from: 'en', to: 'fr' })).toMatchObject({ added: 5 });
  const memory = await openMemory(path);
  const backup = await memory.backUp();
  await memory.confirm('a door', 'une porte');
  await expect(restoreBackup(path, backup.path)).rejects.toThrow(/open|use/);
  await memory.close();
  await expect(restoreBackup(path, backup.name, { signal: AbortSignal.abort('enough') })).rejects.toBe('enough');
  const { replaced } = await restoreBackup(path, backup.path);
  expect(withStore(path, ({ examples }) => examples.count())).toBe(5);
  expect((await listBackups(path)).backups).toMatchObject([
    { name: replaced.name, examples: 6 },
    { name: backup.name },
  ]);
});

test('aligns words as the command does', async () => {
  const { en, fr } = texts();
  const aligned = [...(await alignWords(EN, readLines(fr), { model: '2', threads: 1 }))];
  expect(aligned.map((links) => links.map((link) => link.join('-')).join(' '))).toEqual(
    exempla(['align', en, fr, '--model', '2']).lines,
  );
  await expect(alignWords(EN, FR.slice(1))).rejects.toThrow('The source has 5 lines, but the target has 4.');
  await expect(alignWords(EN, FR, { pegging: true })).rejects.toThrow('pegging needs model 3, 4 or 5');
});

test('pairs documents and lines', async () => {
  const { file, en, fr } = texts();
  const options = { from: 'en', to: 'fr', threads: 1 };
  expect(await pairLines(en, fr, options)).toEqual(EN.map((_, line) => ({ source: [line], target: [line] })));
  const documents = [
    file('en.txt', 'Wait 5 minutes. Open valve 12.'),
    file('fr.txt', 'Attendez 5 minutes. Ouvrez la vanne 12.'),
  ];
  const { pairs } = await pairDocuments(...documents, options);
  expect(pairs.map(({ target }) => target)).toEqual(['Attendez 5 minutes.', 'Ouvrez la vanne 12.']);
  await expect(pairDocuments(en, fr, {})).rejects.toThrow('Give from and to, or memory.');
});

test('scores against one reference or several', async () => {
  const { wer } = await score(['la maison', 'une fleur'], ['la maison', ['la fleur', 'cette fleur']], { threads: 1 });
  expect(wer).toEqual({ score: 25 });
  await expect(score(FR, FR.slice(1))).rejects.toThrow('references: Give one for each of the 5 translations, not 4.');
});
