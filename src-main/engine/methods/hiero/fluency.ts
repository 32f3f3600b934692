import { UNKNOWN } from '../../corpus/vocabulary.ts';
import type { Input } from '../../decoding/input.ts';
import type { Weights } from '../../decoding/scoring.ts';
import { scorerOf } from '../../models/ngrams/target-model.ts';
import { bilingualModel, classModel, endingModel, languageModel } from '../phrase-based/features/ngrams.ts';
import { Boundaries } from './boundaries.ts';
import type { Production } from './rule.ts';

export const NGRAM_FEATURES = [languageModel, classModel, endingModel, bilingualModel];

/** The weighted n-gram models at work on the items of one chart, which are known by their numbers. */
export class Fluency {
  /** Of the item last made. Items that are alike have the same. */
  signature = 0;
  private readonly boundaries: Boundaries[];
  private readonly weights: number[];
  /** By the id of a production's option, its target side as the tokens of one model after another. */
  private readonly tokens: (number[] | undefined)[] = [];

  constructor(
    private readonly input: Input,
    weights: Weights,
  ) {
    const { models } = input;
    this.boundaries = NGRAM_FEATURES.map(
      ({ model }) => new Boundaries(scorerOf(models[model]), models.data[model].ngrams.order),
    );
    this.weights = NGRAM_FEATURES.map(({ names }) => weights[names[0]] ?? 0);
  }

  /** The score of a target side's words, with nothing known of what stands before them or in the gaps. */
  guess(production: Production): number {
    const { target } = production;
    const tokens = this.tokensOf(production);
    let score = 0;
    for (let reading = 0; reading < NGRAM_FEATURES.length; reading++) {
      const { model } = this.boundaries[reading];
      for (let at = 0, state = model.empty; at < target.length; at++) {
        const isWord = typeof target[at] !== 'number';
        if (isWord) score += this.weights[reading] * model.score(state, tokens[reading * target.length + at]);
        state = isWord ? model.next : model.empty;
      }
    }
    return score;
  }

  /** Makes an item by filling a production's gaps, and returns what that adds to the scores of the fillers. */
  fill(item: number, production: Production, first: number, second: number): number {
    const { target } = production;
    const tokens = this.tokensOf(production);
    for (let reading = 0; reading < NGRAM_FEATURES.length; reading++) {
      const boundaries = this.boundaries[reading];
      boundaries.open(item);
      for (let at = 0; at < target.length; at++) {
        const symbol = target[at];
        if (typeof symbol === 'number') boundaries.addItem(symbol === 0 ? first : second);
        else boundaries.addToken(tokens[reading * target.length + at]);
      }
    }
    return this.close();
  }

  /** Makes an item by putting `next` after the start of the sentence so far, and returns what that adds to their scores. */
  glue(item: number, start: number | undefined, next: number, finishes: boolean): number {
    for (const boundaries of this.boundaries) {
      boundaries.openSentence(item, start);
      boundaries.addItem(next);
      if (finishes) boundaries.endSentence();
    }
    return this.close();
  }

  areAlike(one: number, other: number): boolean {
    return this.boundaries.every((boundaries) => boundaries.areAlike(one, other));
  }

  private close(): number {
    let gain = 0;
    let hash = 0;
    for (let reading = 0; reading < NGRAM_FEATURES.length; reading++) {
      gain += this.weights[reading] * this.boundaries[reading].gain;
      hash = this.boundaries[reading].close(hash);
    }
    this.signature = hash >> 2;
    return gain;
  }

  private tokensOf({ target, option }: Production): number[] {
    let tokens = this.tokens[option.id];
    if (tokens) return tokens;
    tokens = [];
    const { models, words } = this.input;
    for (const { model } of NGRAM_FEATURES)
      for (const symbol of target)
        tokens.push(typeof symbol === 'number' ? UNKNOWN : models[model].tokenOf(symbol, words));
    this.tokens[option.id] = tokens;
    return tokens;
  }
}
