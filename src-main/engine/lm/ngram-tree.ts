import { withRoom } from '../base/arrays.ts';
import { PairCounts } from '../base/pair-counts.ts';

/** The id of the empty n-gram, which also stands for one that has never been counted. */
export const ROOT = 0;

/** Counts of n-grams, which may go up and down. They lie in arrays, since objects would take ten times the memory. */
export class NgramTree {
  /** By id. They are replaced when the tree grows. */
  counts: Int32Array = new Int32Array(1);
  lengths: Uint8Array = new Uint8Array(1);
  /** The n-gram without its first word. */
  suffixes: Int32Array = new Int32Array(1);
  size = 1;
  /** In place of a count, the id that an n-gram and a word make. */
  private readonly children = new PairCounts();

  constructor(private readonly order: number) {}

  child(ngram: number, word: number): number {
    return this.children.get(ngram, word) | 0;
  }

  /** Adds `change` to the count of each n-gram in these words, and to the root's once a word. */
  count(words: Iterable<number>, change: number): void {
    let ending = [ROOT];
    for (const word of words) {
      const longer = [ROOT];
      for (const context of ending.slice(0, this.order)) {
        longer.push(this.child(context, word) || this.add(context, word, longer[longer.length - 1]));
      }
      for (const ngram of longer) this.counts[ngram] += change;
      ending = longer;
    }
  }

  private add(context: number, word: number, suffix: number): number {
    const id = this.size++;
    this.counts = withRoom(this.counts, this.size);
    this.lengths = withRoom(this.lengths, this.size);
    this.suffixes = withRoom(this.suffixes, this.size);
    this.lengths[id] = this.lengths[context] + 1;
    this.suffixes[id] = suffix;
    this.children.add(context, word, id);
    return id;
  }
}
