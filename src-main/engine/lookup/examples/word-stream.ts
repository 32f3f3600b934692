import { fold } from '../../../../src-shared/fold.ts';
import { withRoom } from '../../base/arrays.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { splitWords } from './word-query.ts';

/** A side of an example as one number: `2 * id` for its source, and one more for its target. */
export type SideId = number;

/** Plain data, for the cache. */
export interface WordStreamData {
  words: string[];
  /** The words of every side, each side followed by 0. */
  stream: Int32Array;
  /** Where each side starts in the stream, or 0 if there is no such side. */
  starts: Int32Array;
}

/** The folded words of all examples, as one array of numbers. */
export class WordStream {
  readonly vocabulary: Vocabulary;
  stream: Int32Array;
  starts: Int32Array;
  private length: number;
  /** Saves folding a word each time that it is met. */
  private readonly asWritten = new Map<string, number>();

  constructor(data?: WordStreamData) {
    this.vocabulary = new Vocabulary(data?.words);
    this.stream = data?.stream ?? new Int32Array(1);
    this.starts = data?.starts ?? new Int32Array();
    this.length = this.stream.length;
  }

  get data(): WordStreamData {
    return { words: this.vocabulary.words, stream: this.stream.subarray(0, this.length), starts: this.starts };
  }

  /** Gives whether the side's words have changed. */
  set(side: SideId, text: string): boolean {
    const words = splitWords(text);
    this.starts = withRoom(this.starts, side + 1, 1.25);
    this.stream = withRoom(this.stream, this.length + words.length + 1, 1.25);
    const { stream, length: start } = this;
    let end = start;
    for (const written of words) {
      stream[end] = this.asWritten.get(written) ?? this.learn(written);
      if (stream[end] !== 0) end++;
    }
    stream[end++] = 0;
    const old = this.starts[side];
    if (old !== 0 && stream.subarray(start, end).every((word, n) => word === stream[old + n])) return false;
    // A side that has not grown keeps its place.
    if (old !== 0 && end - start <= this.lengthOf(side) + 1) stream.copyWithin(old, start, end);
    else [this.starts[side], this.length] = [start, end];
    return true;
  }

  /** In words. */
  lengthOf(side: SideId): number {
    const { stream } = this;
    const start = this.starts[side];
    let end = start;
    while (stream[end] !== 0) end++;
    return end - start;
  }

  /** Orders two sides by their words. */
  compare(a: SideId, b: SideId): number {
    const { stream } = this;
    let i = this.starts[a];
    let j = this.starts[b];
    for (; stream[i] === stream[j]; i++, j++) if (stream[i] === 0) return 0;
    return this.vocabulary.words[stream[i]] < this.vocabulary.words[stream[j]] ? -1 : 1;
  }

  /** Whether a side has a word of each set, side by side and in order. A set has 1 for each of its words. */
  holds(side: SideId, phrase: Uint8Array[]): boolean {
    const { stream } = this;
    const first = phrase[0];
    for (let at = this.starts[side]; stream[at] !== 0; at++) {
      if (first[stream[at]] === 0) continue;
      let n = 1;
      while (n < phrase.length && phrase[n][stream[at + n]] === 1) n++;
      if (n === phrase.length) return true;
    }
    return false;
  }

  private learn(written: string): number {
    const word = this.vocabulary.add(fold(written));
    this.asWritten.set(written, word);
    return word;
  }
}
