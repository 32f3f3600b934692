import type { Reading, TranslationOdds } from '../translation-odds.ts';
import { SOURCE } from '../wordbook.ts';

/** A sentence or a document, as a bag of words. */
export type Bag = Pick<Reading, 'stems' | 'families'>;

/** The keys of stems and of families of cognates, in one range of numbers. */
const stemKey = (stem: number): number => 2 * stem;
const familyKey = (family: number): number => 2 * family + 1;

/** A query holds each translation of at least this probability, and each word's cognates as if they had that one. */
const LEAST_PROBABILITY = 0.05;
const COGNATE_PROBABILITY = 0.3;

/** Turns source text into a weighted query in the target language. */
export class QueryTranslator {
  private readonly translations: ReturnType<TranslationOdds['translations']>;

  constructor(odds: TranslationOdds) {
    this.translations = odds.translations(SOURCE, LEAST_PROBABILITY);
  }

  query({ stems, families }: Bag): Map<number, number> {
    const query = new Map<number, number>();
    const offer = (key: number, probability: number): void => {
      query.set(key, Math.max(query.get(key) ?? 0, Math.sqrt(probability)));
    };
    for (const [at, stem] of stems.entries()) {
      let unexplained = 1;
      for (const [other, probability] of this.translations.get(stem) ?? []) {
        offer(stemKey(other), probability);
        unexplained -= probability;
      }
      if (unexplained > 0.5) offer(familyKey(families[at]), COGNATE_PROBABILITY);
    }
    return query;
  }
}

/** An inverted index of target sentences or documents, ranked by tf-idf. */
export class Retriever {
  private readonly postings = new Map<number, number[]>();
  private readonly norms: Float32Array;
  private readonly scores: Float32Array;

  constructor(bags: readonly Bag[]) {
    this.scores = new Float32Array(bags.length);
    this.norms = Float32Array.from(bags, ({ stems, families }, item) => {
      const keys = new Set([...stems.map(stemKey), ...families.map(familyKey)]);
      for (const key of keys) {
        const items = this.postings.get(key);
        if (items) items.push(item);
        else this.postings.set(key, [item]);
      }
      return Math.sqrt(keys.size + 10);
    });
  }

  /**
   * The best `count` items that `admits`, best first. It reads the rarest words' postings, about `budget` of them, so
   * that a query costs no more in a larger text.
   */
  best(
    query: Map<number, number>,
    count: number,
    budget: number,
    admits: (item: number) => boolean = () => true,
  ): number[] {
    const { scores, norms } = this;
    const lists = Array.from(query, ([key, weight]) => ({ items: this.postings.get(key) ?? [], weight }));
    const touched: number[] = [];
    let left = budget;
    for (const { items, weight } of lists.sort((a, b) => a.items.length - b.items.length)) {
      left -= items.length;
      if (left < 0) break;
      const gain = weight * Math.log(1 + scores.length / items.length);
      for (const item of items) {
        if (scores[item] === 0) touched.push(item);
        scores[item] += gain;
      }
    }
    const best: { item: number; score: number }[] = [];
    for (const item of touched) {
      const score = scores[item] / norms[item];
      scores[item] = 0;
      if ((best.length === count && score <= best[count - 1].score) || !admits(item)) continue;
      const place = best.findIndex((other) => other.score < score);
      best.splice(place < 0 ? best.length : place, 0, { item, score });
      best.length = Math.min(best.length, count);
    }
    return best.map(({ item }) => item);
  }
}
