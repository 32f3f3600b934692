import type { Feature } from '../../../decoding/feature.ts';

/** How far repaired matches and gapped fragments are to be trusted beside contiguous fragments. */
export const frames: Feature = {
  names: ['repair', 'repair similarity', 'repair kept words', 'repair fillers', 'gapped fragment', 'gapped kept words'],
  prepare: ({ neighbourhood }) => ({
    rate({ kind, support, ownSources, fillers }, values) {
      if (kind === 'repair') {
        values[0] += 1;
        values[1] += neighbourhood?.nearestOf(support.occurrences) ?? 0;
        values[2] += ownSources.length;
        values[3] += fillers.length;
      } else if (kind === 'gapped') {
        values[4] += 1;
        values[5] += ownSources.length;
      }
    },
  }),
};
