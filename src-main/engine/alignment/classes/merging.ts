import { xLogX } from './bigrams.ts';

/**
 * Merges classes two at a time until `wanted` are left, losing little mutual information (Brown et al. 1992), and gives
 * each old class's new number. Class 0 is left alone. `pairs` is the square matrix of adjacent classes' counts.
 */
export function mergeClasses(pairs: Int32Array, classCount: number, wanted: number): Int32Array {
  const table = new MergeTable(pairs.slice(), classCount);
  let owners = Int32Array.from(table.alive);
  while (table.alive.length > wanted) {
    const [kept, gone] = table.cheapest();
    table.merge(kept, gone);
    owners = owners.map((owner) => (owner === gone ? kept : owner));
  }
  return owners.map((owner) => table.alive.indexOf(owner));
}

/** What pooling two counts adds to a sum of x log x. */
function pooling(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : xLogX(a + b) - xLogX(a) - xLogX(b);
}

class MergeTable {
  /** The classes left, in rising order. */
  readonly alive: number[];
  private readonly totals: Int32Array;
  /**
   * At `a * size + b` for `a < b`, what merging the two would lose. A merge renews only the merged class's losses:
   * the others can only have fallen, and little, as the two classes were alike.
   */
  private readonly losses: Float64Array;

  constructor(
    private readonly pairs: Int32Array,
    private readonly size: number,
  ) {
    this.alive = Array.from({ length: size }, (_, index) => index);
    this.totals = new Int32Array(size);
    for (let cell = 0; cell < pairs.length; cell++) this.totals[cell % size] += pairs[cell];
    this.losses = new Float64Array(size * size);
    for (let a = 1; a < size; a++) for (let b = a + 1; b < size; b++) this.weigh(a, b);
  }

  cheapest(): [number, number] {
    const { alive, losses, size } = this;
    let best = alive[1] * size + alive[2];
    for (let first = 1; first < alive.length; first++) {
      for (let second = first + 1; second < alive.length; second++) {
        const cell = alive[first] * size + alive[second];
        if (losses[cell] < losses[best]) best = cell;
      }
    }
    return [Math.floor(best / size), best % size];
  }

  merge(kept: number, gone: number): void {
    const { alive, pairs, size } = this;
    for (const other of alive) pairs[kept * size + other] += pairs[gone * size + other];
    for (const other of alive) pairs[other * size + kept] += pairs[other * size + gone];
    this.totals[kept] += this.totals[gone];
    alive.splice(alive.indexOf(gone), 1);
    for (const other of alive.slice(1)) if (other !== kept) this.weigh(Math.min(kept, other), Math.max(kept, other));
  }

  private weigh(a: number, b: number): void {
    const { alive, pairs, size } = this;
    const [aa, ab, ba, bb] = [pairs[a * size + a], pairs[a * size + b], pairs[b * size + a], pairs[b * size + b]];
    let pooled = pooling(aa, ab) + pooling(ba, bb) + pooling(aa + ab, ba + bb);
    for (let index = 0; index < alive.length; index++) {
      const other = alive[index];
      if (other === a || other === b) continue;
      pooled += pooling(pairs[a * size + other], pairs[b * size + other]);
      pooled += pooling(pairs[other * size + a], pairs[other * size + b]);
    }
    this.losses[a * size + b] = 2 * pooling(this.totals[a], this.totals[b]) - pooled;
  }
}
