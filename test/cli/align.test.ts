import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { exempla } from '../support/cli.ts';

const cwd = mkdtempSync(join(tmpdir(), 'exempla-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const files = {
  en: 'The book\n\nthe  dog\r\nA dog\nalone\n',
  'fr.gz': gzipSync('Le livre\n\nle chien\nUn chien\n\n'),
  short: 'le livre\n',
  padded: 'the book\n\n \n',
  empty: '',
  long: 'a '.repeat(65_001),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
const align = (...args) => exempla(['align', ...args], { cwd });

it.each(['1', '2'])('prints a line of links for each line, on %s threads', (threads) => {
  expect(align('en', 'fr.gz', '--threads', threads).lines).toEqual(['0-0 1-1', '', '0-0 1-1', '0-0 1-1', '']);
});

it("keeps the source's case in the paper's notation", () => {
  const { lines } = align('en', 'fr.gz', '--notation', 'paper', '--threads', '1');
  expect(lines).toEqual(['The(1) book(2)', '', 'the(1) dog(2)', 'A(1) dog(2)', 'alone']);
});

it('lets go of blank lines past the end of the other file', () => {
  expect(align('padded', 'short', '--threads', '1').lines).toEqual(['0-0 1-1']);
});

it('prints nothing for empty files', () => {
  expect(align('empty', 'empty')).toMatchObject({ status: 0, stdout: '' });
});

it.each([
  [['en', 'short'], 1, 'en has 5 lines, but short has 1'],
  [['long', 'short'], 1, 'long, line 1 has more than 65,000 words'],
  [['en', 'fr.gz', '--threshold', '40'], 2, 'at most 1'],
  [['en', 'fr.gz', '--threshold', '0.4', '--symmetrisation', 'union'], 2, 'needs --symmetrisation posterior'],
])('refuses %j', (args, status, message) => {
  expect(align(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
