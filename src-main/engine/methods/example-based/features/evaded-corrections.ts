import { placeOf } from '../../../decoding/corrected.ts';
import type { Feature } from '../../../decoding/feature.ts';

/** Counts the corrected words that an option translates by a synonym, or leaves out, so that the correction would miss them. */
export const evadedCorrections: Feature = {
  names: ['evaded correction'],
  prepare(input) {
    const { corrections } = input.models;
    const hits = input.corrections.filter(({ isSure, isWithdrawn }) => isSure && !isWithdrawn);
    if (hits.length === 0) return {};
    return {
      rate({ ownWords, ownSources }, values) {
        for (const hit of hits) {
          const { now, was } = hit.correction;
          if (ownSources.includes(hit.start) && !placeOf(hit, [now, ...was], ownWords, corrections)) values[0]++;
        }
      },
    };
  },
};
