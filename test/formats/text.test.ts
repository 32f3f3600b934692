import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLines } from '../../src-main/formats/text.ts';
import { temporaryFolder } from '../support/folder.ts';

async function lines(content: string | Buffer, encoding?: string) {
  const found = [];
  for await (const line of readLines({ name: 'f', path: temporaryFolder().file('f', content), encoding }))
    found.push(line);
  return found;
}

test.each([
  ['', []],
  ['\n', ['']],
  ['a\n\nb', ['a', '', 'b']],
  ['\uFEFFa\r\nb\r\n', ['a', 'b']],
  ['a\rb\u2028c\uFFFD\n', ['a\rb\u2028c\uFFFD']],
  ['<meta charset="koi8-r">é\n', ['<meta charset="koi8-r">é']],
])('the lines of %j', async (text, expected) => {
  expect(await lines(text)).toEqual(expected);
  expect(await lines(gzipSync(text))).toEqual(expected);
});

test('a byte-order mark or a given name decides the encoding', async () => {
  expect(await lines(Buffer.from('\uFEFFcœur\n', 'utf16le'))).toEqual(['cœur']);
  expect(await lines(Buffer.from([0x9c, 0x80]), 'windows-1252')).toEqual(['œ€']);
  await expect(lines('a', 'martian')).rejects.toThrow(/not a known encoding/);
  await expect(lines(Buffer.from('text', 'utf16le'))).rejects.toThrow(/UTF-16/);
});

test('an undecodable byte is named by its line, however far in', async () => {
  const bytes = Buffer.concat([Buffer.from('été €\n'.repeat(50_000)), Buffer.from('caf\xe9 noir\n', 'latin1')]);
  await expect(lines(bytes)).rejects.toThrow(/f, line 50001: .*name its encoding/);
});

test('a cut-off gzip file and an endless line are refused', async () => {
  await expect(lines(gzipSync('line\n'.repeat(999)).subarray(0, 30))).rejects.toThrow(/ends early/);
  await expect(lines(`a\n${'x'.repeat(10_100_000)}`)).rejects.toThrow(/line 2 is longer/);
});
