import { sharedCopy, withRoom } from './arrays.ts';

/** Remembers a function from ids to whole numbers from 0 to 254, in a byte an id. */
export class IdMemo {
  /** One more than the value, or 0 until it is asked for. */
  private known: Uint8Array;

  /** `table` is what `tabulated` gave for the same function. */
  constructor(
    private readonly compute: (id: number) => number,
    table?: Uint8Array,
  ) {
    this.known = new Uint8Array(table ?? []);
  }

  /** Works out the values of all ids below `size`. */
  tabulated(size: number): Uint8Array {
    for (let id = 0; id < size; id++) this.of(id);
    return sharedCopy(this.known, size);
  }

  of(id: number): number {
    return id < this.known.length && this.known[id] !== 0 ? this.known[id] - 1 : this.learn(id);
  }

  private learn(id: number): number {
    const value = this.compute(id);
    this.known = withRoom(this.known, id + 1);
    this.known[id] = value + 1;
    return value;
  }
}
