import { sharedArray } from './arrays.ts';
import { mix } from './random.ts';

/**
 * Counts of pairs of ids, as an open-addressed hash table. A slot is three 32-bit values side by side, so that a
 * look-up reads one cache line: the first id plus 1 (0 marks a free slot), the second id, and the count as a float.
 */
export type PairCountsData = Int32Array;

const SLOT = 3;

export class PairCounts {
  private slots: Int32Array;
  private counts: Float32Array;
  private mask: number;
  private added = 0;

  /** Reads a table made by `freeze`, or starts an empty one that can be added to. */
  constructor(data: PairCountsData = new Int32Array(16 * SLOT)) {
    this.slots = data;
    this.counts = new Float32Array(data.buffer, data.byteOffset, data.length);
    this.mask = data.length / SLOT - 1;
  }

  get(first: number, second: number): number {
    return this.counts[this.find(first, second) + 2];
  }

  add(first: number, second: number, count: number): void {
    const at = this.find(first, second);
    this.counts[at + 2] += count;
    if (this.slots[at] !== 0) return;
    this.slots[at] = first + 1;
    this.slots[at + 1] = second;
    if (++this.added * 2 > this.mask) this.grow();
  }

  forEach(visit: (first: number, second: number, count: number) => void): void {
    const { slots, counts } = this;
    for (let at = 0; at < slots.length; at += SLOT) if (slots[at]) visit(slots[at] - 1, slots[at + 1], counts[at + 2]);
  }

  /** The pairs to `keep`, as a table in shared memory. */
  freeze(keep: (first: number, second: number, count: number) => boolean = () => true): PairCountsData {
    let size = 0;
    this.forEach((first, second, count) => {
      if (keep(first, second, count)) size++;
    });
    const frozen = new PairCounts(sharedArray(Int32Array, SLOT * 2 ** Math.ceil(Math.log2(2 * size + 2))));
    this.forEach((first, second, count) => {
      if (keep(first, second, count)) frozen.add(first, second, count);
    });
    return frozen.slots;
  }

  /** Where the pair's slot starts, or else the free slot that it would take. */
  private find(first: number, second: number): number {
    const { slots, mask } = this;
    for (let slot = mix(Math.imul(first, 0x9e3779b1) + second) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at] === 0 || (slots[at] === first + 1 && slots[at + 1] === second)) return at;
    }
  }

  private grow(): void {
    const grown = new PairCounts(new Int32Array(this.slots.length * 2));
    this.forEach((first, second, count) => {
      grown.add(first, second, count);
    });
    this.slots = grown.slots;
    this.counts = grown.counts;
    this.mask = grown.mask;
  }
}
