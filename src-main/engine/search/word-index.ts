import type { SideChoice } from '../../../src-shared/browsing.ts';
import { withRoom } from '../arrays.ts';
import { UNKNOWN, Vocabulary } from '../corpus/vocabulary.ts';
import { fitsPattern, type SearchTerm, type WordPattern } from './word-query.ts';
import { foldWord, splitWords } from './words.ts';

/** Plain data, for the cache. */
export interface WordIndexData {
  words: string[];
  /** The words of every source and its target, each side followed by 0. */
  stream: Int32Array;
  /** For the example `id`, at `3 * id`: where its source starts in the stream, where its target does, and its end. */
  bounds: Int32Array;
  /** For the example `id`, at `4 * id`: two numbers for its source and two for its target, with the bit of each word. */
  signatures: Int32Array;
}

/** The words of the vocabulary that fit a pattern, and their bits in the two halves of a signature. */
interface WordSet {
  has: Uint8Array;
  low: number;
  high: number;
}

/** From 0 to 63. Words that start alike share it, so a search for their beginning rules out as much as one for a word. */
function bitOf(word: string): number {
  const start = (word.charCodeAt(0) * 131 + (word.charCodeAt(1) || 0)) * 131 + (word.charCodeAt(2) || 0);
  return Math.imul(start, 0x9e3779b1) >>> 26;
}

/**
 * The folded words of all examples as one array of numbers, which is searched from end to end. A signature for each
 * side lets the search pass over most of them. With nothing sorted, a change costs no more than its own words.
 */
export class WordIndex {
  private readonly vocabulary: Vocabulary;
  /** Saves folding a word each time that it is met. */
  private readonly asWritten = new Map<string, number>();
  private readonly bits: number[];
  private stream: Int32Array;
  private length: number;
  private bounds: Int32Array;
  private signatures: Int32Array;

  constructor(data?: WordIndexData) {
    this.vocabulary = new Vocabulary(data?.words);
    this.bits = this.vocabulary.words.map(bitOf);
    this.stream = data?.stream ?? new Int32Array();
    this.length = this.stream.length;
    this.bounds = data?.bounds ?? new Int32Array();
    this.signatures = data?.signatures ?? new Int32Array();
  }

  get data(): WordIndexData {
    const { vocabulary, stream, length, bounds, signatures } = this;
    return { words: vocabulary.words, stream: stream.subarray(0, length), bounds, signatures };
  }

  set(id: number, source: string, target: string): void {
    this.bounds = withRoom(this.bounds, 3 * id + 3);
    this.signatures = withRoom(this.signatures, 4 * id + 4);
    const fresh = this.length;
    const middle = this.append(source, 4 * id);
    const end = this.append(target, 4 * id + 2);
    // An example that has not grown keeps its place.
    const old = this.bounds[3 * id];
    const start = end - fresh <= this.bounds[3 * id + 2] - old ? old : fresh;
    if (start !== fresh) {
      this.stream.copyWithin(start, fresh, end);
      this.length = fresh;
    }
    this.bounds[3 * id] = start;
    this.bounds[3 * id + 1] = start + middle - fresh;
    this.bounds[3 * id + 2] = start + end - fresh;
  }

  /** The number of words in an example's source. */
  sourceLength(id: number): number {
    return this.bounds[3 * id + 1] - this.bounds[3 * id] - 1;
  }

  /** Orders two examples by the folded words of one side. */
  compare(a: number, b: number, side: 0 | 1): number {
    const { stream } = this;
    let [i, j] = [this.bounds[3 * a + side], this.bounds[3 * b + side]];
    for (; stream[i] === stream[j]; i++, j++) if (stream[i] === 0) return 0;
    return this.vocabulary.words[stream[i]] < this.vocabulary.words[stream[j]] ? -1 : 1;
  }

  /** Keeps, at the front of `ids`, those that meet every term. Each term may be met on another side. */
  filter(ids: Int32Array, terms: SearchTerm[], within: SideChoice): Int32Array {
    const letters = ({ words, isExcluded }: SearchTerm): number =>
      isExcluded ? 0 : words.reduce((sum, { text }) => sum + text.length, 0);
    // The longest is likely the rarest, and leaves the others the least to do.
    return terms
      .toSorted((a, b) => letters(b) - letters(a))
      .reduce((left, term) => (left.length > 0 ? this.filterByTerm(left, term, within) : left), ids);
  }

  private filterByTerm(ids: Int32Array, { words, isExcluded }: SearchTerm, within: SideChoice): Int32Array {
    const sets = words.map((pattern) => this.wordsLike(pattern));
    const [inSource, inTarget] = [within !== 'target', within !== 'source'];
    let kept = 0;
    for (let n = 0; n < ids.length; n++) {
      const id = ids[n];
      const isFound = (inSource && this.holds(id, 0, sets)) || (inTarget && this.holds(id, 1, sets));
      if (isFound !== isExcluded) ids[kept++] = id;
    }
    return ids.subarray(0, kept);
  }

  private holds(id: number, side: number, phrase: WordSet[]): boolean {
    const low = this.signatures[4 * id + 2 * side];
    const high = this.signatures[4 * id + 2 * side + 1];
    for (let n = 0; n < phrase.length; n++) if (((low & phrase[n].low) | (high & phrase[n].high)) === 0) return false;
    const { stream } = this;
    const first = phrase[0].has;
    for (let at = this.bounds[3 * id + side], end = this.bounds[3 * id + side + 1] - phrase.length; at < end; at++) {
      if (first[stream[at]] === 0) continue;
      let n = 1;
      while (n < phrase.length && phrase[n].has[stream[at + n]] === 1) n++;
      if (n === phrase.length) return true;
    }
    return false;
  }

  private wordsLike(pattern: WordPattern): WordSet {
    const { words } = this.vocabulary;
    const set = { has: new Uint8Array(words.length), low: 0, high: 0 };
    const take = (word: number): void => {
      set.has[word] = 1;
      set[this.bits[word] < 32 ? 'low' : 'high'] |= 1 << this.bits[word];
    };
    if (pattern.openStart || pattern.openEnd) {
      for (let word = 1; word < words.length; word++) if (fitsPattern(words[word], pattern)) take(word);
    } else if (this.vocabulary.find(pattern.text) !== UNKNOWN) take(this.vocabulary.find(pattern.text));
    return set;
  }

  /** Adds one side to the stream, writes its signature, and gives the new end. */
  private append(text: string, signature: number): number {
    const words = splitWords(text);
    this.stream = withRoom(this.stream, this.length + words.length + 1, 1.25);
    const { stream, signatures } = this;
    signatures[signature] = signatures[signature + 1] = 0;
    for (const written of words) {
      const word = this.asWritten.get(written) ?? this.learn(written);
      if (word === 0) continue;
      stream[this.length++] = word;
      signatures[signature + (this.bits[word] >> 5)] |= 1 << this.bits[word];
    }
    stream[this.length++] = 0;
    return this.length;
  }

  private learn(written: string): number {
    const folded = foldWord(written);
    const word = this.vocabulary.add(folded);
    this.bits[word] = bitOf(folded);
    this.asWritten.set(written, word);
    return word;
  }
}
