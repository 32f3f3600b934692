import { type ArrayType, type NumberArray, sharedArray, withRoom } from '../arrays.ts';

/** Numbers that are only ever appended to. Those that it starts with stay where they are, shared with other threads. */
export class Column<Values extends NumberArray> {
  private added: Values;

  constructor(private readonly frozen: Values) {
    this.added = frozen.slice(0, 0) as Values;
  }

  at(position: number): number {
    const { frozen } = this;
    return position < frozen.length ? frozen[position] : this.added[position - frozen.length];
  }

  /** The position must be past those that it started with. */
  set(position: number, value: number): void {
    const at = position - this.frozen.length;
    this.added = withRoom(this.added, at + 1);
    this.added[at] = value;
  }

  /** The first `length` values, in shared memory. */
  freeze(length: number): Values {
    const { frozen } = this;
    const all = sharedArray(frozen.constructor as ArrayType<Values>, length);
    all.set(frozen);
    all.set(this.added.subarray(0, length - frozen.length), frozen.length);
    return all;
  }
}
