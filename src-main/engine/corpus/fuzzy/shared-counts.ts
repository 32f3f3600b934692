import { withRoom } from '../../base/arrays.ts';
import { BLOCK, keysOf, type Postings } from './postings.ts';

/** How many bitmaps can be summed in four bits. */
const BITMAPS_A_PASS = 15;

/**
 * Counts the words that a query shares with each row of a range, a block of 32 rows at a time. The counts are
 * bit-sliced: a block has one integer for each binary digit, in which bit `r` belongs to row `r`.
 */
export class SharedCounts {
  /** No row shares more words than this. */
  most = 0;
  private rareKeys: number[] = [];
  private bitmapStarts = new Int32Array(0);
  private digitCount = 0;
  private digits: Int32Array = new Int32Array(0);
  private firstBlock = 0;

  constructor(private readonly postings: Postings) {}

  setQuery(words: Int32Array): void {
    const { bitmapStarts } = this.postings;
    const keys = keysOf(this.postings, words);
    this.most = keys.length;
    this.digitCount = 32 - Math.clz32(keys.length);
    this.rareKeys = keys.filter((key) => bitmapStarts[key] < 0);
    this.bitmapStarts = new Int32Array(keys.map((key) => bitmapStarts[key]).filter((start) => start >= 0));
  }

  /** Counts for the blocks from `firstBlock` up to `endBlock`, and forgets all others. */
  count(firstBlock: number, endBlock: number): void {
    const size = (endBlock - firstBlock) * this.digitCount;
    this.digits = withRoom(this.digits, size).fill(0, 0, size);
    this.firstBlock = firstBlock;
    for (const key of this.rareKeys) this.addList(key, endBlock);
    for (let first = 0; first < this.bitmapStarts.length; first += BITMAPS_A_PASS) this.addBitmaps(first, endBlock);
  }

  /** A bit for each row of the block that shares at least `least` words, which is no more than `most`. */
  reaching(block: number, least: number): number {
    const { digits, digitCount } = this;
    const at = (block - this.firstBlock) * digitCount;
    let rows = -1;
    for (let digit = 0; digit < digitCount; digit++) {
      rows = (least >> digit) & 1 ? rows & digits[at + digit] : rows | digits[at + digit];
    }
    return rows;
  }

  private addList(key: number, endBlock: number): void {
    const { digits, digitCount, firstBlock } = this;
    const { lists, listStarts } = this.postings;
    const end = listStarts[key + 1];
    let posting = listStarts[key];
    for (let high = end; posting < high; ) {
      const middle = (posting + high) >>> 1;
      if (lists[middle] < firstBlock * BLOCK) posting = middle + 1;
      else high = middle;
    }
    for (; posting < end && lists[posting] < endBlock * BLOCK; posting++) {
      const row = lists[posting];
      for (let at = ((row >> 5) - firstBlock) * digitCount, carry = 1 << (row & 31); carry !== 0; at++) {
        digits[at] ^= carry;
        carry &= ~digits[at];
      }
    }
  }

  private addBitmaps(first: number, endBlock: number): void {
    const { digits, digitCount, bitmapStarts } = this;
    const { bitmaps } = this.postings;
    const end = Math.min(first + BITMAPS_A_PASS, bitmapStarts.length);
    for (let block = this.firstBlock, at = 0; block < endBlock; block++) {
      let ones = 0;
      let twos = 0;
      let fours = 0;
      let eights = 0;
      for (let bitmap = first; bitmap < end; bitmap++) {
        const rows = bitmaps[bitmapStarts[bitmap] + block];
        eights |= fours & twos & ones & rows;
        fours ^= twos & ones & rows;
        twos ^= ones & rows;
        ones ^= rows;
      }
      // Adds that sum to the block's counts, digit by digit.
      for (let digit = 0, carry = 0; digit < digitCount; digit++, at++) {
        const held = digits[at];
        digits[at] = held ^ ones ^ carry;
        carry = (held & ones) | (carry & (held ^ ones));
        ones = twos;
        twos = fours;
        fours = eights;
        eights = 0;
      }
    }
  }
}
