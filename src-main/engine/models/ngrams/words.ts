import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { mixture } from '../../lm/mixture.ts';
import { type NgramData, NgramModel } from '../../lm/ngram-model.ts';
import { RecentNgrams, type WordScorer } from '../../lm/recent-ngrams.ts';
import type { TrainingSet } from '../training-set.ts';
import type { TargetModel, TargetWord } from './target-model.ts';

const ORDER = 5;
/**
 * Beside references, the share of the probability that a model of the memory's own text gets at most, and the number of
 * sentences at which it gets half of that. On the `legal` dev set, a higher share scores alike.
 */
const OWN_SHARE = 0.8;
const HALF_SHARE_SIZE = 200;

export interface WordModelData {
  ngrams: NgramData;
  /** The words that only the extra text has. Their ids follow those of the index's target words. */
  extraWords: string[];
  /** Of the text that no reference has lent, if any has lent some. */
  own?: NgramData;
}

/** The language model of target words. It follows the examples that came after training by counting their n-grams. */
export class WordModel implements TargetModel {
  readonly ngrams: NgramModel;
  readonly recent: RecentNgrams;
  private readonly own?: NgramModel;

  static async train(set: TrainingSet): Promise<WordModelData> {
    const { text, vocabulary, bitext } = set;
    const ngrams = await set.estimateNgrams(text, ORDER, vocabulary.size);
    const data = { ngrams, extraWords: vocabulary.words.slice(bitext.targetWords.length) };
    const own = set.ownText();
    return own ? { ...data, own: await set.estimateNgrams(own, ORDER, vocabulary.size) } : data;
  }

  /** Adds the extra words to `base`, which must not have been added to yet. */
  constructor(base: ExampleBase, data: WordModelData) {
    for (const word of data.extraWords) base.target.addWord(word);
    this.ngrams = new NgramModel(data.ngrams);
    this.own = data.own && new NgramModel(data.own);
    this.recent = new RecentNgrams(base);
  }

  tokenOf({ word }: TargetWord): number {
    return word;
  }

  scorer(): WordScorer {
    const { ngrams, own, recent } = this;
    if (!own) return recent.over(ngrams);
    const sentences = own.count(END);
    return recent.over(mixture(ngrams, own, (OWN_SHARE * sentences) / (sentences + HALF_SHARE_SIZE)));
  }
}
