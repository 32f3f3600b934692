import type { ExampleBase } from '../../corpus/example-base.ts';
import { type NgramData, NgramModel } from '../../lm/ngram-model.ts';
import { RecentNgrams, type WordScorer } from '../../lm/recent-ngrams.ts';
import type { TrainingSet } from '../training-set.ts';
import type { TargetModel, TargetWord } from './target-model.ts';

const ORDER = 5;

export interface WordModelData {
  ngrams: NgramData;
  /** The words that only the extra text has. Their ids follow those of the index's target words. */
  extraWords: string[];
}

/** The language model of target words. It follows the examples that came after training by counting their n-grams. */
export class WordModel implements TargetModel {
  readonly ngrams: NgramModel;
  readonly recent: RecentNgrams;

  static async train(set: TrainingSet): Promise<WordModelData> {
    const { text, vocabulary, bitext } = set;
    const ngrams = await set.estimateNgrams(text, ORDER, vocabulary.size);
    return { ngrams, extraWords: vocabulary.words.slice(bitext.targetWords.length) };
  }

  /** Adds the extra words to `base`, which must not have been added to yet. */
  constructor(base: ExampleBase, data: WordModelData) {
    for (const word of data.extraWords) base.target.addWord(word);
    this.ngrams = new NgramModel(data.ngrams);
    this.recent = new RecentNgrams(base);
  }

  tokenOf({ word }: TargetWord): number {
    return word;
  }

  scorer(): WordScorer {
    return this.recent.over(this.ngrams);
  }
}
