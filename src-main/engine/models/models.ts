import { bitextOf } from '../alignment/bitext.ts';
import { Dictionary, type DictionaryData } from '../alignment/dictionary.ts';
import { inTurns, type Runner } from '../base/runner.ts';
import { type BaseData, type ExampleBase, lentCountOf } from '../corpus/example-base.ts';
import type { FuzzyIndex } from '../corpus/fuzzy/fuzzy-index.ts';
import type { NegationData } from '../corpus/negations.ts';
import { Categories } from './categories/categories.ts';
import type { CategoryData } from './categories/induction.ts';
import { Channel, type ChannelData } from './channel.ts';
import { Corrections } from './corrections/corrections.ts';
import { GeneralDictionary, type GeneralDictionaryData } from './general-dictionary.ts';
import { Inflector } from './inflector.ts';
import { type LinkData, WordLinks } from './links.ts';
import type { Meaning } from './meaning.ts';
import { BilingualModel, type BilingualModelData } from './ngrams/bilingual.ts';
import { ClassModel, type ClassModelData } from './ngrams/classes.ts';
import { EndingModel, type EndingModelData } from './ngrams/endings.ts';
import { WordModel, type WordModelData } from './ngrams/words.ts';
import { Paradigms } from './paradigms.ts';
import { PhraseTable } from './phrases/phrase-table.ts';
import type { NeuralScorer } from './scorer.ts';
import type { AlternationData } from './seams/alternations.ts';
import { Analogy } from './seams/analogy.ts';
import { Seams } from './seams/seams.ts';
import { Soundness } from './soundness.ts';
import { SourceWords } from './source-words.ts';
import { TrainingSet } from './training-set.ts';

/** All that training derives from an index, as plain data. */
export interface ModelData extends LinkData {
  dictionary: DictionaryData;
  soundness: Int8Array;
  words: WordModelData;
  classes: ClassModelData;
  endings: EndingModelData;
  bilingual: BilingualModelData;
  sourceClasses: Int32Array;
  categories: CategoryData;
  /** It is slow to train and only the `channel` engine needs it, so the host adds it when that is asked for. */
  channel?: ChannelData;
  /** Absent unless the user has imported a dictionary. */
  general?: GeneralDictionaryData;
  /** See `Paradigms.speltForms`. Absent without a spelling dictionary. */
  spelt?: string[];
  /** These only spare the first translations some work. A model that is made for a trial does without them. */
  negations?: NegationData;
  alternations?: AlternationData;
}

/** Estimates every model that follows from the examples and their links, but for those that are `kept`. */
export async function estimateModels(
  base: BaseData,
  { aligner, alignments }: LinkData,
  extraText: readonly string[],
  runner: Runner,
  kept: Partial<ModelData> = {},
): Promise<ModelData> {
  const set = new TrainingSet(bitextOf(base), alignments, extraText, runner, lentCountOf(base));
  // Those that need the most memory come first, while the others' results take up none.
  const [bilingual, categories, words, classes, endings, sourceClasses] = await inTurns(runner, [
    async () => kept.bilingual ?? BilingualModel.train(set),
    async () => kept.categories ?? Categories.train(set),
    async () => kept.words ?? WordModel.train(set),
    async () => kept.classes ?? ClassModel.train(set),
    async () => kept.endings ?? EndingModel.train(set),
    async () => kept.sourceClasses ?? SourceWords.train(set),
  ]);
  const { dictionary, soundness } =
    kept.dictionary && kept.soundness
      ? { dictionary: kept.dictionary, soundness: kept.soundness }
      : Soundness.train(base, alignments);
  return { aligner, alignments, dictionary, soundness, words, classes, endings, bilingual, sourceClasses, categories };
}

/**
 * The trained models, opened beside the examples that they were trained on and those added since. Each model's class
 * trains it (`train`), opens its plain data (the constructor) and, if it can be, is taught a new example (`learn`).
 */
export class Models {
  readonly links: WordLinks;
  readonly dictionary: Dictionary;
  readonly words: WordModel;
  readonly classes: ClassModel;
  readonly endings: EndingModel;
  readonly bilingual: BilingualModel;
  readonly sourceWords: SourceWords;
  readonly categories: Categories;
  readonly channel?: Channel;
  readonly general?: GeneralDictionary;
  /** These are not trained. They read the examples and the models above as they are asked. */
  readonly soundness: Soundness;
  readonly phrases: PhraseTable;
  readonly seams: Seams;
  readonly analogy: Analogy;
  readonly inflector: Inflector;
  readonly paradigms: Paradigms;
  readonly corrections: Corrections;
  /** Absent while weights are tuned, so that no gain in BLEU can lower the price of a change of meaning. */
  meaning?: Meaning;
  /** Absent until it has been trained and found to help. */
  scorer?: NeuralScorer;

  /** `base` must not have been added to yet. */
  constructor(
    readonly base: ExampleBase,
    readonly fuzzy: FuzzyIndex,
    readonly data: ModelData,
  ) {
    this.links = new WordLinks(base, data);
    this.dictionary = new Dictionary(data.dictionary);
    this.words = new WordModel(base, data.words);
    this.classes = new ClassModel(base, data.classes, this.words.ngrams);
    this.endings = new EndingModel(base, data.endings);
    this.bilingual = new BilingualModel(data.bilingual);
    this.sourceWords = new SourceWords(base, data.sourceClasses);
    this.categories = new Categories(base, data.categories);
    this.channel = data.channel && new Channel(data.channel);
    this.general = data.general && new GeneralDictionary(data.general);
    this.soundness = new Soundness(base, this.links, this.dictionary, data.soundness);
    this.phrases = new PhraseTable(base, this.links, this.soundness);
    this.seams = new Seams(base, this.links, this.words.ngrams, data.alternations);
    this.analogy = new Analogy(base, this.words.ngrams);
    this.inflector = new Inflector(base, this.links, this.phrases);
    this.paradigms = new Paradigms(base, this.dictionary, data.spelt);
    this.corrections = new Corrections(base, this.links, this.sourceWords.stems);
  }

  /** Teaches the models the example that was last added to the base. */
  learn(example: number): void {
    this.links.learn(example);
    this.classes.learn(example);
  }
}
