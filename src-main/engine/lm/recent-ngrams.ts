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
  /** How often a word follows the n-gram, and how many different words do. */
  followers: Int32Array = new Int32Array(1);
  variety: Int32Array = new Int32Array(1);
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
        const ngram = this.child(context, word) || this.add(context, word, longer[longer.length - 1]);
        this.followers[context] += change;
        this.variety[context] += Number(this.counts[ngram] + change > 0) - Number(this.counts[ngram] > 0);
        this.counts[ngram] += change;
        longer.push(ngram);
      }
      this.counts[ROOT] += change;
      ending = longer;
    }
  }

  private add(context: number, word: number, suffix: number): number {
    const id = this.size++;
    this.counts = withRoom(this.counts, this.size);
    this.followers = withRoom(this.followers, this.size);
    this.variety = withRoom(this.variety, this.size);
    this.lengths = withRoom(this.lengths, this.size);
    this.suffixes = withRoom(this.suffixes, this.size);
    this.lengths[id] = this.lengths[context] + 1;
    this.suffixes[id] = suffix;
    this.children.add(context, word, id);
    return id;
  }
}

const ORDER = 4;
/** With no context, the recent words get up to this share of the probability, and half of it when there are so many. */
const [MOST_SHARE, HALVING_COUNT] = [0.2, 2000];
/** What each different word after a context leaves to the shorter context, as a count. Chosen on two clients of `software`. */
const ESCAPE = 2;

/** What a decoder needs of a language model. */
export type WordScorer = Pick<NgramModel, 'start' | 'empty' | 'next' | 'score'>;

/** The target n-grams of the live examples that came after training, so that the language model learns at once too. */
export class RecentNgrams {
  private readonly tree = new NgramTree(ORDER);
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

  /**
   * The trained model, interpolated with the recent examples' n-grams (Witten and Bell 1991).
   * It serves until the base changes.
   */
  over(trained: WordScorer): WordScorer {
    this.catchUp();
    const { tree } = this;
    const { counts, followers, variety, lengths, suffixes, size } = tree;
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
        // From the longest context down, each gives the word its share of the probability that the longer ones leave.
        let [probability, left] = [0, 1];
        let longest = ROOT;
        for (let context = state < 0 ? pairs[-state - 1][1] : ROOT; ; context = suffixes[context]) {
          const ngram = tree.child(context, word);
          const count = ngram === ROOT ? 0 : counts[ngram];
          if (count > 0 && longest === ROOT && lengths[ngram] < ORDER) longest = ngram;
          const total = followers[context];
          if (total > 0) {
            const each =
              context === ROOT ? MOST_SHARE / (total + HALVING_COUNT) : 1 / (total + ESCAPE * variety[context]);
            probability += left * each * count;
            left *= 1 - each * total;
          }
          if (context === ROOT) break;
        }
        scorer.next = stateOf(trained.next, longest);
        return Math.log(probability + left * Math.exp(score));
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
