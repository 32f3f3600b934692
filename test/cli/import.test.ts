import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { cliPath, exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { contents, tmx, tu } from '../support/importing.ts';

const languages = ['--from', 'en', '--to', 'fr'];

test('import reports, and export gives the examples in id order', () => {
  const { folder: cwd, file } = temporaryFolder();
  file('a.en', 'Open\n\nOpen\n');
  file('a.fr', 'Ouvrir\nVide\nOuvrir\n');
  file('b.tmx', tmx(tu('Close<ph>br</ph>', 'Fer&#x1F;mer')));
  expect(exempla(['import', 'm', '--parallel', 'a.en', 'a.fr', ...languages], { cwd })).toMatchObject({
    status: 0,
    lines: [
      'm (en to fr)',
      'Examples: 1 added, in the collection "a"; 1 merged as duplicates',
      '1 skipped',
      '  1 × the source is empty (a.en, line 2)',
    ],
  });
  const second = exempla(['import', 'm', 'b.tmx', '--collection', 'Acme', '--json'], { cwd });
  expect(JSON.parse(second.stdout)).toMatchObject({ added: 1, collection: 'Acme' });
  expect(second.stderr).toMatch(/warning: .*control character/);
  exempla(['export', 'm', 'all.jsonl'], { cwd });
  expect(
    readFileSync(file('all.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 1, source: 'Open', target: 'Ouvrir', collection: 'a' },
    { id: 2, source: 'Close', target: 'Fer\u00ADmer', collection: 'Acme' },
  ]);
  exempla(['export', 'm', 'a.TSV.gz', '--collection', 'a'], { cwd });
  expect(gunzipSync(readFileSync(file('a.TSV.gz'))).toString()).toBe('Open\tOuvrir\n');
});

test.each([
  [['import', 'm'], 2, /missing required argument/],
  [['import', 'm', '--parallel', 'a.tsv'], 2, /--parallel takes/],
  [['import', 'm', 'a.tsv', '--from', 'English'], 2, /language code/],
  [['import', 'm', 'none.tmx'], 1, /^exempla: none.tmx does not exist.*\n$/],
  [['import', 'a.tsv', 'a.tsv'], 1, /^exempla: a.tsv is not an Exempla memory.*\n$/],
  [['export', 'm', 'out.tmx'], 1, /^exempla: There is no memory m.*\n$/],
])('%j exits with %i and writes nothing', (args, status, message) => {
  const { folder: cwd, file } = temporaryFolder();
  file('a.tsv', 'a\tb\n');
  expect(exempla(args, { cwd })).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual(['a.tsv']);
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s in mid-import leaves the memory as it was', async (signal) => {
  const { file } = temporaryFolder();
  const memory = file('m.exempla');
  exempla(['import', memory, file('a.tsv', 'a\tb\n'), ...languages]);
  const before = contents(memory);
  const large = file('large.tsv', Array.from({ length: 400_000 }, (_, n) => `s ${n}\tt ${n}\n`).join(''));
  const child = spawn(process.execPath, [cliPath, 'import', memory, large]);
  const exit = once(child, 'exit');
  await vi.waitFor(() => expect(statSync(`${memory}-wal`).size).toBeGreaterThan(500_000), {
    timeout: 60_000,
    interval: 10,
  });
  child.kill(signal);
  expect(await exit).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
  expect(contents(memory)).toEqual(before);
});
