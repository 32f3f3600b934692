import type { Feature } from '../../smt/feature.ts';
import { WeightedShares } from '../../smt/features/weighted-share.ts';
import type { Occurrence } from '../../smt/option.ts';

/** Weighs each occurrence of a fragment by how like the input its example is, where it lies, and how new it is. */
export const occurrenceWeights: Feature = {
  names: [
    'similar examples',
    'nearby examples',
    'similar and nearby',
    'nearest example',
    'nearest example, by word',
    'behind the nearest',
    'newly confirmed',
  ],
  prepare({ neighbourhood, models, words }) {
    if (!neighbourhood) return {};
    const shares = new WeightedShares(3, (occurrences, _start, _end, sums) => {
      for (const { example } of occurrences) {
        const [closeness, nearness] = [neighbourhood.closeness(example), neighbourhood.regions.weightOf(example)];
        sums[0] += closeness;
        sums[1] += nearness;
        sums[2] += closeness * nearness;
      }
    });
    const summaries = new Map<readonly Occurrence[], { nearest: number; newest: number }>();
    const newestOf = (occurrences: readonly Occurrence[]): number =>
      occurrences.reduce((newest, { example }) => Math.max(newest, example), -1);
    return {
      rate(option, values) {
        const { occurrences, rivals } = option.support;
        if (occurrences.length === 0) return;
        const all = summaries.get(rivals) ?? { nearest: neighbourhood.nearestOf(rivals), newest: newestOf(rivals) };
        summaries.set(rivals, all);
        const nearest = neighbourhood.nearestOf(occurrences);
        shares.addTo(values, option.support, option.start, option.end);
        values[3] += nearest;
        values[4] += nearest ** 2 * option.ownSources.length;
        values[5] += all.nearest - nearest;
        if (all.newest >= models.base.frozenCount && newestOf(occurrences) === all.newest) {
          for (const position of option.ownSources) values[6] += models.contentOf(words[position]);
        }
      },
    };
  },
};
