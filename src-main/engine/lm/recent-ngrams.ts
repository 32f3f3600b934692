import { withRoom } from '../base/arrays.ts';
import { PairCounts } from '../base/pair-counts.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { END } from '../corpus/sentences.ts';
import type { NgramModel } from './ngram-model.ts';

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

/** For contexts of 0 to 3 words: the probability that recent examples may add, and the count that halves it. */
const SHARES = [0.05, 0.15, 0.2, 0.25];
const HALVING_COUNTS = [100, 1, 0.5, 0.5];

/** What a decoder needs of a language model. */
export type WordScorer = Pick<NgramModel, 'start' | 'empty' | 'next' | 'score'>;

/** The target n-grams of the live examples that came after training, so that the language model learns at once too. */
export class RecentNgrams {
  private readonly tree = new NgramTree(SHARES.length);
  /** By index from the first added example. */
  private readonly counted: boolean[] = [];
  private version = -1;

  constructor(private readonly base: ExampleBase) {}

  pairCount(first: number, second: number): number {
    this.catchUp();
    const { tree } = this;
    const word = tree.child(ROOT, first);
    const pair = word && tree.child(word, second);
    return pair && tree.counts[pair];
  }

  /** The trained model, with more probability for what the recent examples have. It serves until the base changes. */
  over(trained: NgramModel): WordScorer {
    this.catchUp();
    const { tree } = this;
    const { counts, lengths, suffixes, size } = tree;
    if (counts[ROOT] === 0) return trained;

    // A negative state numbers a pair of the trained model's state and a recent context.
    const pairs: [number, number][] = [];
    const numbers = new Map<number, number>();
    const stateOf = (state: number, context: number): number => {
      if (context === ROOT) return state;
      const key = state * size + context;
      if (!numbers.has(key)) numbers.set(key, -pairs.push([state, context]));
      return numbers.get(key) ?? state;
    };
    const scorer = {
      start: stateOf(trained.start, tree.child(ROOT, END)),
      empty: trained.empty,
      next: trained.empty,
      score(state: number, word: number): number {
        const score = trained.score(state < 0 ? pairs[-state - 1][0] : state, word);
        let added = 0;
        let longest = ROOT;
        for (let context = state < 0 ? pairs[-state - 1][1] : ROOT; ; context = suffixes[context]) {
          const ngram = tree.child(context, word);
          if (ngram !== ROOT && counts[ngram] > 0) {
            const length = lengths[context];
            added += (SHARES[length] * counts[ngram]) / (counts[context] + HALVING_COUNTS[length]);
            if (longest === ROOT && length + 1 < SHARES.length) longest = ngram;
          }
          if (context === ROOT) break;
        }
        scorer.next = stateOf(trained.next, longest);
        return added === 0 ? score : Math.log(Math.min(Math.exp(score) + added, 1));
      },
    };
    return scorer;
  }

  /** Counts the examples that have become live, and retracts those that no longer are. */
  private catchUp(): void {
    const { base, counted } = this;
    if (this.version === base.version) return;
    this.version = base.version;
    for (let index = base.frozenCount; index < base.count; index++) {
      const live = base.isLive(index);
      if (live !== (counted[index - base.frozenCount] ?? false))
        this.tree.count([END, ...base.target.sentence(index), END], live ? 1 : -1);
      counted[index - base.frozenCount] = live;
    }
  }
}
