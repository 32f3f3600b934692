import type { Feature } from '../../../decoding/feature.ts';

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
