import { sharedArray } from '../../base/arrays.ts';
import { MAX_CELLS, MAX_LENGTH, NULL, type Pair } from './pair.ts';
import { tally } from './tally.ts';

/**
 * Probabilities of absolute positions: a(i | j, m, l) if `predicts` is `i`, and d(j | i, m, l) if it is `j`.
 *
 * Most pairs of lengths are too rare to fill a matrix, so each matrix is a mixture: a learned part, and a fixed
 * preference for the diagonal whose share falls with the number of pairs. The rarest lengths have the diagonal alone.
 */
export interface PositionTable {
  predicts: 'i' | 'j';
  /** By `lengthsKey`: how many training pairs have those lengths, and where their matrix starts (-1 if nowhere). */
  pairs: Int32Array;
  starts: Int32Array;
  probabilities: Float32Array;
}

const MIN_PAIRS = 5;
/** The diagonal weighs as much as this many pairs. */
const DIAGONAL_PAIRS = 20;
const DIAGONAL_TENSION = 6;
const DIAGONAL_NULL = 0.1;

export function lengthsKey(l: number, m: number): number {
  return l * (MAX_LENGTH + 1) + m;
}

/** A table whose learned part is uniform, for a corpus with `pairs[lengthsKey(l, m)]` pairs of each size. */
export function uniformPositions(predicts: 'i' | 'j', pairs: Int32Array): PositionTable {
  const starts = sharedArray(Int32Array, MAX_CELLS).fill(-1);
  let size = 0;
  for (let l = 1; l <= MAX_LENGTH; l++) {
    for (let m = 1; m <= MAX_LENGTH; m++) {
      if (pairs[lengthsKey(l, m)] < MIN_PAIRS) continue;
      starts[lengthsKey(l, m)] = size;
      size += (l + 1) * (m + 1);
    }
  }
  const blank = { predicts, pairs, starts, probabilities: new Float32Array(size).fill(1) };
  return estimatePositions(blank, new Float64Array(size));
}

/** Reads a table for one pair after another. */
export class Positions {
  private readonly diagonal = new Float32Array(MAX_CELLS);

  constructor(private readonly table: PositionTable) {}

  /** The probability in each cell of the pair. */
  matrix({ l, m }: Pair): Float32Array {
    const { predicts, starts, probabilities } = this.table;
    const start = starts[lengthsKey(l, m)];
    return start < 0 ? fillDiagonal(this.diagonal, predicts, l, m) : probabilities.subarray(start);
  }

  count({ l, m, width }: Pair, links: Float64Array, counts: Float64Array): void {
    const start = this.table.starts[lengthsKey(l, m)];
    if (start < 0) return;
    for (let cell = width, end = (m + 1) * width; cell < end; cell++) {
      if (links[cell] > 0) tally(counts, start + cell, links[cell]);
    }
  }

  estimate(counts: Float64Array): PositionTable {
    return estimatePositions(this.table, counts);
  }
}

/** An exact EM step for the mixture: the learned part takes its share of each count, and is normalised. */
function estimatePositions(table: PositionTable, counts: Float64Array): PositionTable {
  const probabilities = sharedArray(Float32Array, table.probabilities.length);
  const diagonal = new Float32Array(MAX_CELLS);
  const learned = new Float32Array(MAX_CELLS);
  table.starts.forEach((start, key) => {
    if (start < 0) return;
    const l = Math.floor(key / (MAX_LENGTH + 1));
    const m = key % (MAX_LENGTH + 1);
    const size = (l + 1) * (m + 1);
    const fixed = DIAGONAL_PAIRS / (DIAGONAL_PAIRS + table.pairs[key]);
    fillDiagonal(diagonal, table.predicts, l, m);
    for (let cell = l + 1; cell < size; cell++) {
      const share = counts[start + cell] > 0 ? 1 - (fixed * diagonal[cell]) / table.probabilities[start + cell] : 0;
      // The tiny term leaves a distribution with no counts uniform.
      learned[cell] = counts[start + cell] * Math.max(0, share) + 1e-20;
    }
    normalise(learned, table.predicts, l, m);
    for (let cell = l + 1; cell < size; cell++) {
      probabilities[start + cell] = (1 - fixed) * learned[cell] + fixed * diagonal[cell];
    }
  });
  return { ...table, probabilities };
}

function fillDiagonal(matrix: Float32Array, predicts: 'i' | 'j', l: number, m: number): Float32Array {
  const step = Math.exp(DIAGONAL_TENSION / l);
  for (let j = 1, row = l + 1; j <= m; j++, row += l + 1) {
    let total = 0;
    // exp(tension × the signed distance from the diagonal), carried from one cell to the next
    let rising = Math.exp(DIAGONAL_TENSION * (0.5 / l - (j - 0.5) / m));
    for (let i = 1; i <= l; i++, rising *= step) {
      matrix[row + i] = Math.min(rising, 1 / rising);
      total += matrix[row + i];
    }
    matrix[row + NULL] = (total * DIAGONAL_NULL) / (1 - DIAGONAL_NULL);
  }
  normalise(matrix, predicts, l, m);
  return matrix;
}

function normalise(matrix: Float32Array, predicts: 'i' | 'j', l: number, m: number): void {
  const width = l + 1;
  const [given, givenStride, outcomes, stride] = predicts === 'i' ? [m, width, width, 1] : [width, 1, m, width];
  for (let line = 0; line < given; line++) {
    const first = width + line * givenStride;
    const end = first + outcomes * stride;
    let total = 0;
    for (let cell = first; cell < end; cell += stride) total += matrix[cell];
    for (let cell = first; cell < end; cell += stride) matrix[cell] /= total;
  }
}
