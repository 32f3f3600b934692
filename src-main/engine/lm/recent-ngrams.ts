import type { ExampleBase } from '../corpus/example-base.ts';
import { END } from '../corpus/sentences.ts';
import type { NgramModel } from './ngram-model.ts';

/** For contexts of 0 to 3 words: the probability that recent examples may add, and the count that halves it. */
const SHARES = [0.05, 0.15, 0.2, 0.25];
const HALVING_COUNTS = [100, 1, 0.5, 0.5];

/** What a decoder needs of a language model. */
export type WordScorer = Pick<NgramModel, 'start' | 'empty' | 'next' | 'score'>;

interface Ngram {
  id: number;
  length: number;
  count: number;
  /** The n-gram without its first word. */
  suffix?: Ngram;
  next: Map<number, Ngram>;
}

/** The target n-grams of the live examples that came after training, so that the language model learns at once too. */
export class RecentNgrams {
  private readonly root: Ngram = { id: 0, length: 0, count: 0, next: new Map() };
  private size = 1;
  /** By index from the first added example. */
  private readonly counted: boolean[] = [];
  private version = -1;

  constructor(private readonly base: ExampleBase) {}

  pairCount(first: number, second: number): number {
    this.catchUp();
    return this.root.next.get(first)?.next.get(second)?.count ?? 0;
  }

  /** The trained model, with more probability for what the recent examples have. It serves until the base changes. */
  over(trained: NgramModel): WordScorer {
    this.catchUp();
    const { root, size } = this;
    if (root.count === 0) return trained;

    // A negative state numbers a pair of the trained model's state and a recent context.
    const pairs: [number, Ngram][] = [];
    const numbers = new Map<number, number>();
    const stateOf = (state: number, context: Ngram): number => {
      if (context === root) return state;
      const key = state * size + context.id;
      if (!numbers.has(key)) numbers.set(key, -pairs.push([state, context]));
      return numbers.get(key) ?? state;
    };
    const scorer = {
      start: stateOf(trained.start, root.next.get(END) ?? root),
      empty: trained.empty,
      next: trained.empty,
      score(state: number, word: number): number {
        const score = trained.score(state < 0 ? pairs[-state - 1][0] : state, word);
        let added = 0;
        let longest = root;
        for (
          let context: Ngram | undefined = state < 0 ? pairs[-state - 1][1] : root;
          context;
          context = context.suffix
        ) {
          const ngram = context.next.get(word);
          if (!ngram?.count) continue;
          added += (SHARES[context.length] * ngram.count) / (context.count + HALVING_COUNTS[context.length]);
          if (longest === root && ngram.length < SHARES.length) longest = ngram;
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
        this.count([END, ...base.target.sentence(index), END], live ? 1 : -1);
      counted[index - base.frozenCount] = live;
    }
  }

  private count(words: number[], change: number): void {
    let ending = [this.root];
    for (const word of words) {
      const longer = [this.root];
      for (const context of ending.slice(0, SHARES.length)) {
        const ngram = context.next.get(word) ?? {
          id: this.size++,
          length: longer.length,
          count: 0,
          suffix: longer.at(-1),
          next: new Map(),
        };
        context.next.set(word, ngram);
        longer.push(ngram);
      }
      for (const ngram of longer) ngram.count += change;
      ending = longer;
    }
  }
}
