import type { Occurrence, Option } from '../option.ts';

/**
 * An option's forward probability when occurrences are weighed, as a log ratio to the plain one. It is 0 where all weigh
 * the same. `weigh` is asked about the fragment of the option that it is given.
 */
export function weightedShare(weigh: (occurrence: Occurrence, option: Option) => number): (option: Option) => number {
  let totalled: Option | undefined;
  let total = 0;
  const sum = (occurrences: readonly Occurrence[], option: Option): number => {
    let weight = 0;
    for (const occurrence of occurrences) weight += weigh(occurrence, option);
    return weight;
  };
  return (option) => {
    const { occurrences, rivals } = option.support;
    if (occurrences.length === rivals.length) return 0;
    if (totalled?.support.rivals !== rivals || totalled.start !== option.start) {
      totalled = option;
      total = sum(rivals, option);
    }
    return Math.log(0.05 + (0.95 * (sum(occurrences, option) / total)) / (occurrences.length / rivals.length));
  };
}
