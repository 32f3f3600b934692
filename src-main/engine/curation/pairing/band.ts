import type { Both } from '../wordbook.ts';

/** How many source and target sentences lie before a place in the two documents. */
export type Point = Both<number>;

/** How far the search may stray from a known point, and from the straight line between two far ones, in sentences. */
const NEAR = 4;
const FAR = 120;

/** The points that a search may pass. Those of source position `i` run from `low[i]` to `high[i]`. */
export class Band {
  readonly low: Int32Array;
  readonly high: Int32Array;
  readonly size: number;
  private readonly offsets: Int32Array;

  /** Follows points in rising order. Between two that are far apart it widens, since anything may lie there. */
  constructor(
    guide: readonly Point[],
    readonly end: Point,
  ) {
    const [rows, columns] = end;
    this.low = new Int32Array(rows + 1).fill(columns);
    this.high = new Int32Array(rows + 1);
    let [fromRow, fromColumn] = [0, 0];
    for (const [toRow, toColumn] of [...guide, end]) {
      const slope = (toColumn - fromColumn) / Math.max(1, toRow - fromRow);
      const isThin = Math.min(toRow - fromRow, toColumn - fromColumn) <= 2 * FAR;
      const reach = isThin ? columns : Math.ceil((FAR + 1) * Math.max(1, slope));
      for (let row = Math.max(0, fromRow - NEAR); row <= Math.min(rows, toRow + NEAR); row++) {
        const centre = Math.round(fromColumn + slope * (row - fromRow));
        this.low[row] = Math.min(this.low[row], Math.max(0, fromColumn - NEAR, centre - reach));
        this.high[row] = Math.max(this.high[row], Math.min(columns, toColumn + NEAR, centre + reach));
      }
      [fromRow, fromColumn] = [toRow, toColumn];
    }
    this.offsets = new Int32Array(rows + 1);
    let size = 0;
    for (let row = 0; row <= rows; row++) {
      this.offsets[row] = size - this.low[row];
      size += this.high[row] - this.low[row] + 1;
    }
    this.size = size;
  }

  /** A point's number, from 0 up to `size` in reading order, or -1 if it is outside. */
  cell(row: number, column: number): number {
    return row >= 0 && column >= this.low[row] && column <= this.high[row] ? this.offsets[row] + column : -1;
  }
}
