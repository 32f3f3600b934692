import { sharedArray } from '../../base/arrays.ts';

/** Rows to a block of a bitmap. */
export const BLOCK = 32;
/** A key in more than one row out of this many is quicker to count from a bitmap than from a list. */
const BITMAP_RARITY = 64;

/**
 * Which rows hold which words. A key is a word's first, second or later occurrence in a row, so that counting the
 * keys that two rows share counts repeated words rightly. The key of a first occurrence is the word's id.
 */
export interface Postings {
  vocabularySize: number;
  /** For each key, that of the same word's next occurrence, or 0 if no row has one. */
  nextKeys: Int32Array;
  /** A rare key's rows are `lists` from `listStarts[key]` up to `listStarts[key + 1]`, rising. */
  listStarts: Int32Array;
  lists: Int32Array;
  /** Where a common key's bit for each row starts in `bitmaps`, and -1 for a rare key. */
  bitmapStarts: Int32Array;
  bitmaps: Int32Array;
}

/** Names the occurrences of words in one row after another. */
class Keys {
  readonly next: number[];
  private readonly lastRows: Int32Array;
  private readonly lastKeys: Int32Array;

  constructor(vocabularySize: number) {
    this.next = new Array(vocabularySize).fill(0);
    this.lastRows = new Int32Array(vocabularySize);
    this.lastKeys = new Int32Array(vocabularySize);
  }

  forEach(words: Int32Array, lengths: Int32Array, visit: (key: number, row: number) => void): void {
    const { next, lastRows, lastKeys } = this;
    lastRows.fill(-1);
    for (let row = 0, at = 0; row < lengths.length; row++) {
      for (const end = at + lengths[row]; at < end; at++) {
        const word = words[at];
        if (lastRows[word] === row) next[lastKeys[word]] ||= next.push(0) - 1;
        lastKeys[word] = lastRows[word] === row ? next[lastKeys[word]] : word;
        lastRows[word] = row;
        visit(lastKeys[word], row);
      }
    }
  }
}

/** `words` holds rows of these `lengths`, end to end. */
export function buildPostings(words: Int32Array, lengths: Int32Array, vocabularySize: number): Postings {
  const keys = new Keys(vocabularySize);
  const counts = new Array<number>(vocabularySize).fill(0);
  keys.forEach(words, lengths, (key) => {
    counts[key] = (counts[key] ?? 0) + 1;
  });

  const listStarts = sharedArray(Int32Array, counts.length + 1);
  const bitmapStarts = sharedArray(Int32Array, counts.length);
  let blocks = 0;
  for (const [key, count] of counts.entries()) {
    const common = count * BITMAP_RARITY > lengths.length;
    bitmapStarts[key] = common ? blocks : -1;
    listStarts[key + 1] = listStarts[key] + (common ? 0 : count);
    if (common) blocks += Math.ceil(lengths.length / BLOCK);
  }

  const lists = sharedArray(Int32Array, listStarts[counts.length]);
  const bitmaps = sharedArray(Int32Array, blocks);
  const listEnds = listStarts.slice();
  keys.forEach(words, lengths, (key, row) => {
    if (bitmapStarts[key] < 0) lists[listEnds[key]++] = row;
    else bitmaps[bitmapStarts[key] + (row >> 5)] |= 1 << (row & 31);
  });

  const nextKeys = sharedArray(Int32Array, counts.length);
  nextKeys.set(keys.next);
  return { vocabularySize, nextKeys, listStarts, lists, bitmapStarts, bitmaps };
}

/** The keys of a query's words, but for those that no row can have. */
export function keysOf({ vocabularySize, nextKeys }: Postings, words: Int32Array): number[] {
  const keys: number[] = [];
  const lastKeys = new Map<number, number>();
  for (const word of words) {
    if (word < 0 || word >= vocabularySize) continue;
    const last = lastKeys.get(word);
    const key = last === undefined ? word : nextKeys[last];
    if (key === 0) continue;
    lastKeys.set(word, key);
    keys.push(key);
  }
  return keys;
}
