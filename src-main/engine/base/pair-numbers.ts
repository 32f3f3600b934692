import { mix } from './random.ts';

const SLOT = 3;

/**
 * Numbers pairs of integers from 1, in the order in which they are added. It is an open-addressing table whose slots
 * hold the pair and its number. The pair is hashed as one value, so one of the two should be well mixed.
 */
export class PairNumbers {
  /** One more than the highest number. Known only to the table that did the numbering. */
  size = 1;

  constructor(public slots: Int32Array = new Int32Array(1024 * SLOT)) {}

  /** The pair's number, or -1 if it has none. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2] || -1;
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2];
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = this.size;
    if (this.size * 2 * SLOT > this.slots.length) this.grow();
    return this.size++;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const mask = ((slots.length / SLOT) | 0) - 1;
    for (let probe = mix(first ^ second); ; probe++) {
      const slot = (probe & mask) * SLOT;
      if (slots[slot + 2] === 0 || (slots[slot] === first && slots[slot + 1] === second)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] === 0) continue;
      const moved = this.slotOf(old[slot], old[slot + 1]);
      for (let at = 0; at < SLOT; at++) this.slots[moved + at] = old[slot + at];
    }
  }
}
