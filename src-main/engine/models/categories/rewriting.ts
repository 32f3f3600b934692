import { mix } from '../../base/random.ts';
import { END, type Sentences } from '../../corpus/sentences.ts';
import { kindOf } from '../../text/tokens.ts';

/** A symbol is a word's id or, from -2 down, a category's label. The function is its own inverse. */
export function label(category: number): number {
  return -2 - category;
}

export function isLabel(symbol: number): boolean {
  return symbol < -1;
}

export function withSymbol(hash: number, symbol: number): number {
  return mix(hash + symbol + 0x3c6ef372);
}

/** A working copy of one side of the examples, in which each member is replaced by its category's label. */
export class Rewriting {
  /** By position. A label stands at every position of its member. */
  readonly symbols: Int32Array;
  /** By position, the length of the word or member that starts there. */
  readonly widths: Uint8Array;
  readonly starts: Int32Array;
  private readonly words: Int32Array;
  private readonly lexical: Uint8Array;

  constructor(
    { words, starts }: Sentences,
    readonly keys: readonly string[],
  ) {
    this.words = words;
    this.starts = starts;
    this.symbols = words.slice();
    this.widths = new Uint8Array(words.length).fill(1);
    this.lexical = Uint8Array.from(keys, (key) => (kindOf(key) === 'word' ? 1 : 0));
  }

  lengthOf(example: number): number {
    return this.starts[example + 1] - 1 - this.starts[example];
  }

  /** Whether the text has a word at the position, and not a mark or a placeable. */
  isWord(position: number): boolean {
    return this.lexical[this.words[position]] === 1;
  }

  wordAt(position: number): string {
    return this.keys[this.words[position]];
  }

  before(position: number): number {
    return position > 0 ? this.symbols[position - 1] : END;
  }

  hashOf(from: number, to: number): number {
    let hash = 0;
    for (let at = from; at < to; at += this.widths[at]) hash = withSymbol(hash, this.symbols[at]);
    return hash;
  }

  patternOf(from: number, to: number): number[] {
    const pattern: number[] = [];
    for (let at = from; at < to; at += this.widths[at]) pattern.push(this.symbols[at]);
    return pattern;
  }

  rewrite(from: number, to: number, category: number): void {
    for (let at = from; at < to; at++) this.symbols[at] = label(category);
    this.widths[from] = to - from;
  }

  restore(): void {
    this.symbols.set(this.words);
    this.widths.fill(1);
  }
}
