import type { Feature } from '../../../decoding/feature.ts';
import type { Occurrence } from '../../../models/phrases/support.ts';
import { WeightedShares } from '../../phrase-based/features/weighted-share.ts';

/** Weighs each occurrence of a fragment by how like the input its example is, and by where in the memory it lies. */
export const occurrenceWeights: Feature = {
  names: [
    'similar examples',
    'nearby examples',
    'similar and nearby',
    'nearest example',
    'nearest example, by word',
    'behind the nearest',
  ],
  prepare({ neighbourhood }) {
    if (!neighbourhood) return {};
    const shares = new WeightedShares(3, (occurrences, _start, _end, sums) => {
      for (const { example } of occurrences) {
        const [closeness, nearness] = [neighbourhood.closeness(example), neighbourhood.regions.weightOf(example)];
        sums[0] += closeness;
        sums[1] += nearness;
        sums[2] += closeness * nearness;
      }
    });
    const nearestOfAll = new Map<readonly Occurrence[], number>();
    return {
      rate(option, values) {
        const { occurrences, rivals } = option.support;
        if (occurrences.length === 0) return;
        const ofAll = nearestOfAll.get(rivals) ?? neighbourhood.nearestOf(rivals);
        nearestOfAll.set(rivals, ofAll);
        const nearest = neighbourhood.nearestOf(occurrences);
        shares.addTo(values, option.support, option.start, option.end);
        values[3] += nearest;
        values[4] += nearest ** 2 * option.ownSources.length;
        values[5] += ofAll - nearest;
      },
    };
  },
};
