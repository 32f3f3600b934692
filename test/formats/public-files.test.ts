import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { imported } from '../support/importing.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const DGT = 'data/legal/sample-dgt-22019D0391.tmx';
const TRADOS = 'formats/sdltm/SDLImportFields.sdltm';
const MULTILINGUAL = /dgt|Test1[CK]|multiple-tuv/;

const hasXmllint = spawnSync('xmllint', ['--version']).status === 0;
const tmxFiles = hasShared ? readdirSync(sharedPath('formats/tmx'), { recursive: true, encoding: 'utf8' }) : [];
const files = [DGT, TRADOS, ...tmxFiles.filter((name) => name.endsWith('.tmx')).map((name) => `formats/tmx/${name}`)];

const importShared = (name: string) =>
  imported(
    basename(name),
    readFileSync(sharedPath(name)),
    MULTILINGUAL.test(name) ? {} : { from: undefined, to: undefined },
  );

describe.skipIf(!hasShared)('files that other tools wrote', () => {
  test.each(files)('%s imports, and comes back the same from valid TMX', async (name) => {
    const { memory, examples, languages } = await importShared(name);
    expect(examples.length).toBeGreaterThan(0);
    const file = `${memory}.tmx`;
    await exportMemory({ memory, file });
    const again = await imported('b.tmx', readFileSync(file), { from: languages.source, to: languages.target });
    expect(again.examples).toEqual(examples);
    if (!hasXmllint) return;
    const check = spawnSync('xmllint', ['--noout', '--dtdvalid', sharedPath('formats/schemas/tmx14.dtd'), file]);
    expect([check.status, check.stderr.toString()]).toEqual([0, '']);
  });

  test('a Trados memory gives its units with tags, authors and fields', async () => {
    const { report, examples } = await importShared(TRADOS);
    expect(report.added + report.merged).toBe(19);
    expect(report.languages).toEqual({ source: 'en-US', target: 'de-DE' });
    expect(examples[0].metadata.createdAt).toBe(Date.UTC(2020, 1, 5, 8, 29, 6));
    expect(examples.some(({ source }) => source.tags.length === 6)).toBe(true);
    expect(examples.some(({ metadata }) => metadata.properties?.some(([name]) => name === 'FileName'))).toBe(true);
  });
});
