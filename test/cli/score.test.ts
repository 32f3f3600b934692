import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';

const input = 'the filter is now clean\nrinse it twice\n';
const FIRST = 'now the filter is clean\nrinse it two times\n';
const SECOND = 'the filter is clean\nRinse it twice a week\n';

test('scores against several references, however they were saved', () => {
  const { file } = temporaryFolder();
  const references = [
    file('a.txt', `\ufeff${FIRST.replaceAll('\n', '\r\n')}\r\n`),
    file('b.gz', gzipSync(SECOND.trim())),
  ];
  expect(JSON.parse(exempla(['score', ...references, '--json'], { input }).stdout)).toEqual({
    bleu: 39.8713,
    chrf: 69.4046,
    ter: 33.3333,
    wer: 33.3333,
  });
  expect(exempla(['score', ...references], { input }).lines).toEqual([
    'BLEU   39.87',
    'chrF   69.40',
    'TER    33.33',
    'WER    33.33',
  ]);
});

test('gives intervals, and compares with a baseline', () => {
  const { file } = temporaryFolder();
  const args = [
    'score',
    file('reference', FIRST.repeat(20)),
    '--confidence',
    '--baseline',
    file('old', FIRST.repeat(20)),
  ];
  const report = JSON.parse(exempla([...args, '--json'], { input: input.repeat(20) }).stdout);
  expect(report.confidence.ter.low).toBeLessThan(report.ter);
  expect(report.confidence.ter.high).toBeGreaterThan(report.ter);
  expect(report.difference.ter).toMatchObject({ value: report.ter, p: 0.001 });
  const { lines } = exempla(args, { input: input.repeat(20) });
  expect(lines[2]).toMatch(/^TER +33\.33 +\(\S+ to \S+\) +\+33\.33, worse than the baseline, p = 0\.001$/);
});

test.each([
  ['too few lines', 'one\n', /reference has 2 lines, but Standard input has 1\./],
  ['too many lines', 'one\ntwo\nthree\n', /Standard input has 3 lines, but \S+reference has 2\./],
  ['no lines', '', /Standard input is empty/],
  ['an overlong line', `one\n${'x'.repeat(100_001)}\n`, /line 2 is longer than 100,000 characters/],
])('refuses %s', (_, input, message) => {
  const reference = temporaryFolder().file('reference', FIRST);
  expect(exempla(['score', reference], { input })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('needs a reference file', () => {
  expect(exempla(['score'], { input }).status).toBe(2);
  expect(exempla(['score', '-'], { input }).status).toBe(2);
  expect(exempla(['score', 'absent.txt'], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.txt'),
  });
});
