import { plainSegment } from '../../../src-shared/segment.ts';
import type { Alignments, Bitext } from '../alignment/bitext.ts';
import { clusterWordsTask } from '../alignment/word-classes.ts';
import { positions } from '../base/arrays.ts';
import type { Runner } from '../base/runner.ts';
import {
  packSentences,
  type Sentences,
  SentencesBuilder,
  sentenceAt,
  sentenceCount,
  thinned,
} from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { estimateNgramsTask } from '../lm/kneser-ney.ts';
import type { NgramData } from '../lm/ngram-model.ts';
import { tokenise } from '../text/tokens.ts';

/** In a text of more words than this, n-grams of three words and more are dropped if they were seen only once. */
const PRUNE_ABOVE = 8_000_000;
/** Classes and endings are few, so their models are estimated from about this many words at most. */
const MOST_COARSE_TEXT = 8_000_000;
/** Progress counts the long tasks: two clusterings and four n-gram models. */
const STEPS = 6;

/** The linked examples and the extra text that the models are estimated from, with the tasks that several of them run. */
export class TrainingSet {
  /** The examples' target words, and then those that only the extra text has. */
  readonly vocabulary: Vocabulary;
  /** The examples' targets, and then the extra text. */
  readonly text: Sentences;
  private done = 0;

  constructor(
    readonly bitext: Bitext,
    readonly alignments: Alignments,
    extraText: readonly string[],
    readonly runner: Runner,
    private readonly lentCount = 0,
  ) {
    this.vocabulary = new Vocabulary(bitext.targetWords);
    this.text = withExtraText(bitext.target, extraText, this.vocabulary);
    this.report();
  }

  /** `text` without what references have lent. Undefined if they have lent nothing, or there is nothing else. */
  ownText(): Sentences | undefined {
    const { text, lentCount } = this;
    if (lentCount === 0 || lentCount === sentenceCount(text)) return undefined;
    return packSentences(positions(lentCount, sentenceCount(text)).map((index) => sentenceAt(text, index)));
  }

  /** Enough of `text` for a model of few different tokens. */
  coarseText(): Sentences {
    return thinned(this.text, MOST_COARSE_TEXT);
  }

  estimateNgrams(sentences: Sentences, order: number, vocabularySize: number): Promise<NgramData> {
    const pruneFrom = this.text.words.length > PRUNE_ABOVE ? 3 : undefined;
    return this.step(this.runner.run(estimateNgramsTask, { sentences, order, vocabularySize, pruneFrom }));
  }

  /**
   * The class of each of `size` word ids, and one more entry for all unknown words. A small text gets fewer than `most`
   * classes, or each would be little more than one word.
   */
  clusterWords(sentences: Sentences, size: number, most: number): Promise<Int32Array> {
    const classCount = Math.min(most, 2 + Math.ceil(Math.sqrt(sentences.words.length) / 2));
    return this.step(this.runner.run(clusterWordsTask, { sentences, vocabularySize: size + 1, classCount }));
  }

  private async step<Result>(task: Promise<Result>): Promise<Result> {
    const result = await task;
    this.done++;
    this.report();
    return result;
  }

  private report(): void {
    this.runner.report({ stage: 'Language models', done: Math.min(this.done, STEPS), total: STEPS });
  }
}

/** A word's class in a result of `clusterWords`. */
export function classIn(classes: Int32Array, word: number): number {
  return classes[word >= 0 && word < classes.length ? word : classes.length - 1];
}

function withExtraText(targets: Sentences, lines: readonly string[], vocabulary: Vocabulary): Sentences {
  if (lines.length === 0) return targets;
  const builder = new SentencesBuilder();
  for (let index = 0; index < sentenceCount(targets); index++) builder.add(sentenceAt(targets, index));
  for (const line of lines) builder.add(tokenise(plainSegment(line)).map(({ key }) => vocabulary.add(key)));
  return builder.build();
}
