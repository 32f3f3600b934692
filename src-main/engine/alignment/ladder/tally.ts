const ROUNDER = 1.5 * 2 ** 26;

/**
 * Adds a fractional count, rounded to a multiple of 2⁻²⁶. Sums of such multiples are exact up to 2²⁷, so a total does
 * not depend on the order of its terms, nor on how they were shared among threads.
 */
export function tally(counts: Float64Array, index: number, count: number): void {
  counts[index] += count + ROUNDER - ROUNDER;
}

/** A pair's log probability, rounded so that the sum over a corpus is exact in the same way. */
export function summable(logProbability: number): number {
  return Math.round(logProbability * 2 ** 20) / 2 ** 20;
}

export function sum(values: ArrayLike<number>, start = 0, end: number = values.length): number {
  let total = 0;
  for (let index = start; index < end; index++) total += values[index];
  return total;
}
