import { expect, it } from 'vitest';
import { readAhead, readAll } from '../../../src-main/workspace/translation/read-ahead.ts';

const reading = (source = 'en') => ({
  files: [{ name: 'a.txt', bytes: Buffer.from('One. Two.') }],
  languages: { source, target: 'fr' },
});

it('hands over what was read ahead, once', () => {
  const first = reading();
  readAhead(first);
  expect(readAll(reading())[0].file).toBe(first.files[0]);
  expect(readAll(reading())[0].file).not.toBe(first.files[0]);
});

it('reads again for other languages', () => {
  const first = reading();
  readAhead(first);
  expect(readAll(reading('de'))[0].file).not.toBe(first.files[0]);
});
