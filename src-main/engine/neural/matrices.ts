import { type Kernels, kernelsOn, PACKED_LENGTH, type SharedMemory } from './kernels.ts';

/** Floats in a WebAssembly memory, row by row from the address `at`. The width is a multiple of 8. */
export interface Matrix {
  at: number;
  rows: number;
  width: number;
}

/**
 * The rows or the columns of a matrix, ready to be multiplied. Each vector is rounded to 16-bit multiples of a unit of its
 * own, which keeps about four digits and doubles the speed. Eight vectors make a panel, in which their first pairs of
 * entries come first, then their second pairs, and so on.
 */
export interface Packed {
  at: number;
  units: number;
  count: number;
  panelBytes: number;
}

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

export const rowOf = ({ at, width }: Matrix, row: number): number => at + 4 * row * width;
export const sizeOf = ({ rows, width }: Matrix): number => rows * width;

/** Hands out a stretch of addresses from the bottom up. Setting `top` back frees all that came after. */
export class Allocator {
  constructor(
    public top = 0,
    private readonly end = Number.POSITIVE_INFINITY,
  ) {}

  take(bytes: number): number {
    const at = this.top;
    this.top += roundUp(bytes, 64);
    if (this.top > this.end) throw new Error('The neural scorer has run out of working memory.');
    return at;
  }

  /** Room for `count` packed vectors of `length` entries. */
  packed(count: number, length: number): Packed {
    const [panels, panelBytes] = [Math.ceil(count / 8), 16 * roundUp(length, 2)];
    return { at: this.take(panels * panelBytes), units: this.take(32 * panels), count, panelBytes };
  }
}

/** One thread's working space in a memory, and the matrix products that it computes there. */
export class Arena extends Allocator {
  readonly kernels: Kernels;
  /** The whole memory. The float at an address is at a quarter of it. */
  readonly floats: Float32Array;

  constructor(memory: SharedMemory, start: number, end: number) {
    super(start, end);
    this.kernels = kernelsOn(memory);
    this.floats = new Float32Array(memory.buffer);
  }

  /** Three spare rows follow it, since `multiply` writes four at a time. */
  zeros(rows: number, width: number): Matrix {
    const at = this.take(4 * (rows + 3) * width);
    this.kernels.clear(at, (rows + 3) * width);
    return { at, rows, width };
  }

  /** Runs `work`, and frees what it took. */
  briefly<Result>(work: () => Result): Result {
    const { top } = this;
    const result = work();
    this.top = top;
    return result;
  }

  /** Packs all rows, or those that are listed. */
  packRows(matrix: Matrix, listed?: readonly number[], room?: Packed): Packed {
    const { kernels, floats } = this;
    const into = room ?? this.packed(listed?.length ?? matrix.rows, matrix.width);
    for (let row = 0; row < into.count; row++) {
      const at = rowOf(matrix, listed ? listed[row] : row);
      const unit = Math.sqrt(kernels.dot(at, at, matrix.width) + 1e-20) / PACKED_LENGTH;
      floats[into.units / 4 + row] = unit;
      kernels.packRow(into.at + (row >> 3) * into.panelBytes + 4 * (row & 7), at, unit, matrix.width);
    }
    for (let row = into.count; row % 8 !== 0; row++) floats[into.units / 4 + row] = 0;
    return into;
  }

  packColumns(matrix: Matrix, into: Packed = this.packed(matrix.width, matrix.rows)): Packed {
    const { kernels, top } = this;
    const { rows, width } = matrix;
    const [factors, nothing] = [this.take(4 * width), this.take(4 * width)];
    kernels.clear(nothing, width);
    kernels.clear(into.units, width);
    for (let row = 0; row < rows; row++) kernels.addSquares(into.units, rowOf(matrix, row), width);
    kernels.unitsOf(into.units, factors, width);
    for (let row = 0; row < rows; row += 2) {
      const next = row + 1 < rows ? rowOf(matrix, row + 1) : nothing;
      kernels.packColumns(into.at + 16 * row, into.panelBytes, rowOf(matrix, row), next, factors, width);
    }
    this.top = top;
    return into;
  }

  /** Adds the dot product of the i-th vector of `left` and the j-th of `right` to row i and column j of `out`. */
  multiply(out: Matrix, left: Packed, right: Packed): void {
    const { panelBytes } = left;
    for (let row = 0; row < left.count; row += 4) {
      const half = left.at + (row >> 3) * panelBytes + 4 * (row & 7);
      this.kernels.multiply(rowOf(out, row), half, left.units + 4 * row, right.at, right.units, panelBytes, out.width);
    }
  }
}
