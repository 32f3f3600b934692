import { withRoom } from '../../base/arrays.ts';

const BITS = 32;

/**
 * Levenshtein distance from one pattern of word ids to many texts, 32 pattern words a step (Myers 1999, in blocks
 * as Hyyrö 2003 has it). A column of the table is held as the rows at which it `rises` and `falls` by one.
 * A negative id in the pattern equals nothing. One instance serves any number of patterns in turn.
 */
export class EditDistance {
  private pattern: ArrayLike<number> = [];
  private blocks = 0;
  /** For each word id, where its masks start. The masks at 0 are empty, for words that the pattern lacks. */
  private offsets: Int32Array = new Int32Array(0);
  /** For each distinct word, a bit for each place that it has in the pattern. */
  private masks = new Int32Array(0);
  private rises = new Int32Array(0);
  private falls = new Int32Array(0);

  /** Sets the pattern, which must not change while it is in use. */
  from(pattern: ArrayLike<number>): this {
    for (let at = 0; at < this.pattern.length; at++) if (this.pattern[at] >= 0) this.offsets[this.pattern[at]] = 0;
    this.pattern = pattern;
    this.blocks = Math.ceil(pattern.length / BITS);
    this.masks = new Int32Array((pattern.length + 1) * this.blocks);
    this.rises = new Int32Array(this.blocks);
    this.falls = new Int32Array(this.blocks);
    for (let at = 0, distinct = 0; at < pattern.length; at++) {
      const word = pattern[at];
      if (word < 0) continue;
      this.offsets = withRoom(this.offsets, word + 1);
      this.offsets[word] ||= ++distinct * this.blocks;
      this.masks[this.offsets[word] + Math.floor(at / BITS)] |= 1 << (at % BITS);
    }
    return this;
  }

  /** The distance from the pattern to the words of `text` from `start` up to `end`. */
  to(text: Int32Array, start = 0, end: number = text.length): number {
    if (this.blocks === 0) return end - start;
    return this.blocks === 1 ? this.inOneBlock(text, start, end) : this.inBlocks(text, start, end);
  }

  /** `inBlocks` with the column in registers, for the lengths that nearly all segments have. */
  private inOneBlock(text: Int32Array, start: number, end: number): number {
    const { offsets, masks } = this;
    const last = this.pattern.length - 1;
    let distance = this.pattern.length;
    let rises = -1;
    let falls = 0;
    for (let at = start; at < end; at++) {
      const equal = text[at] >>> 0 < offsets.length ? masks[offsets[text[at]]] : 0;
      const level = (((equal & rises) + rises) ^ rises) | equal | falls;
      const grew = falls | ~(level | rises);
      const shrank = rises & level;
      distance += ((grew >>> last) & 1) - ((shrank >>> last) & 1);
      const grewAbove = (grew << 1) | 1;
      rises = (shrank << 1) | ~(level | grewAbove);
      falls = grewAbove & level;
    }
    return distance;
  }

  private inBlocks(text: Int32Array, start: number, end: number): number {
    const { offsets, masks, rises, falls, blocks } = this;
    const last = (this.pattern.length - 1) % BITS;
    let distance = this.pattern.length;
    rises.fill(-1);
    falls.fill(0);
    for (let at = start; at < end; at++) {
      const offset = text[at] >>> 0 < offsets.length ? offsets[text[at]] : 0;
      // A block takes over how the last row of the block above it changed. The table's top row always grows.
      let grew = 1 << 31;
      let shrank = 0;
      for (let block = 0; block < blocks; block++) {
        const grewIn = grew >>> 31;
        const shrankIn = shrank >>> 31;
        const rising = rises[block];
        const equal = masks[offset + block] | shrankIn;
        const level = (((equal & rising) + rising) ^ rising) | equal | falls[block];
        grew = falls[block] | ~(level | rising);
        shrank = rising & level;
        const grewAbove = (grew << 1) | grewIn;
        rises[block] = (shrank << 1) | shrankIn | ~(level | grewAbove);
        falls[block] = grewAbove & level;
      }
      distance += ((grew >>> last) & 1) - ((shrank >>> last) & 1);
    }
    return distance;
  }
}

/** The Levenshtein distance between two sequences of any words. */
export function editDistance<Word>(a: readonly Word[], b: readonly Word[]): number {
  const ids = new Map(a.map((word, at) => [word, at]));
  const encode = (words: readonly Word[]): Int32Array => Int32Array.from(words.map((word) => ids.get(word) ?? -1));
  return new EditDistance().from(encode(a)).to(encode(b));
}
