import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { temporaryFolder } from '../support/folder.ts';
import { contents, imported } from '../support/importing.ts';

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/import-cases/${name}`, import.meta.url));
const cases = JSON.parse(readFileSync(fixture('cases.json'), 'utf8'));

const refusals = {
  'tmx-other-languages.tmx': /holds de-DE and it-IT/,
  'tmx-is-a-web-page.tmx': /is not TMX/,
  'tmx-truncated.tmx': /ends early, at line 11/,
};

const pairsOf = ({ pairs, terms }) => [...pairs, ...terms.map(({ source, target }) => [source, target])].sort();

describe.each(cases)('$file', ({ file: name, source: from, target: to, pairs, refuse }) => {
  const request = (memory: string) => ({ memory, files: [{ path: fixture(name) }], from, to });

  if (refuse) {
    test(`is refused, naming ${refuse}, and creates nothing`, async () => {
      const { folder, file } = temporaryFolder();
      await expect(importFiles(request(file('new/m.exempla')))).rejects.toThrow(refusals[name]);
      expect(readdirSync(folder)).toEqual([]);
    });
    return;
  }

  test('gives its pairs, and adds nothing the second time', async () => {
    const memory = temporaryFolder().file('m.exempla');
    await importFiles(request(memory));
    const first = contents(memory);
    expect(pairsOf(first)).toEqual(pairs.toSorted());
    expect(await importFiles(request(memory))).toMatchObject({ added: 0, terms: { added: 0 } });
    expect(contents(memory)).toEqual(first);
  });

  test('gives the same when gzipped', async () => {
    const result = await imported(`${name}.gz`, gzipSync(readFileSync(fixture(name))), { from, to });
    expect(pairsOf(result)).toEqual(pairs.toSorted());
  });
});
