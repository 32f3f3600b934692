import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { imported } from '../support/importing.ts';

test.each(['tbx', 'csv', 'xlsx'])('terms come back the same from %s', async (extension) => {
  const glossary = 'en,fr,Status,Note\nR&D,=R<D,,a note\nvalve,valve,forbidden,\n,anglicisme,forbidden,';
  const { memory, terms } = await imported('a.csv', glossary, { terms: true });
  const file = `${memory}.${extension}`;
  expect(await exportMemory({ memory, file, terms: true })).toMatchObject({ kind: 'term', exported: 3 });
  expect((await imported(`b.${extension}`, readFileSync(file), { terms: true })).terms).toEqual(terms);
});

test('an export that fails or is cancelled leaves an older file as it was', async () => {
  const { memory } = await imported('a.tsv', `a\tb\n${'c'.repeat(40_000)}\td`);
  const file = `${memory}.xlsx`;
  writeFileSync(file, 'older');
  await expect(exportMemory({ memory, file })).rejects.toThrow(/row 3 is too long/);
  await expect(exportMemory({ memory, file }, { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/);
  await expect(exportMemory({ memory, file, collection: 'b' })).rejects.toThrow(/Choose from: Main, a/);
  await expect(exportMemory({ memory, file: `${memory}.doc` })).rejects.toThrow(/\.tmx/);
  await expect(exportMemory({ memory, file: memory })).rejects.toThrow(/the memory itself/);
  expect(readFileSync(file, 'utf8')).toBe('older');
  expect(readdirSync(dirname(memory))).toEqual(['a.tsv', 'test.exempla', 'test.exempla.xlsx']);
});

test('a character that XML cannot hold is reported', async () => {
  const { memory } = await imported('a.tsv', 'a\x1b\tb');
  expect((await exportMemory({ memory, file: `${memory}.tmx` })).warnings).toMatchObject([{ places: ['example 1'] }]);
});
