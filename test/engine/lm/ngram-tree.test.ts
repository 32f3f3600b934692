import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NgramTree, ROOT } from '../../../src-main/engine/lm/recent-ngrams.ts';

const ORDER = 3;
const sentences = fc.array(fc.array(fc.nat(4), { maxLength: 12 }), { maxLength: 8 });

const ngramsOf = (words) =>
  words.flatMap((_, end) =>
    Array.from({ length: Math.min(ORDER, end + 1) }, (_, before) => words.slice(end - before, end + 1)),
  );

test('the tree counts what a plain search counts, whatever has been retracted', () => {
  fc.assert(
    fc.property(sentences, sentences, (kept, retracted) => {
      const tree = new NgramTree(ORDER);
      for (const words of [...retracted, ...kept]) tree.count(words, 1);
      for (const words of retracted) tree.count(words, -1);
      const idOf = (ngram) => ngram.reduce((id, word) => tree.child(id, word), ROOT);
      const counted = kept.flatMap(ngramsOf).map(String);
      expect(tree.counts[ROOT]).toBe(kept.flat().length);
      for (const ngram of [...kept, ...retracted].flatMap(ngramsOf)) {
        const id = idOf(ngram);
        expect(tree.counts[id]).toBe(counted.filter((other) => other === String(ngram)).length);
        expect([tree.lengths[id], tree.suffixes[id]]).toEqual([ngram.length, idOf(ngram.slice(1))]);
        expect(tree.child(id, 5)).toBe(ROOT);
      }
    }),
  );
});
