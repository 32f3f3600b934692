import type { ExampleBase } from '../../corpus/example-base.ts';
import type { Occurrences } from '../../corpus/suffix-array.ts';

const MOST_BLOCKS = 1024;
const LEAST_BLOCK_SIZE = 16;
/** An occurrence speaks for the blocks this near to it, half for the narrow reach and half for the wide. */
const NARROW = 1;
const WIDE = 8;
const KERNEL = Array.from(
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
    const clues = found.flatMap((fragments) =>
      fragments.slice(0, LONGEST_CLUE).filter(({ count }) => count <= COMMONEST_CLUE),
    );
    for (const [rank, clue] of clues.entries()) {
      const positions = base.source.suffixes.sample(clue, CLUE_SAMPLE);
      const scale = blocks / (2 * (positions.length + 2));
      const touched: number[] = [];
      for (const position of positions) {
        const centre = Math.floor(base.source.sentenceAt(position) / this.blockSize);
        for (let block = Math.max(centre - WIDE, 0); block <= centre + WIDE && block < blocks; block++) {
          if (hits[block] === 0) touched.push(block);
          hits[block] += KERNEL[block - centre + WIDE];
        }
      }
      for (const block of touched) {
        odds[block] *= 1 + scale * hits[block];
        hits[block] = 0;
      }
      if (rank % CLUES_BEFORE_OVERFLOW === CLUES_BEFORE_OVERFLOW - 1) {
        const most = Math.max(...odds);
        for (let block = 0; block < blocks; block++) odds[block] /= most;
      }
    }
    // Overlapping fragments are far from independent, so their joint evidence is tempered.
    let total = 0;
    for (let block = 0; block < blocks; block++) {
      odds[block] = Math.sqrt(odds[block]);
      total += odds[block];
    }
    for (let block = 0; block < blocks; block++) odds[block] = FLOOR + (odds[block] * blocks) / total;
    this.weights = odds;
  }

  weightOf(example: number): number {
    return this.weights[Math.floor(example / this.blockSize)];
  }
}
