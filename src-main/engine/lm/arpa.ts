import { END } from '../corpus/sentences.ts';
import type { NgramData } from './ngram-model.ts';
import { asFloats, BACKOFF, CELL, LOG_PROBABILITY, NEXT, nodeEnd, ROOT, rootEntry, VACANT, WORD } from './trie.ts';

/** The format's log probability for the sentence start, which is never predicted. */
const IMPOSSIBLE = '-99';

/**
 * The model in the ARPA format, a line at a time without line ends, given each word id's spelling. What the format would
 * misread is written as a character reference: white space (`&#32;`), and a word spelt like `<s>` (`&#60;s>`).
 */
export function* arpaLines(data: NgramData, spellings: readonly string[]): Generator<string> {
  const writer = new ArpaWriter(data, spellings);
  yield '\\data\\';
  for (let n = 1; n <= data.order; n++) yield `ngram ${n}=${writer.count(n)}`;
  for (let n = 1; n <= data.order; n++) {
    yield* ['', `\\${n}-grams:`];
    yield* writer.ngrams(n);
  }
  yield* ['', '\\end\\'];
}

function escaped(word: string): string {
  return word.replace(/[\0- ]|&(?=#)|^<(?=(?:\/?s|unk)>$)/g, (character) => `&#${character.charCodeAt(0)};`);
}

function log10(naturalLog: number): string {
  return (naturalLog * Math.LOG10E).toFixed(6);
}

class ArpaWriter {
  private readonly cells: Int32Array;
  private readonly logs: Float32Array;
  private readonly orderStarts: number[];
  private readonly spellings: string[];
  private readonly unknownEntry: number;

  constructor(data: NgramData, spellings: readonly string[]) {
    this.cells = data.cells;
    this.logs = asFloats(data.cells);
    this.orderStarts = data.orderStarts;
    this.spellings = spellings.map((word, id) => (id === END ? '</s>' : escaped(word)));
    this.unknownEntry = rootEntry(data.vocabularySize);
  }

  count(n: number): number {
    if (n === 1) return [...this.ngrams(1)].length;
    let count = 0;
    for (let node = this.orderStarts[n - 1]; node < this.orderStarts[n]; node = nodeEnd(this.cells, node)) {
      count += this.entries(node).length;
    }
    return count;
  }

  *ngrams(n: number): Generator<string> {
    const end = rootEntry(END);
    if (n === 1) {
      yield `${this.probability(this.unknownEntry)}\t<unk>`;
      yield `${IMPOSSIBLE}\t<s>${this.backoff(end, 1)}`;
      yield `${this.probability(end)}\t</s>`;
    }
    for (const entry of this.entries(ROOT)) {
      if (entry !== end) yield* this.beginningWith(entry, this.spellings[this.cells[entry + WORD]], 1, n);
      else if (n > 1) yield* this.beginningWith(entry, '<s>', 1, n);
    }
  }

  /** The lines of the n-grams that begin with an entry's `length` words. */
  private *beginningWith(entry: number, words: string, length: number, n: number): Generator<string> {
    if (length === n) yield `${this.probability(entry)}\t${words}${this.backoff(entry, n)}`;
    else if (this.isContext(entry, length)) {
      for (const longer of this.entries(this.cells[entry + NEXT])) {
        yield* this.beginningWith(longer, `${words} ${this.spellings[this.cells[longer + WORD]]}`, length + 1, n);
      }
    }
  }

  private entries(node: number): number[] {
    const entries: number[] = [];
    for (let entry = node + CELL; entry < nodeEnd(this.cells, node); entry += CELL) {
      if (this.cells[entry + WORD] !== VACANT) entries.push(entry);
    }
    return entries;
  }

  /** Whether an n-gram leads to a node of its own rather than to a suffix's. */
  private isContext(entry: number, n: number): boolean {
    return this.cells[entry + NEXT] >= this.orderStarts[n];
  }

  private probability(entry: number): string {
    return log10(this.logs[entry + LOG_PROBABILITY]);
  }

  private backoff(entry: number, n: number): string {
    return this.isContext(entry, n) ? `\t${log10(this.logs[this.cells[entry + NEXT] + BACKOFF])}` : '';
  }
}
