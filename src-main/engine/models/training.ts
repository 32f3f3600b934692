import { plainSegment } from '../../../src-shared/segment.ts';
import type { AlignerData } from '../alignment/aligner.ts';
import type { Alignments, Bitext } from '../alignment/bitext.ts';
import { buildDictionary } from '../alignment/dictionary.ts';
import { clusterWordsTask } from '../alignment/word-classes.ts';
import { sharedCopy } from '../base/arrays.ts';
import { inTurns, type Runner } from '../base/runner.ts';
import type { BaseData } from '../corpus/example-base.ts';
import { type Sentences, SentencesBuilder, sentenceAt, sentenceCount, thinned } from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { bilingualText } from '../lm/bilingual.ts';
import { endingText } from '../lm/endings.ts';
import { estimateNgramsTask } from '../lm/kneser-ney.ts';
import type { NgramData } from '../lm/ngram-model.ts';
import { tokenise } from '../text/tokens.ts';
import { induceCategoriesTask } from './categories/induction.ts';
import type { ModelData } from './models.ts';

const ORDERS = { words: 5, classes: 7, endings: 5, bilingual: 4 };
/** Two clusterings and four n-gram models. */
const STEPS = 6;
/** A small text gets fewer classes, or each would be little more than one word. */
const TARGET_CLASSES = 200;
const SOURCE_CLASSES = 50;
/** In a text of more words than this, n-grams of three words and more are dropped if they were seen only once. */
const PRUNE_ABOVE = 8_000_000;
/** Classes and endings are few, so their models are estimated from about this many words at most. */
const MOST_COARSE_TEXT = 8_000_000;

export function bitextOf({ source, target }: BaseData): Bitext {
  return {
    source: sentencesOf(source),
    target: sentencesOf(target),
    sourceWords: source.keys,
    targetWords: target.keys,
  };
}

function sentencesOf({ words, starts }: Sentences): Sentences {
  return { words, starts };
}

/** Estimates every model that follows from the examples and their links. */
export async function estimateModels(
  base: BaseData,
  aligner: AlignerData,
  alignments: Alignments,
  extraText: readonly string[],
  runner: Runner,
): Promise<ModelData> {
  const bitext = bitextOf(base);
  const vocabulary = new Vocabulary(bitext.targetWords);
  const text = withExtraText(bitext.target, extraText, vocabulary);
  let done = 0;
  const counted = async <Result>(work: Promise<Result>): Promise<Result> => {
    const result = await work;
    runner.report({ stage: 'Language models', done: ++done, total: STEPS });
    return result;
  };
  const ngrams = (sentences: Sentences, order: number, vocabularySize: number): Promise<NgramData> =>
    counted(
      runner.run(estimateNgramsTask, {
        sentences,
        order,
        vocabularySize,
        pruneFrom: text.words.length > PRUNE_ABOVE ? 3 : undefined,
      }),
    );
  // One id more than the vocabulary has is clustered, to stand for unknown words.
  const classes = (sentences: Sentences, size: number, most: number): Promise<Int32Array> =>
    counted(
      runner.run(clusterWordsTask, {
        sentences,
        vocabularySize: size + 1,
        classCount: Math.min(most, 2 + Math.ceil(Math.sqrt(sentences.words.length) / 2)),
      }),
    );
  const classModel = async (): Promise<Pick<ModelData, 'targetClasses' | 'classLanguage'>> => {
    const targetClasses = await classes(text, vocabulary.size, TARGET_CLASSES);
    const sample = thinned(text, MOST_COARSE_TEXT);
    const words = sharedCopy(sample.words.map((word) => targetClasses[word]));
    return {
      targetClasses,
      classLanguage: await ngrams({ words, starts: sample.starts }, ORDERS.classes, TARGET_CLASSES),
    };
  };
  const endingModel = async (): Promise<Pick<ModelData, 'endings' | 'endingLanguage'>> => {
    const { sentences, tokens } = endingText(thinned(text, MOST_COARSE_TEXT), vocabulary.words);
    return { endings: tokens, endingLanguage: await ngrams(sentences, ORDERS.endings, tokens.length) };
  };
  const bilingualModel = async (): Promise<Pick<ModelData, 'bilingualSlots' | 'bilingualLanguage'>> => {
    const { sentences, slots, vocabularySize } = bilingualText(bitext.source, bitext.target, alignments);
    return { bilingualSlots: slots, bilingualLanguage: await ngrams(sentences, ORDERS.bilingual, vocabularySize) };
  };

  runner.report({ stage: 'Language models', done, total: STEPS });
  // Those that need the most memory come first, while the others' results take up none.
  const [bilingualParts, categories, language, classParts, endingParts, sourceClasses] = await inTurns(runner, [
    bilingualModel,
    () => runner.run(induceCategoriesTask, { bitext, alignments }),
    () => ngrams(text, ORDERS.words, vocabulary.size),
    classModel,
    endingModel,
    () => classes(bitext.source, bitext.sourceWords.length, SOURCE_CLASSES),
  ]);
  const extraWords = vocabulary.words.slice(bitext.targetWords.length);
  return {
    aligner,
    alignments,
    dictionary: buildDictionary(bitext, alignments),
    extraWords,
    language,
    sourceClasses,
    categories,
    ...classParts,
    ...endingParts,
    ...bilingualParts,
  };
}

function withExtraText(targets: Sentences, lines: readonly string[], vocabulary: Vocabulary): Sentences {
  if (lines.length === 0) return targets;
  const builder = new SentencesBuilder();
  for (let index = 0; index < sentenceCount(targets); index++) builder.add(sentenceAt(targets, index));
  for (const line of lines) builder.add(tokenise(plainSegment(line)).map(({ key }) => vocabulary.add(key)));
  return builder.build();
}
