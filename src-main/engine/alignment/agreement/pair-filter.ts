import { sharedArray } from '../../base/arrays.ts';
import type { PairCounts } from '../../base/pair-counts.ts';
import { mix } from '../../base/random.ts';

const BITS_PER_PAIR = 16;

/**
 * One bit for each hash of a pair, set if a table may hold the pair. It is small enough to stay in the processor's
 * cache, and most pairs of words in a sentence are no translations, so it spares most look-ups.
 */
export type PairFilter = Int32Array;

/** A unit's half of a pair's hash. `side` is 0 for the source and 1 for the target. */
export function halfKey(unit: number, side: number): number {
  return mix(2 * unit + side);
}

export function mayHold(filter: PairFilter, sourceKey: number, targetKey: number): boolean {
  const key = sourceKey ^ targetKey;
  return (filter[(key >>> 5) & (filter.length - 1)] & (1 << key)) !== 0;
}

export function filterOf(pairs: PairCounts): PairFilter {
  const keys: number[] = [];
  pairs.forEach((source, target) => {
    keys.push(halfKey(source, 0) ^ halfKey(target, 1));
  });
  const filter = sharedArray(Int32Array, 2 ** Math.ceil(Math.log2(1 + (keys.length * BITS_PER_PAIR) / 32)));
  for (const key of keys) filter[(key >>> 5) & (filter.length - 1)] |= 1 << key;
  return filter;
}
