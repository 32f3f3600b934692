import { type ArrayType, sharedArray, sharedCopy, withRoom } from '../base/arrays.ts';

/** Numbers from 0 up, nearly all of them small. One that is too large for its cell is listed apart. */
export interface ColumnData {
  /** A cell with all its bits set stands for a listed number. */
  cells: Uint8Array | Uint16Array;
  /** Where the listed numbers belong, rising, and what they are. */
  positions: Int32Array;
  values: Int32Array;
}

const NONE = new Int32Array(0);

function fullCell(cells: ColumnData['cells']): number {
  return 2 ** (8 * cells.BYTES_PER_ELEMENT) - 1;
}

/** Numbers that are only ever appended to. Those that it starts with stay where they are, shared with other threads. */
export class Column {
  private added: Int32Array = NONE;
  private readonly full: number;

  constructor(private readonly frozen: ColumnData = { cells: new Uint8Array(0), positions: NONE, values: NONE }) {
    this.full = fullCell(frozen.cells);
  }

  at(position: number): number {
    const { cells } = this.frozen;
    if (position >= cells.length) return this.added[position - cells.length];
    return cells[position] === this.full ? this.listedAt(position) : cells[position];
  }

  /** The position must be past those that it started with. */
  set(position: number, value: number): void {
    const at = position - this.frozen.cells.length;
    this.added = withRoom(this.added, at + 1);
    this.added[at] = value;
  }

  /** The first `length` numbers, in shared memory and in cells of this type. */
  freeze(length: number, type: ArrayType<ColumnData['cells']>): ColumnData {
    const cells = sharedArray(type, length);
    const full = fullCell(cells);
    const positions: number[] = [];
    for (let position = 0; position < length; position++) {
      cells[position] = Math.min(this.at(position), full);
      if (cells[position] === full) positions.push(position);
    }
    const values = Int32Array.from(positions, (position) => this.at(position));
    return { cells, positions: sharedCopy(Int32Array.from(positions)), values: sharedCopy(values) };
  }

  private listedAt(position: number): number {
    const { positions, values } = this.frozen;
    let low = 0;
    for (let high = positions.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (positions[middle] < position) low = middle + 1;
      else high = middle;
    }
    return values[low];
  }
}
