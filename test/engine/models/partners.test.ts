import { describe, expect, it } from 'vitest';
import { packSentences } from '../../../src-main/engine/corpus/sentences.ts';
import { estimateNgrams } from '../../../src-main/engine/lm/kneser-ney.ts';
import { NgramModel } from '../../../src-main/engine/lm/ngram-model.ts';
import { Partners } from '../../../src-main/engine/models/seams/analogy.ts';
import { skewedText } from '../lm/slow-kneser-ney.ts';

describe("a word's partners", () => {
  const model = new NgramModel(estimateNgrams(packSentences(skewedText(1, 200, 40)), { order: 4, vocabularySize: 42 }));
  const chosen = [17, 0, 3, 1, 41, 30];

  it.each(['before', 'after'])('%s it are counted as each pair is on its own', (side) => {
    const partners = new Partners(model, chosen, side);
    for (let word = 0; word < 44; word++) {
      const counts = chosen.map(() => 0);
      partners.each(word, (place, count) => (counts[place] += count));
      expect(counts).toEqual(
        chosen.map((other) => (side === 'after' ? model.pairCount(word, other) : model.pairCount(other, word))),
      );
    }
  });
});
