import { sharedCopy } from '../../base/arrays.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { type NgramData, NgramModel } from '../../lm/ngram-model.ts';
import { classIn, type TrainingSet } from '../training-set.ts';
import type { TargetModel, TargetWord } from './target-model.ts';

const ORDER = 7;
const MOST_CLASSES = 200;
/** How many classes on either side of a new word are looked at to choose its own. */
const REACH = 2;

export interface ClassModelData {
  ngrams: NgramData;
  classes: Int32Array;
}

/** A language model of classes of target words, which knows more of word order than so few examples of each word show. */
export class ClassModel implements TargetModel {
  readonly ngrams: NgramModel;
  private readonly classes: Int32Array;
  /** The classes of the words that came after training. */
  private readonly learned = new Map<number, number>();

  static async train(set: TrainingSet): Promise<ClassModelData> {
    const classes = await set.clusterWords(set.text, set.vocabulary.size, MOST_CLASSES);
    const { words, starts } = set.coarseText();
    const text = { words: sharedCopy(words.map((word) => classes[word])), starts };
    return { classes, ngrams: await set.estimateNgrams(text, ORDER, MOST_CLASSES) };
  }

  /** `trainedWords` tells which words training has seen. */
  constructor(
    private readonly base: ExampleBase,
    data: ClassModelData,
    private readonly trainedWords: NgramModel,
  ) {
    this.ngrams = new NgramModel(data.ngrams);
    this.classes = data.classes;
  }

  /** Gives each new word of an example the class that fits best among its neighbours there. */
  learn(example: number): void {
    const words = this.base.target.sentence(example);
    words.forEach((word, at) => {
      if (this.trainedWords.count(word) > 0 || this.learned.has(word)) return;
      // One word more than the reach tells whether the sentence starts within it.
      const start = Math.max(at - REACH - 1, 0);
      const classes = Array.from(words.slice(start, at + 1 + REACH), (each) => this.classOf(each));
      this.learned.set(word, likeliestClass(this.ngrams, classes, at - start));
    });
  }

  tokenOf({ word }: TargetWord): number {
    return this.classOf(word);
  }

  private classOf(word: number): number {
    return (this.learned.size > 0 && this.learned.get(word)) || classIn(this.classes, word);
  }
}

/** The class that fits best at one place of a sentence of classes. */
function likeliestClass(model: NgramModel, classes: readonly number[], at: number): number {
  let before = at > REACH ? model.empty : model.start;
  for (const each of classes.slice(Math.max(at - REACH, 0), at)) {
    model.score(before, each);
    before = model.next;
  }
  const after = [...classes.slice(at + 1, at + 1 + REACH), END].slice(0, REACH);
  let best = classes[at];
  let most = -Infinity;
  for (let candidate = END + 1; model.count(candidate) > 0; candidate++) {
    let score = model.score(before, candidate);
    for (const each of after) score += model.score(model.next, each);
    if (score > most) [best, most] = [candidate, score];
  }
  return best;
}
