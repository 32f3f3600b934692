import { sharedArray } from '../../base/arrays.ts';
import { MAX_LENGTH } from './pair.ts';
import { sum } from './tally.ts';

/** A table of displacements has one row of this many values for each context, from -`MAX_LENGTH` to `MAX_LENGTH`. */
export const SPAN = 2 * MAX_LENGTH + 1;
/** The number of word classes that a context can tell apart. Class 0 is for unknown words and the sentence's start. */
export const CLASSES = 51;

/** In a context, the pooled distribution weighs as much as this many counts, and never less than its share. */
const POOLED_COUNTS = 20;
const POOLED_SHARE = 0.2;
/** In the pooled distribution, a preference for short steps forward weighs as much as this many counts. */
const PRIOR_COUNTS = 10;

export function displacementIndex(context: number, displacement: number): number {
  return context * SPAN + MAX_LENGTH + displacement;
}

export function classOf(classes: Uint8Array, word: number): number {
  return word >= 0 && word < classes.length ? classes[word] : 0;
}

/** Relative frequencies in each context, backed off to those of all contexts. None below `least` has any probability. */
export function estimateDisplacements(counts: Float64Array, least: number = -MAX_LENGTH): Float32Array {
  const pooled = Float64Array.from({ length: SPAN }, (_, index) => {
    const displacement = index - MAX_LENGTH;
    return displacement < least ? 0 : 1 / (1 + Math.abs(displacement - 1)) ** 2;
  });
  scaleTo(pooled, PRIOR_COUNTS);
  for (let index = 0; index < counts.length; index++) pooled[index % SPAN] += counts[index];
  scaleTo(pooled, 1);

  const table = sharedArray(Float32Array, counts.length);
  for (let row = 0; row < counts.length; row += SPAN) {
    const total = sum(counts, row, row + SPAN);
    const perCount = (1 - POOLED_SHARE) / (total + POOLED_COUNTS);
    for (let index = 0; index < SPAN; index++) {
      table[row + index] = perCount * counts[row + index] + (1 - perCount * total) * pooled[index];
    }
  }
  return table;
}

function scaleTo(values: Float64Array, total: number): void {
  const factor = total / sum(values);
  for (let index = 0; index < values.length; index++) values[index] *= factor;
}
