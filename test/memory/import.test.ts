import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { UserError } from '../../src-shared/errors.ts';
import { temporaryFolder } from '../support/folder.ts';
import { contents, imported, tmx, tu } from '../support/importing.ts';

const manyLines = Array.from({ length: 30_000 }, (_, n) => `source ${n}`).join('\n');
const unknown = { from: undefined, to: undefined };
const tuv = (language: string) => `<tuv xml:lang="${language}"><seg>in ${language}</seg></tuv>`;
const unit = (...languages: string[]) => tmx(`<tu>${languages.map(tuv).join('')}</tu>`);

describe('languages', () => {
  test("a new memory takes the file's, in the header's direction if that is one of them", async () => {
    expect((await imported('a.tmx', unit('FR-fr', 'EN-us'), unknown)).languages).toEqual({
      source: 'en-US',
      target: 'fr-FR',
    });
    expect((await imported('a.tmx', unit('de', 'it'), unknown)).languages).toEqual({ source: 'de', target: 'it' });
    expect((await imported('a.tmx', unit('en', 'it'), { from: 'it', to: undefined })).pairs).toEqual([
      ['in it', 'in en'],
    ]);
    await expect(imported('a.tmx', unit('en', 'de', 'it'), unknown)).rejects.toThrow(
      /holds en, de and it.*Choose two languages/,
    );
    await expect(imported('a.tsv', 'a\tb', unknown)).rejects.toThrow(/does not name its languages/);
  });

  test('the nearest region is taken, another with a warning, and another script never', async () => {
    expect((await imported('a.tmx', unit('en', 'fr-FR', 'fr-CA'), { to: 'fr-CA' })).pairs).toEqual([
      ['in en', 'in fr-CA'],
    ]);
    expect((await imported('a.tmx', unit('en', 'fr-FR'), { to: 'fr-CA' })).report.warnings).toHaveLength(1);
    expect((await imported('a.tmx', unit('en-GB', 'en-US'), { from: 'en-US', to: 'en-GB' })).pairs).toEqual([
      ['in en-US', 'in en-GB'],
    ]);
    await expect(imported('a.tmx', unit('en', 'zh-TW'), { to: 'zh-CN' })).rejects.toThrow(/holds en and zh-TW/);
  });

  test('a file the other way round is turned, and one for another pair leaves the memory untouched', async () => {
    const { memory } = await imported('a.tsv', 'Open\tOuvrir');
    const files = [{ path: temporaryFolder().file('b.tsv', 'Fermer\tClose') }];
    const before = readFileSync(memory, 'hex');
    await expect(importFiles({ memory, files, from: 'en', to: 'de' })).rejects.toThrow(
      /from en to fr, not from en to de/,
    );
    expect(readFileSync(memory, 'hex')).toBe(before);
    await importFiles({ memory, files, from: 'fr', to: 'en' });
    expect(contents(memory).pairs[1]).toEqual(['Close', 'Fermer']);
  });
});

test('the report accounts for every unit', async () => {
  const body = [tu('a', 'b'), tu('a', 'b'), tu(' ', 'c'), `<tu>${tuv('en')}</tu>`, tu('d'.repeat(50_001), 'e')];
  expect((await imported('a.tmx', tmx(body.join('\n')))).report).toMatchObject({
    added: 1,
    merged: 1,
    skipped: [
      { reason: 'the source is empty', count: 1, places: ['a.tmx, line 4'] },
      { reason: 'there is no text in fr', count: 1, places: ['a.tmx, line 5'] },
      { reason: 'a segment is longer than 50,000 characters', count: 1, places: ['a.tmx, line 6'] },
    ],
  });
});

test('a fault at the very end undoes all', async () => {
  const { memory } = await imported('a.tsv', 'Open\tOuvrir');
  const before = contents(memory);
  const { file } = temporaryFolder();
  const files = [{ path: file('en', `${manyLines}\nmore`) }, { path: file('fr', manyLines) }];
  await expect(importFiles({ memory, files, parallel: true })).rejects.toThrow(/30001 lines but .* has 30000/);
  const old = { path: file('cr', 'a\rb\n') };
  await expect(importFiles({ memory, files: [old, old], parallel: true })).rejects.toThrow(/CR alone/);
  const mixed = [{ path: file('good.tsv', 'a\tb') }, { path: file('bad.tmx', '<tmx>') }];
  await expect(importFiles({ memory, files: mixed })).rejects.toThrow(/ends early/);
  expect(contents(memory)).toEqual(before);
});

test('a cancelled import creates nothing, and a finished one has reported all of its bytes', async () => {
  const { folder, file } = temporaryFolder();
  const path = file('lines', manyLines);
  const request = { memory: file('new/m.exempla'), files: [{ path }, { path }], parallel: true, from: 'en', to: 'fr' };
  const controller = new AbortController();
  const report = ({ done, total }) => done > total / 2 && controller.abort();
  await expect(importFiles(request, { report, signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(readdirSync(folder)).toEqual(['lines']);
  const reports = [];
  await importFiles(request, { report: (progress) => reports.push(progress) });
  expect(reports.at(-1)).toEqual({ stage: 'Importing', done: 2 * manyLines.length, total: 2 * manyLines.length });
});

test('a damaged file gives a message or an import, never a crash', async () => {
  const folder = new URL('../fixtures/import-cases/', import.meta.url);
  const name = fc.constantFrom(...readdirSync(folder).filter((each) => each !== 'cases.json'));
  const damage = fc.record({
    name,
    at: fc.nat(),
    cut: fc.nat(40),
    junk: fc.string({ unit: fc.constantFrom(...'<>&"\n\0;#a') }),
  });
  await fc.assert(
    fc.asyncProperty(damage, async ({ name, at, cut, junk }) => {
      const bytes = readFileSync(new URL(name, folder));
      const start = at % bytes.length;
      const damaged = Buffer.concat([bytes.subarray(0, start), Buffer.from(junk), bytes.subarray(start + cut)]);
      await imported(name, damaged).catch((error) => expect(error).toBeInstanceOf(UserError));
    }),
    { numRuns: 120 },
  );
});
