import type { Segment, Tag } from '../../../src-shared/segment.ts';
import { sharedCopy, withRoom } from '../base/arrays.ts';
import { kindOf, rangeOf, type Token, type TokenKind, tokenise } from '../text/tokens.ts';
import { Column, type ColumnData } from './column.ts';
import { Homographs } from './homographs.ts';
import { END, type Sentences } from './sentences.ts';
import { SuffixArray, type SuffixData, sortSuffixes } from './suffix-array.ts';
import { Vocabulary } from './vocabulary.ts';

/** One language's half of all examples. `forms` and `spaces` run parallel to `words`. */
export interface SideData extends Sentences {
  keys: string[];
  /** How each token was written, as an id in `formTexts`. */
  forms: ColumnData;
  formTexts: string[];
  /** The white space before each token and before `END`, as an id in `spaceTexts`. */
  spaces: ColumnData;
  spaceTexts: string[];
  /** Each sentence's inline tags, as the id of their JSON in `tagLists`; 0 for none. */
  tags: Int32Array;
  tagLists: string[];
  suffixes: SuffixData;
}

/** `sentenceAt` keeps the sentence of every 16th position. */
const BLOCK_BITS = 4;

/** The segments of one language as word ids, with all that it takes to write them out again. */
export class Side {
  /** May be longer than what is in use, and is replaced when it grows: do not keep it across an append. */
  words: Int32Array;
  starts: Int32Array;
  readonly forms: Column;
  count: number;
  readonly vocabulary: Vocabulary;
  readonly homographs: Homographs;
  /** Its rules for capitals and word forms apply. An index does not depend on it. */
  language = 'und';
  /** By word id. */
  readonly kinds: TokenKind[];
  readonly formTexts: Vocabulary;
  readonly spaceTexts: Vocabulary;
  /** Absent while a new index is being collected. */
  private readonly index?: SuffixArray;
  private readonly spaces: Column;
  private tags: Int32Array;
  private readonly tagLists: Vocabulary;
  private blocks: Int32Array = new Int32Array(0);

  constructor(data?: SideData) {
    this.words = data?.words ?? new Int32Array(0);
    this.starts = data?.starts ?? new Int32Array(1);
    this.forms = new Column(data?.forms);
    this.spaces = new Column(data?.spaces);
    this.tags = data?.tags ?? new Int32Array(0);
    this.count = this.starts.length - 1;
    this.vocabulary = new Vocabulary(data?.keys);
    this.homographs = new Homographs(this.vocabulary);
    this.kinds = this.vocabulary.words.map(kindOf);
    this.formTexts = new Vocabulary(data?.formTexts);
    this.spaceTexts = new Vocabulary(data?.spaceTexts ?? ['', ' ']);
    this.tagLists = new Vocabulary(data?.tagLists);
    this.index = data && new SuffixArray(this, data.suffixes);
    for (let sentence = 0; sentence < this.count; sentence++) this.markBlocks(sentence);
  }

  get suffixes(): SuffixArray {
    if (!this.index) throw new Error('This side has not been indexed yet.');
    return this.index;
  }

  append(segment: Segment): void {
    const tokens = tokenise(segment);
    const start = this.starts[this.count];
    const end = start + tokens.length;
    const growth = this.index ? 1.1 : 1.5;
    this.words = withRoom(this.words, end + 1, growth);
    this.starts = withRoom(this.starts, this.count + 2, growth);
    this.tags = withRoom(this.tags, this.count + 1, growth);
    tokens.forEach((token, offset) => {
      this.words[start + offset] = this.addWord(token.key);
      this.forms.set(start + offset, this.formTexts.add(token.text));
      this.spaces.set(start + offset, this.spaceTexts.add(token.space));
    });
    this.words[end] = END;
    this.forms.set(end, END);
    const trailing = segment.text.slice(tokens.length > 0 ? rangeOf(tokens[tokens.length - 1]).end : 0);
    this.spaces.set(end, this.spaceTexts.add(trailing));
    this.tags[this.count] = segment.tags.length > 0 ? this.tagLists.add(JSON.stringify(segment.tags)) : 0;
    this.starts[this.count + 1] = end + 1;
    this.markBlocks(this.count++);
    this.index?.addSentence(start);
  }

  /** The id of a word, which becomes part of the vocabulary if it was not. */
  addWord(key: string): number {
    const word = this.vocabulary.add(key);
    if (word === this.kinds.length) this.kinds.push(kindOf(key));
    return word;
  }

  /** Word ids for tokens, with `UNKNOWN` for those that the side has never held. */
  encode(tokens: readonly Token[]): Int32Array {
    return Int32Array.from(tokens, (token) => this.vocabulary.find(token.key));
  }

  /** A view of a sentence's words, without its `END`. */
  sentence(index: number): Int32Array {
    return this.words.subarray(this.starts[index], this.starts[index + 1] - 1);
  }

  keysOf(index: number): string[] {
    const keys: string[] = [];
    for (let at = this.starts[index]; this.words[at] !== END; at++) keys.push(this.vocabulary.words[this.words[at]]);
    return keys;
  }

  lengthOf(index: number): number {
    return this.starts[index + 1] - 1 - this.starts[index];
  }

  /** The sentence that a position lies in. */
  sentenceAt(position: number): number {
    let sentence = this.blocks[position >> BLOCK_BITS];
    while (this.starts[sentence + 1] <= position) sentence++;
    return sentence;
  }

  formAt(position: number): string {
    return this.formTexts.words[this.forms.at(position)];
  }

  spaceAt(position: number): string {
    return this.spaceTexts.words[this.spaces.at(position)];
  }

  /** What `tokenise` made of the sentence, but for the places of its tags in their list. */
  tokens(index: number): Token[] {
    const tokens: Token[] = [];
    for (let at = this.starts[index], end = 0; this.words[at] !== END; at++) {
      const [word, text, space] = [this.words[at], this.formAt(at), this.spaceAt(at)];
      tokens.push({ kind: this.kinds[word], text, space, start: end + space.length, key: this.vocabulary.words[word] });
      end += space.length + text.length;
    }
    return tokens;
  }

  segment(index: number): Segment {
    let text = '';
    for (let at = this.starts[index]; at < this.starts[index + 1]; at++) text += this.spaceAt(at) + this.formAt(at);
    const tags: Tag[] = this.tags[index] === 0 ? [] : JSON.parse(this.tagLists.words[this.tags[index]]);
    return { text, tags };
  }

  /** Everything appended so far, indexed and in shared memory. */
  freeze(): SideData {
    const length = this.starts[this.count];
    const words = sharedCopy(this.words, length);
    return {
      words,
      starts: sharedCopy(this.starts, this.count + 1),
      keys: this.vocabulary.words,
      forms: this.forms.freeze(length, Uint16Array),
      formTexts: this.formTexts.words,
      spaces: this.spaces.freeze(length, Uint8Array),
      spaceTexts: this.spaceTexts.words,
      tags: sharedCopy(this.tags, this.count),
      tagLists: this.tagLists.words,
      suffixes: sortSuffixes(words, this.vocabulary.size),
    };
  }

  private markBlocks(sentence: number): void {
    const first = (this.starts[sentence] + (1 << BLOCK_BITS) - 1) >> BLOCK_BITS;
    const last = (this.starts[sentence + 1] - 1) >> BLOCK_BITS;
    this.blocks = withRoom(this.blocks, last + 1);
    for (let block = first; block <= last; block++) this.blocks[block] = sentence;
  }
}
