import type { Feature } from '../../smt/feature.ts';
import { weightedShare } from '../../smt/features/weighted-share.ts';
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
  prepare({ neighbourhood, models }) {
    if (!neighbourhood) return {};
    const similar = weightedShare(({ example }) => neighbourhood.closeness(example));
    const nearby = weightedShare(({ example }) => neighbourhood.regions.weightOf(example));
    const both = weightedShare(({ example }) => neighbourhood.affinity(example));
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
        values[0] += similar(option);
        values[1] += nearby(option);
        values[2] += both(option);
        values[3] += nearest;
        values[4] += nearest ** 2 * option.ownSources.length;
        values[5] += all.nearest - nearest;
        if (all.newest >= models.base.frozenCount && newestOf(occurrences) === all.newest)
          values[6] += option.ownSources.length;
      },
    };
  },
};
