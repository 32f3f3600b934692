import type { Input } from '../smt/input.ts';

const MOST_BLOCKS = 1024;
const LEAST_BLOCK_SIZE = 16;
/** An occurrence speaks for the blocks this near to it, half for the narrow reach and half for the wide. */
const NARROW = 1;
const WIDE = 8;
const LONGEST_CLUE = 3;
const COMMONEST_CLUE = 3000;
const CLUE_SAMPLE = 100;
/** Overlapping fragments are far from independent, so their joint evidence is tempered. */
const TEMPER = 0.5;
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

  constructor(input: Input) {
    const { base } = input.models;
    this.blockSize = Math.max(LEAST_BLOCK_SIZE, Math.ceil(base.count / MOST_BLOCKS));
    const blocks = Math.ceil(base.count / this.blockSize);
    const odds = new Float64Array(blocks).fill(1);
    const upTo = new Float64Array(blocks + 1);
    const density = (block: number, reach: number): number => {
      const from = Math.max(block - reach, 0);
      const to = Math.min(block + reach + 1, blocks);
      return (upTo[to] - upTo[from]) / (to - from);
    };
    for (const fragments of input.fragments) {
      for (const fragment of fragments.slice(0, LONGEST_CLUE)) {
        if (fragment.count > COMMONEST_CLUE) continue;
        const positions = base.source.suffixes.sample(fragment, CLUE_SAMPLE);
        upTo.fill(0);
        for (const position of positions) upTo[Math.floor(base.source.sentenceAt(position) / this.blockSize) + 1]++;
        for (let block = 0; block < blocks; block++) upTo[block + 1] += upTo[block];
        const scale = blocks / (2 * (positions.length + 2));
        let most = 0;
        for (let block = 0; block < blocks; block++) {
          odds[block] *= 1 + scale * (density(block, NARROW) + density(block, WIDE));
          if (odds[block] > most) most = odds[block];
        }
        if (most > 1e100) for (let block = 0; block < blocks; block++) odds[block] /= most;
      }
    }
    const tempered = odds.map((value) => value ** TEMPER);
    const mean = tempered.reduce((sum, value) => sum + value, 0) / blocks;
    this.weights = tempered.map((value) => FLOOR + value / mean);
  }

  weightOf(example: number): number {
    return this.weights[Math.floor(example / this.blockSize)];
  }
}
