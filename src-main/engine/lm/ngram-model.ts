import { END } from '../corpus/sentences.ts';
import {
  asFloats,
  BACKOFF,
  CELL,
  findEntry,
  LOG_PROBABILITY,
  NEXT,
  nodeEnd,
  ROOT,
  rootEntry,
  SUFFIX,
  VACANT,
  WORD,
} from './trie.ts';

const MEMO_BITS = 12;

/** An estimated model as plain data. */
export interface NgramData {
  order: number;
  vocabularySize: number;
  /** The trie, laid out as `trie.ts` describes. */
  cells: Int32Array;
  /** The nodes whose entries are n-grams lie from `orderStarts[n - 1]` up to `orderStarts[n]`. */
  orderStarts: number[];
  /** By cell number, how often each unigram and bigram was seen. */
  occurrences: Int32Array;
}

/**
 * Scores words one at a time. A state is one non-negative 32-bit integer that stands for the longest end of the history
 * that the model can use, so histories with equal states score every continuation alike.
 */
export class NgramModel {
  /** The state with no history. */
  readonly empty: number = ROOT;
  /** The state at the start of a sentence. */
  readonly start: number;
  /** The state after the word last scored. After `END` it is `start`. */
  next: number = ROOT;
  readonly vocabularySize: number;

  private readonly cells: Int32Array;
  private readonly logs: Float32Array;
  private readonly occurrences: Int32Array;
  /** The last answer for each hash of state and word, as state, word and next state. A search asks the same many times. */
  private readonly memo = new Int32Array(3 << MEMO_BITS).fill(-1);
  private readonly memoScores = new Float64Array(1 << MEMO_BITS);

  constructor(data: NgramData) {
    this.cells = data.cells;
    this.logs = asFloats(data.cells);
    this.vocabularySize = data.vocabularySize;
    this.occurrences = data.occurrences;
    this.start = data.cells[rootEntry(END) + NEXT];
  }

  /** The word's natural log probability; sets `next`. Any id that was not in the text scores as the unknown word. */
  score(state: number, word: number): number {
    const { memo } = this;
    const slot = Math.imul(state + Math.imul(word, 0x2c9277b5), 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (memo[3 * slot] !== state || memo[3 * slot + 1] !== word) {
      this.memoScores[slot] = this.lookUp(state, word);
      memo[3 * slot] = state;
      memo[3 * slot + 1] = word;
      memo[3 * slot + 2] = this.next;
    }
    this.next = memo[3 * slot + 2];
    return this.memoScores[slot];
  }

  private lookUp(state: number, word: number): number {
    const { cells, logs } = this;
    const id = this.idOf(word);
    let backoff = 0;
    let entry = rootEntry(id);
    for (let node = state; node !== ROOT; node = cells[node + SUFFIX]) {
      const found = findEntry(cells, node, id);
      if (found !== VACANT) {
        entry = found;
        break;
      }
      backoff += logs[node + BACKOFF];
    }
    this.next = cells[entry + NEXT];
    return backoff + logs[entry + LOG_PROBABILITY];
  }

  /** How often the word was seen. For `END`, the number of sentences. */
  count(word: number): number {
    return this.occurrences[rootEntry(this.idOf(word)) / CELL];
  }

  /**
   * How often `second` came straight after `first`, where `END` as `first` is the sentence start. A pair that the model
   * does not hold (at order 1, or pruned) counts 0.
   */
  pairCount(first: number, second: number): number {
    const node = this.cells[rootEntry(this.idOf(first)) + NEXT];
    const entry = node === ROOT ? VACANT : findEntry(this.cells, node, this.idOf(second));
    return entry === VACANT ? 0 : this.occurrences[entry / CELL];
  }

  /** Visits every pair whose `pairCount` is not 0. */
  eachPair(visit: (first: number, second: number, count: number) => void): void {
    const { cells, occurrences } = this;
    for (let first = 0; first < this.vocabularySize; first++) {
      const node = cells[rootEntry(first) + NEXT];
      if (node === ROOT) continue;
      for (let entry = node + CELL, end = nodeEnd(cells, node); entry < end; entry += CELL)
        if (cells[entry + WORD] !== VACANT) visit(first, cells[entry + WORD], occurrences[entry / CELL]);
    }
  }

  private idOf(word: number): number {
    return word >= 0 && word < this.vocabularySize ? word : this.vocabularySize;
  }
}
