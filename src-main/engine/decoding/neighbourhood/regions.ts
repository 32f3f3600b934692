import type { ExampleBase } from '../../corpus/example-base.ts';
import type { Occurrences } from '../../corpus/suffix-array.ts';

const MOST_BLOCKS = 1024;
const LEAST_BLOCK_SIZE = 16;
/** An occurrence speaks for the blocks this near to it, half for the narrow reach and half for the wide. */
const NARROW = 1;
const WIDE = 8;
const KERNEL = Float64Array.from(
  { length: 2 * WIDE + 1 },
  (_, at) => 1 / (2 * WIDE + 1) + (Math.abs(at - WIDE) <= NARROW ? 1 / (2 * NARROW + 1) : 0),
);
const LONGEST_CLUE = 3;
const COMMONEST_CLUE = 3000;
const CLUE_SAMPLE = 100;
const CLUES_BEFORE_OVERFLOW = 50;
/** What the least likely region still weighs, where the mean is about 1. */
const FLOOR = 0.1;

/**
 * Which parts of the memory the input seems to belong to. Examples are stored in the order in which they were imported
 * or confirmed, so neighbours come from one client or document and share its terms and its typography. Each short
 * fragment of the input is a clue, and naive Bayes puts the clues together.
 */
export class Regions {
  private readonly blockSize: number;
  private readonly weights: Float64Array;

  /** `found` is where the input's fragments occur: see `Input.fragments`. */
  constructor(base: ExampleBase, found: readonly Occurrences[][]) {
    this.blockSize = Math.max(LEAST_BLOCK_SIZE, Math.ceil(base.count / MOST_BLOCKS));
    const blocks = Math.ceil(base.count / this.blockSize);
    const odds = new Float64Array(blocks).fill(1);
    const hits = new Float64Array(blocks);
    let rank = 0;
    for (const fragments of found) {
      for (const clue of fragments) {
        if (clue.length > LONGEST_CLUE) break;
        if (clue.count > COMMONEST_CLUE) continue;
        const centres = base.source.suffixes.sample(clue, CLUE_SAMPLE);
        for (let at = 0; at < centres.length; at++)
          centres[at] = (base.source.sentenceAt(centres[at]) / this.blockSize) | 0;
        addClue(centres, odds, hits);
        if (++rank % CLUES_BEFORE_OVERFLOW === 0) divide(odds, Math.max(...odds));
      }
    }
    this.weights = tempered(odds);
  }

  weightOf(example: number): number {
    return this.weights[(example / this.blockSize) | 0];
  }
}

/** Raises the odds of the blocks around those in which a clue occurs. `hits` is room for a sum by block, and is left at 0. */
function addClue(centres: readonly number[], odds: Float64Array, hits: Float64Array): void {
  const last = odds.length - 1;
  const scale = odds.length / (2 * (centres.length + 2));
  for (const centre of centres)
    for (let block = Math.max(centre - WIDE, 0), end = Math.min(centre + WIDE, last); block <= end; block++)
      hits[block] += KERNEL[block - centre + WIDE];
  for (const centre of centres) {
    for (let block = Math.max(centre - WIDE, 0), end = Math.min(centre + WIDE, last); block <= end; block++) {
      odds[block] *= 1 + scale * hits[block];
      hits[block] = 0;
    }
  }
}

function divide(values: Float64Array, divisor: number): void {
  for (let at = 0; at < values.length; at++) values[at] /= divisor;
}

/** Turns odds into weights. Overlapping fragments are far from independent, so their joint evidence is tempered. */
function tempered(odds: Float64Array): Float64Array {
  let total = 0;
  for (let block = 0; block < odds.length; block++) {
    odds[block] = Math.sqrt(odds[block]);
    total += odds[block];
  }
  for (let block = 0; block < odds.length; block++) odds[block] = FLOOR + (odds[block] * odds.length) / total;
  return odds;
}
