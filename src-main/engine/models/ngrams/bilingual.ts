import { type Alignments, type Bitext, linkSource, linkTarget } from '../../alignment/bitext.ts';
import { sharedArray, sharedCopy } from '../../base/arrays.ts';
import { PairNumbers } from '../../base/pair-numbers.ts';
import { mix } from '../../base/random.ts';
import { END, type Sentences, sentenceCount } from '../../corpus/sentences.ts';
import { UNKNOWN } from '../../corpus/vocabulary.ts';
import { type NgramData, NgramModel } from '../../lm/ngram-model.ts';
import type { TrainingSet } from '../training-set.ts';
import type { TargetModel, TargetWord } from './target-model.ts';

const ORDER = 4;

export interface BilingualModelData {
  ngrams: NgramData;
  /** The table that numbers the tokens. */
  slots: Int32Array;
}

/**
 * A bilingual language model (Niehues et al. 2011), whose token is a target word together with the source words that it
 * translates. It learns nothing until the next training.
 */
export class BilingualModel implements TargetModel {
  readonly ngrams: NgramModel;
  private readonly tokens: PairNumbers;

  static async train(set: TrainingSet): Promise<BilingualModelData> {
    const { text, slots, size } = tokensOf(set.bitext, set.alignments);
    return { slots, ngrams: await set.estimateNgrams(text, ORDER, size) };
  }

  constructor(data: BilingualModelData) {
    this.ngrams = new NgramModel(data.ngrams);
    this.tokens = new PairNumbers(data.slots);
  }

  tokenOf({ word, sources }: TargetWord, input: Int32Array): number {
    if (word === UNKNOWN) return UNKNOWN;
    let signature = 0;
    for (const position of sources) signature = withSourceWord(signature, input[position]);
    return this.tokens.find(word, signature);
  }
}

/** Folds one more linked source word into a token's signature, which starts at 0. */
function withSourceWord(signature: number, word: number): number {
  return mix(signature + word + 1);
}

/** The target sentences rewritten as bilingual tokens, and the table that numbers them. */
function tokensOf(
  { source, target }: Bitext,
  { links, starts }: Alignments,
): { text: Sentences; slots: Int32Array; size: number } {
  const words = sharedArray(Int32Array, target.words.length);
  for (let pair = 0; pair < sentenceCount(target); pair++) {
    for (let at = starts[pair]; at < starts[pair + 1]; at++) {
      const position = target.starts[pair] + linkTarget(links[at]);
      words[position] = withSourceWord(words[position], source.words[source.starts[pair] + linkSource(links[at])]);
    }
  }
  const tokens = new PairNumbers();
  target.words.forEach((word, at) => {
    if (word !== END) words[at] = tokens.add(word, words[at]);
  });
  return { text: { words, starts: target.starts }, slots: sharedCopy(tokens.slots), size: tokens.size };
}
