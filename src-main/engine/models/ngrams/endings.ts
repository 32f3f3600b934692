import { sharedCopy } from '../../base/arrays.ts';
import { countsOf } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { type NgramData, NgramModel } from '../../lm/ngram-model.ts';
import type { TrainingSet } from '../training-set.ts';
import type { TargetModel, TargetWord } from './target-model.ts';

const ORDER = 5;
/** So many of the most frequent words stand for themselves. */
const WHOLE_WORDS = 150;
const ENDING_LENGTH = 2;

export interface EndingModelData {
  ngrams: NgramData;
  /** Whole words, and endings with a space before them. */
  tokens: string[];
}

/**
 * A language model of the text with all but its most frequent words cut down to their last letters. It sees agreement
 * in gender, number and case between words that it has never seen together, so new examples have nothing to teach it.
 */
export class EndingModel implements TargetModel {
  readonly ngrams: NgramModel;
  private readonly tokens: Vocabulary;
  /** By the id of each word that training has seen. */
  private readonly known: number[];

  static async train(set: TrainingSet): Promise<EndingModelData> {
    const { words, starts } = set.coarseText();
    const keys = set.vocabulary.words;
    const counts = countsOf(words, keys.length);
    const tokens = new Vocabulary();
    const frequent = [...keys.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, Math.min(WHOLE_WORDS, Math.sqrt(keys.length)));
    for (const word of frequent) tokens.add(keys[word]);
    const tokenOf = keys.map((key) => (tokens.find(key) >= END ? tokens.find(key) : tokens.add(endingOf(key))));
    const text = { words: sharedCopy(words.map((word) => tokenOf[word])), starts };
    return { tokens: tokens.words, ngrams: await set.estimateNgrams(text, ORDER, tokens.size) };
  }

  constructor(
    private readonly base: ExampleBase,
    data: EndingModelData,
  ) {
    this.ngrams = new NgramModel(data.ngrams);
    this.tokens = new Vocabulary(data.tokens);
    this.known = base.target.vocabulary.words.map((key) => this.tokenFor(key));
  }

  tokenOf({ word, text }: TargetWord): number {
    if (word >= 0 && word < this.known.length) return this.known[word];
    return this.tokenFor(text?.toLowerCase() ?? this.base.target.vocabulary.words[word]);
  }

  private tokenFor(key: string): number {
    const whole = this.tokens.find(key);
    return whole >= END ? whole : this.tokens.find(endingOf(key));
  }
}

function endingOf(key: string): string {
  return ` ${key.slice(-ENDING_LENGTH)}`;
}
