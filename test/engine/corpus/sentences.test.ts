import { expect, test } from 'vitest';
import { packSentences, thinned } from '../../../src-main/engine/corpus/sentences.ts';

test('a text is thinned by whole sentences from all over it, and only if it is too long', () => {
  const text = packSentences(Array.from({ length: 10 }, (_, n) => [n + 1, n + 1]));
  expect(thinned(text, 30)).toBe(text);
  expect([...thinned(text, 12).words]).toEqual([1, 1, 0, 3, 3, 0, 6, 6, 0, 8, 8, 0]);
});
