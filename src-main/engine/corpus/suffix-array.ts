import { sharedArray, withRoom } from '../base/arrays.ts';
import { END } from './sentences.ts';

/** Suffixes are ordered by this many words at most, which is the longest fragment that can be looked up. */
export const MAX_FRAGMENT_LENGTH = 128;

export interface SuffixData {
  /** The position of every word but `END`, ordered by the words from there to the end of the sentence. */
  positions: Int32Array;
  /** The suffixes that start with word `w` are those from `firsts[w]` up to `firsts[w + 1]`. */
  firsts: Int32Array;
}

/** Where a fragment occurs: one run of the frozen suffixes and one of those added since. */
export interface Occurrences {
  /** The fragment's length in words. */
  readonly length: number;
  readonly count: number;
  readonly frozenStart: number;
  readonly frozenEnd: number;
  readonly addedStart: number;
  readonly addedEnd: number;
}

export function sortSuffixes(words: Int32Array, vocabularySize: number): SuffixData {
  const firsts = sharedArray(Int32Array, vocabularySize + 1);
  for (const word of words) if (word !== END) firsts[word + 1]++;
  for (let word = 0; word < vocabularySize; word++) firsts[word + 1] += firsts[word];
  const positions = sharedArray(Int32Array, firsts[vocabularySize]);
  const next = firsts.slice();
  for (let at = 0; at < words.length; at++) if (words[at] !== END) positions[next[words[at]]++] = at;
  for (let word = 1; word < vocabularySize; word++) sortRun(words, positions, firsts[word], firsts[word + 1], 1);
  return { positions, firsts };
}

/** Multikey quicksort (Bentley and Sedgewick 1997) of suffixes that agree on their first `depth` words. */
function sortRun(words: Int32Array, positions: Int32Array, from: number, to: number, depth: number): void {
  let start = from;
  let end = to;
  for (let offset = depth; end - start > 1 && offset < MAX_FRAGMENT_LENGTH; offset++) {
    const pivot = words[positions[(start + end) >>> 1] + offset];
    let less = start;
    let greater = end;
    for (let at = start; at < greater; ) {
      const position = positions[at];
      const word = words[position + offset];
      if (word < pivot) {
        positions[at++] = positions[less];
        positions[less++] = position;
      } else if (word > pivot) {
        positions[at] = positions[--greater];
        positions[greater] = position;
      } else at++;
    }
    sortRun(words, positions, start, less, offset);
    sortRun(words, positions, greater, end, offset);
    if (pivot === END) return;
    start = less;
    end = greater;
  }
}

/** Whether the suffix at `one` comes before that at `other`. */
function precedes(words: Int32Array, one: number, other: number): boolean {
  for (let depth = 0; depth < MAX_FRAGMENT_LENGTH; depth++) {
    const word = words[one + depth];
    if (word !== words[other + depth] || word === END) return word < words[other + depth];
  }
  return false;
}

/** Finds fragments in a text that grows: a frozen suffix array, and a small sorted one for what came later. */
export class SuffixArray {
  private added: Int32Array = new Int32Array(0);
  private addedCount = 0;

  /** `text.words` is read afresh on every call, since appending may replace it. */
  constructor(
    private readonly text: { readonly words: Int32Array },
    private readonly frozen: SuffixData,
  ) {}

  /** The occurrences of the empty fragment, to be extended. */
  everywhere(): Occurrences {
    return occurrences(0, 0, this.frozen.positions.length, 0, this.addedCount);
  }

  /** The occurrences of a fragment that go on with `word`. */
  extend(fragment: Occurrences, word: number): Occurrences {
    const { length, frozenEnd, addedEnd } = fragment;
    if (word <= END || length >= MAX_FRAGMENT_LENGTH) return occurrences(length + 1, 0, 0, 0, 0);
    const { positions, firsts } = this.frozen;
    const known = length === 0 && word + 1 < firsts.length;
    const frozenFrom = known ? firsts[word] : this.firstFrom(positions, fragment.frozenStart, frozenEnd, length, word);
    const frozenTo = known ? firsts[word + 1] : this.firstFrom(positions, frozenFrom, frozenEnd, length, word + 1);
    const addedFrom = this.firstFrom(this.added, fragment.addedStart, addedEnd, length, word);
    const addedTo = this.firstFrom(this.added, addedFrom, addedEnd, length, word + 1);
    return occurrences(length + 1, frozenFrom, frozenTo, addedFrom, addedTo);
  }

  find(fragment: ArrayLike<number>, start = 0, end: number = fragment.length): Occurrences {
    let found = this.everywhere();
    for (let at = start; at < end; at++) found = this.extend(found, fragment[at]);
    return found;
  }

  /** A word's occurrences in the text that was indexed, without those added since. */
  trained(word: number): Occurrences {
    const { firsts } = this.frozen;
    return word > END && word + 1 < firsts.length
      ? occurrences(1, firsts[word], firsts[word + 1], 0, 0)
      : occurrences(1, 0, 0, 0, 0);
  }

  /** Up to `limit` positions by even strides through the frozen occurrences, and as many again through the added. */
  sample(fragment: Occurrences, limit: number): number[] {
    const positions: number[] = [];
    stride(this.frozen.positions, fragment.frozenStart, fragment.frozenEnd, limit, positions);
    stride(this.added, fragment.addedStart, fragment.addedEnd, limit, positions);
    return positions;
  }

  /** All the positions of a fragment from `least` on, which must not be beyond the frozen text. */
  from(fragment: Occurrences, least: number): number[] {
    const { positions } = this.frozen;
    const found: number[] = [];
    for (let at = fragment.frozenStart; at < fragment.frozenEnd; at++)
      if (positions[at] >= least) found.push(positions[at]);
    for (let at = fragment.addedStart; at < fragment.addedEnd; at++) found.push(this.added[at]);
    return found;
  }

  /** Indexes the sentence that was appended to the text at `start`. Its suffixes go before any that equal them. */
  addSentence(start: number): void {
    const { words } = this.text;
    const fresh = new Int32Array(words.indexOf(END, start) - start).map((_, at) => start + at);
    sortRun(words, fresh, 0, fresh.length, 0);
    let end = this.addedCount;
    this.addedCount += fresh.length;
    this.added = withRoom(this.added, this.addedCount);
    // They are merged in from the last, so that no earlier suffix moves twice.
    for (let at = fresh.length - 1; at >= 0; at--) {
      let place = 0;
      for (let high = end; place < high; ) {
        const middle = (place + high) >>> 1;
        if (precedes(words, this.added[middle], fresh[at])) place = middle + 1;
        else high = middle;
      }
      this.added.copyWithin(place + at + 1, place, end);
      this.added[place + at] = fresh[at];
      end = place;
    }
  }

  /** The first suffix of a run whose word at `depth` is `word` or later. */
  private firstFrom(positions: Int32Array, start: number, end: number, depth: number, word: number): number {
    const { words } = this.text;
    let low = start;
    let high = end;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (words[positions[middle] + depth] < word) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function occurrences(
  length: number,
  frozenStart: number,
  frozenEnd: number,
  addedStart: number,
  addedEnd: number,
): Occurrences {
  return {
    length,
    count: frozenEnd - frozenStart + addedEnd - addedStart,
    frozenStart,
    frozenEnd,
    addedStart,
    addedEnd,
  };
}

function stride(positions: Int32Array, start: number, end: number, limit: number, into: number[]): void {
  const taken = Math.min(limit, end - start);
  for (let step = 0; step < taken; step++)
    into.push(positions[start + Math.floor(((step + 0.5) * (end - start)) / taken)]);
}
