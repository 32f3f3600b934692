import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { imported } from '../support/importing.ts';

const PAIRS = 'valve\tvanne\nValve\tVanne\nvalve\trobinet\ntap\trobinet\nplus\t+\n';

test('each kind of model is written, and compressed if its name says so', async () => {
  const { memory } = await imported('pairs.tsv', PAIRS);
  const { file } = temporaryFolder();
  const written = (kind: string, name: string) => {
    expect(exempla(['export-model', memory, kind, file(name), '--threads', '1']).status).toBe(0);
    return readFileSync(file(name));
  };
  expect(String(written('dictionary', 'words.tsv')).split('\n')).toEqual([
    'source\ttarget\tlinks\tp(target|source)\tp(source|target)',
    `plus\t"'+"\t1\t1\t1`,
    'tap\trobinet\t1\t1\t0.5',
    'valve\tvanne\t2\t0.666667\t1',
    'valve\trobinet\t1\t0.333333\t0.5',
    '',
  ]);
  expect(String(gunzipSync(written('phrase-table', 'table.gz')))).toContain('\ntap ||| robinet ||| 0.5 0.5 1 1 |||');
  expect(String(written('arpa', 'fr.arpa'))).toMatch(/^\\data\\\n.*\t<s> vanne <\/s>\n.*\\end\\\n$/s);
});

test('an unknown kind, a missing memory and the memory as the destination are refused', async () => {
  const { memory } = await imported('pairs.tsv', PAIRS);
  const { file } = temporaryFolder();
  expect(exempla(['export-model', memory, 'grammar', file('out')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('arpa, phrase-table, dictionary'),
  });
  expect(exempla(['export-model', file('none.exempla'), 'arpa', file('out')]).status).toBe(1);
  expect(exempla(['export-model', memory, 'arpa', memory]).stderr).toContain('is the memory itself');
  expect(existsSync(file('out'))).toBe(false);
});
