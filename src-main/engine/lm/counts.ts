import { END } from '../corpus/sentences.ts';

/**
 * The distinct n-grams of one order, grouped by context. The contexts are the n-grams of the order below, in their
 * own sequence, and unigrams share one empty context. `END` as the first word of a context is the sentence start.
 */
export interface NgramCounts {
  /** Context `c` is continued by the n-grams from `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
  /** For each context, how many of its n-grams were left out for occurring once. */
  pruned: Int32Array;
  /** Each n-gram's last word. */
  words: Int32Array;
  occurrences: Int32Array;
  /** How many different words precede each n-gram; its occurrences at the highest order and at a sentence start. */
  adjusted: Int32Array;
  /** At 1 to 4, how many n-grams have that adjusted count, pruned ones included. */
  countsOfCounts: Int32Array;
}

/** Counts the n-grams of every order up to `order`, leaving out those of `pruneFrom` words or more that occur once. */
export function countNgrams(text: Int32Array, vocabularySize: number, order: number, pruneFrom: number): NgramCounts[] {
  const counter = new NgramCounter(text, vocabularySize, order, pruneFrom);
  const counts: NgramCounts[] = [];
  for (let n = 1; n <= order; n++) counts.push(counter.count(n, counts.at(-1)));
  return counts;
}

const PRUNED = -1;

/** A radix sort of the text's positions, one word at a time, in which each round's buckets are one order's n-grams. */
class NgramCounter {
  /** The position after each occurrence of each context, context by context. */
  private positions: Int32Array;
  /** The same for the n-grams being counted, filled up to `sortedCount`. */
  private sorted: Int32Array;
  private sortedCount = 0;
  /** By word: how often it follows the current context, and then its bucket's next free place. Zero between uses. */
  private readonly buckets: Int32Array;
  /** The different words that follow the current context. */
  private readonly followers: Int32Array;
  /** By word: the `visit` in which it last preceded an n-gram. */
  private readonly lastVisit: Int32Array;
  private visit = 0;
  private readonly countsOfCounts: Int32Array[];

  constructor(
    private readonly text: Int32Array,
    vocabularySize: number,
    private readonly order: number,
    private readonly pruneFrom: number,
  ) {
    this.positions = new Int32Array(text.length);
    for (let at = 0; at < text.length; at++) this.positions[at] = at;
    this.sorted = new Int32Array(text.length);
    this.buckets = new Int32Array(vocabularySize);
    this.followers = new Int32Array(vocabularySize);
    this.lastVisit = new Int32Array(vocabularySize);
    this.countsOfCounts = Array.from({ length: order + 1 }, () => new Int32Array(5));
  }

  /** Must be called for each order in turn, with the result for the order below. */
  count(n: number, contexts?: NgramCounts): NgramCounts {
    const sizes = contexts?.occurrences ?? Int32Array.of(this.text.length);
    // Room for the worst case costs nothing: pages that are never written are never resident.
    const room = contexts ? this.sortedCount : this.buckets.length;
    const counts: NgramCounts = {
      starts: new Int32Array(sizes.length + 1),
      pruned: new Int32Array(sizes.length),
      words: new Int32Array(room),
      occurrences: new Int32Array(room),
      adjusted: new Int32Array(room),
      countsOfCounts: this.countsOfCounts[n],
    };
    this.sortedCount = 0;
    for (let context = 0, from = 0; context < sizes.length; from += sizes[context++]) {
      const endsSentence = n > 2 && contexts?.words[context] === END;
      if (endsSentence) counts.starts[context + 1] = counts.starts[context];
      else this.split(n, counts, context, from, from + sizes[context]);
    }
    [this.positions, this.sorted] = [this.sorted, this.positions];
    for (const column of ['words', 'occurrences', 'adjusted'] as const) {
      counts[column] = counts[column].subarray(0, counts.starts[sizes.length]);
    }
    return counts;
  }

  /** Sorts one context's positions by the word at each, and records the n-grams that this reveals. */
  private split(n: number, counts: NgramCounts, context: number, from: number, to: number): void {
    const { text, positions, sorted, buckets, followers } = this;
    let followerCount = 0;
    for (let index = from; index < to; index++) {
      const word = text[positions[index]];
      if (buckets[word]++ === 0) followers[followerCount++] = word;
    }

    let ngram = counts.starts[context];
    for (let index = 0; index < followerCount; index++) {
      const word = followers[index];
      const occurrences = buckets[word];
      if (occurrences === 1 && n >= this.pruneFrom) {
        buckets[word] = PRUNED;
        counts.pruned[context]++;
      } else {
        buckets[word] = this.sortedCount;
        this.sortedCount += occurrences;
        counts.words[ngram] = word;
        counts.occurrences[ngram++] = occurrences;
      }
    }
    counts.starts[context + 1] = ngram;

    for (let index = from; index < to; index++) {
      const at = positions[index];
      if (buckets[text[at]] === PRUNED) this.tallyPruned(n, at);
      else sorted[buckets[text[at]]++] = at + 1;
    }

    for (let index = counts.starts[context]; index < ngram; index++) {
      const end = buckets[counts.words[index]];
      const adjusted = this.adjustedCount(n, end - counts.occurrences[index], end);
      counts.adjusted[index] = adjusted;
      if (adjusted <= 4) counts.countsOfCounts[adjusted]++;
    }
    // The last END of the text has no sentence after it, so it stands for the start of the first.
    if (n === 1 && to > 0) sorted[buckets[END] - 1] = 0;
    for (let index = 0; index < followerCount; index++) buckets[followers[index]] = 0;
  }

  /** The adjusted count of the n-gram whose bucket runs from `from` up to `to`. */
  private adjustedCount(n: number, from: number, to: number): number {
    const { sorted, lastVisit } = this;
    if (to - from === 1 || n === this.order || (n > 1 && this.wordAt(sorted[from] - n) === END)) return to - from;
    const visit = ++this.visit;
    let different = 0;
    for (let index = from; index < to; index++) {
      const before = this.wordAt(sorted[index] - n - 1);
      if (lastVisit[before] !== visit) different++;
      lastVisit[before] = visit;
    }
    return different;
  }

  /** A pruned n-gram, and each longer one that starts with it, still counts as a singleton towards the discounts. */
  private tallyPruned(n: number, at: number): void {
    for (let length = n, last = at; length <= this.order; length++, last++) {
      this.countsOfCounts[length][1]++;
      if (this.text[last] === END) return;
    }
  }

  private wordAt(at: number): number {
    return at < 0 ? END : this.text[at];
  }
}
