import { shapeOf } from '../../../../../src-shared/casing.ts';
import type { Feature } from '../../../decoding/feature.ts';

/** Counts of words and pieces, and of the pieces that rest on weaker ground than a phrase pair. */
export const penalties: Feature = {
  names: [
    'words',
    'pieces',
    'punctuation',
    'gloss',
    'stem',
    'copied word',
    'copied known word',
    'copied name',
    'copied capitals',
    'other form',
    'dictionary',
    'later dictionary sense',
    'dictionary phrase',
  ],
  prepare: (input) => ({
    rate({ kind, start, end, ownWords, entry }, values) {
      values[0] += ownWords.length;
      values[1] += 1;
      for (const { word } of ownWords) if (input.models.base.target.kinds[word] === 'punctuation') values[2] += 1;
      for (const { inflected } of ownWords) if (inflected) values[9] += 1;
      if (entry) {
        values[10] += 1;
        values[11] += Math.log(1 + entry.sense);
        values[12] += end - start - 1;
      }
      if (kind === 'gloss') values[3] += 1;
      if (kind === 'stem') values[4] += 1;
      if (kind !== 'copy' || input.tokens[start].kind !== 'word') return;
      const shape = input.shouted[start] ? 'lower' : shapeOf(input.tokens[start].text);
      values[5] += 1;
      if (input.fragments[start].length > 0) values[6] += 1 + Math.log(input.fragments[start][0].count);
      if (shape === 'mixed' || (shape === 'capitalised' && start > 0)) values[7] += 1;
      if (shape === 'upper') values[8] += 1;
    },
  }),
};

/**
 * How often the examples translate the fragment this way, in both directions. One is added to each denominator, and
 * rarity is a value of its own, so that 1 of 1 ranks under 50 of 60.
 */
export const phraseCounts: Feature = {
  names: [
    'phrase forward',
    'phrase inverse',
    'phrase rarity',
    'phrase seen once',
    'fragment rarity',
    'fragment coherence',
  ],
  prepare: () => ({
    rate({ support }, values) {
      const count = support.occurrences.length;
      if (count === 0) return;
      const { rivals, sampled, scale, targetCount } = support;
      // A pair that was sampled once may well be the only one of its kind, so only repeats are scaled up in full.
      const together = Math.min(1 + (count - 1) * scale + (scale - 1) / 4, Math.max(targetCount, 1));
      values[0] += Math.log(count / (rivals.length + 1));
      values[1] += Math.log(together / (Math.max(targetCount, 1) + 1));
      values[2] += 1 / count;
      values[3] += count === 1 ? 1 : 0;
      values[4] += 1 / Math.sqrt(rivals.length);
      values[5] += Math.log((rivals.length + 1) / (sampled + 1));
    },
  }),
};
