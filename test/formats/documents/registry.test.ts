import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { opened } from '../../support/documents.ts';

test('the extension tells the format, in any case and under gzip', () => {
  const document = opened('NOTES.TXT.GZ', gzipSync('  One. \r\n\r\nTwo\r\n'));
  expect(document.format).toBe('Plain text');
  expect(document.units.map(({ source }) => source.text)).toEqual(['One.', 'Two']);
  const written = document.write([{ target: plainSegment('Un.'), status: 'draft' }]);
  expect(Buffer.from(written).toString()).toBe('  Un. \r\n\r\nTwo\r\n');
});

test('a refusal names the cause', () => {
  expect(() => opened('scan.png', '')).toThrow(/scan\.png is not a kind.* txt/);
  expect(() => opened('job.wsxz', '')).toThrow(/package.*Unpack/);
  expect(() => opened('a.txt.gz', gzipSync('line\n'.repeat(999)).subarray(0, 30))).toThrow(/ends early/);
  const bomb = Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(1e6))));
  expect(() => opened('a.txt.gz', bomb)).toThrow(/larger than 200 MB/);
});
