import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lettersOf, likeness } from '../../../../src-main/engine/alignment/agreement/words.ts';
import { packSentences } from '../../../../src-main/engine/corpus/sentences.ts';

function common(one, other) {
  let row = new Array(other.length + 1).fill(0);
  for (const letter of one) {
    const next = [0];
    for (const [at, its] of [...other].entries())
      next.push(its === letter ? row[at] + 1 : Math.max(next[at], row[at + 1]));
    row = next;
  }
  return row.at(-1);
}

it('scores spelling by the longest common subsequence', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 4, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(word, word, (one, other) => {
      const letters = packSentences([one, other].map(lettersOf));
      const share = common(one, other) / Math.max(one.length, other.length);
      expect(likeness(letters, 0, letters, 1)).toBeCloseTo(Math.max(0, 2 * share - 1));
    }),
  );
});
