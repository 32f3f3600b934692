export type Comparison = (a: number, b: number) => number;

/** So few ids are sorted by themselves, in less time than it takes to pick them out of the whole order. */
const FEW = 5000;

/** Past so many changes, sorting afresh is as quick as putting each in its place. */
const MAX_PATCH = 20_000;

/** One order of all examples, which is worked out when it is first needed and then kept up with their changes. */
export class Ordering {
  private order?: Int32Array;
  private readonly changed = new Set<number>();
  private readonly compare: Comparison;

  /** Ties go by id. `exists` gives a flag for each id, which is 0 where there is no example. */
  constructor(
    compare: Comparison,
    private readonly exists: () => Uint8Array,
  ) {
    this.compare = (a, b) => compare(a, b) || a - b;
  }

  touch(id: number): void {
    if (!this.order || this.changed.add(id).size <= MAX_PATCH) return;
    this.order = undefined;
    this.changed.clear();
  }

  /** Sorts in place. */
  sort(ids: Int32Array): Int32Array {
    if (ids.length <= FEW) return ids.sort(this.compare);
    const isWanted = new Uint8Array(this.exists().length);
    for (let n = 0; n < ids.length; n++) isWanted[ids[n]] = 1;
    const order = this.upToDate();
    for (let n = 0, count = 0; n < order.length; n++) if (isWanted[order[n]]) ids[count++] = order[n];
    return ids;
  }

  private upToDate(): Int32Array {
    const exists = this.exists();
    const sorted = (ids: Iterable<number>): number[] => [...ids].filter((id) => exists[id]).sort(this.compare);
    this.order ??= Int32Array.from(sorted(exists.keys()));
    if (this.changed.size > 0) this.order = this.merge(this.without(this.order), sorted(this.changed));
    this.changed.clear();
    return this.order;
  }

  private without(order: Int32Array): Int32Array {
    const isChanged = new Uint8Array(this.exists().length);
    for (const id of this.changed) isChanged[id] = 1;
    let count = 0;
    for (let n = 0; n < order.length; n++) if (!isChanged[order[n]]) order[count++] = order[n];
    return order.subarray(0, count);
  }

  private merge(many: Int32Array, few: number[]): Int32Array {
    const merged = new Int32Array(many.length + few.length);
    let taken = 0;
    few.forEach((id, n) => {
      let [low, high] = [taken, many.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (this.compare(many[middle], id) < 0) low = middle + 1;
        else high = middle;
      }
      merged.set(many.subarray(taken, low), taken + n);
      merged[low + n] = id;
      taken = low;
    });
    merged.set(many.subarray(taken), taken + few.length);
    return merged;
  }
}
