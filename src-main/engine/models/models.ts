import { Aligner, type AlignerData } from '../alignment/aligner.ts';
import { type Alignments, packLink } from '../alignment/bitext.ts';
import { Dictionary, type DictionaryData } from '../alignment/dictionary.ts';
import { ExampleLinks, settleLinks } from '../alignment/example-links.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { FuzzyIndex } from '../corpus/fuzzy/fuzzy-index.ts';
import { youthOf } from '../corpus/maturity.ts';
import type { Side } from '../corpus/side.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import type { TargetWord } from '../decoding/option.ts';
import { BilingualTokens } from '../lm/bilingual.ts';
import { endingToken } from '../lm/endings.ts';
import { likeliestClass } from '../lm/likeliest-class.ts';
import { type NgramData, NgramModel } from '../lm/ngram-model.ts';
import { RecentNgrams } from '../lm/recent-ngrams.ts';
import { StemIndex } from '../text/stems.ts';
import type { TunedWeights } from '../translator/systems.ts';
import { Categories } from './categories/categories.ts';
import type { CategoryData } from './categories/induction.ts';
import type { ChannelData } from './channel.ts';
import { PhraseTable } from './phrases/phrase-table.ts';
import { Analogy } from './seams/analogy.ts';
import { Seams } from './seams/seams.ts';

/** The rarity of a word that one example in thirty has. In a tiny memory, where no word is so rare, less will do. */
const CONTENT_RARITY = 3.4;

/** All that training derives from an index, as plain data. */
export interface ModelData {
  aligner: AlignerData;
  alignments: Alignments;
  dictionary: DictionaryData;
  /** The words that only the extra target-language text has. Their ids follow those of the index's target words. */
  extraWords: string[];
  language: NgramData;
  /** By word id. The last entry is for any word beyond them. */
  sourceClasses: Int32Array;
  targetClasses: Int32Array;
  classLanguage: NgramData;
  endings: string[];
  endingLanguage: NgramData;
  bilingualSlots: Int32Array;
  bilingualLanguage: NgramData;
  /** Only the `channel` engine needs it, so the host adds it on demand. */
  channel?: ChannelData;
  categories: CategoryData;
  /** The weights that training tuned, for the host to keep. They count once they are given to `Engine.setWeights`. */
  weights?: TunedWeights;
}

/** The trained models, ready for use beside the examples that they were trained on and those added since. */
export class Models {
  /** Of the trained examples: see `youthOf`. */
  readonly youth: number;
  readonly links: ExampleLinks;
  readonly dictionary: Dictionary;
  readonly phrases: PhraseTable;
  readonly language: NgramModel;
  readonly recent: RecentNgrams;
  readonly classLanguage: NgramModel;
  readonly endingLanguage: NgramModel;
  readonly bilingualTokens: BilingualTokens;
  readonly bilingualLanguage: NgramModel;
  readonly seams: Seams;
  readonly analogy: Analogy;
  readonly categories: Categories;
  /** Over the source vocabulary. */
  readonly stems: StemIndex;
  private readonly endings: Vocabulary;
  private readonly endingTokens: number[];
  private aligner?: Aligner;
  /** The classes of the target words that came after training. */
  private readonly newClasses = new Map<number, number>();
  private readonly rarities: Float32Array;
  private readonly greatestRarity: number;

  /** `base` must not have been added to yet. */
  constructor(
    readonly base: ExampleBase,
    readonly fuzzy: FuzzyIndex,
    readonly data: ModelData,
  ) {
    for (const word of data.extraWords) base.target.addWord(word);
    this.youth = youthOf(base.target.starts[base.frozenCount]);
    this.links = new ExampleLinks(data.alignments);
    this.dictionary = new Dictionary(data.dictionary);
    this.phrases = new PhraseTable(base, this.links);
    this.language = new NgramModel(data.language);
    this.recent = new RecentNgrams(base);
    this.classLanguage = new NgramModel(data.classLanguage);
    this.endings = new Vocabulary(data.endings);
    this.endingTokens = base.target.vocabulary.words.map((key) => endingToken(key, this.endings));
    this.endingLanguage = new NgramModel(data.endingLanguage);
    this.bilingualTokens = new BilingualTokens(data.bilingualSlots);
    this.bilingualLanguage = new NgramModel(data.bilingualLanguage);
    this.seams = new Seams(this);
    this.analogy = new Analogy(this);
    this.categories = new Categories(base, data.categories);
    this.stems = new StemIndex(base.source.vocabulary.words);
    const rarity = (count: number): number => Math.log(1 + (base.count + 1) / (count + 1));
    this.rarities = Float32Array.from(base.source.vocabulary.words, (_, word) =>
      rarity(base.source.suffixes.find([word]).count),
    );
    this.greatestRarity = rarity(1);
  }

  /** Links the words of the example that was last added to the base. */
  learn(index: number): void {
    this.aligner ??= new Aligner(this.data.aligner);
    this.links.append(alignExample(this.base, index, this.aligner));
    const words = this.base.target.sentence(index);
    words.forEach((word, at) => {
      if (this.language.count(word) > 0 || this.newClasses.has(word)) return;
      this.newClasses.set(
        word,
        likeliestClass(
          this.classLanguage,
          Array.from(words, (each) => this.classOf(each)),
          at,
        ),
      );
    });
  }

  classOf(targetWord: number): number {
    return (
      (this.newClasses.size > 0 && this.newClasses.get(targetWord)) || classIn(this.data.targetClasses, targetWord)
    );
  }

  endingOf({ word, text }: TargetWord): number {
    const known = word >= 0 && word < this.endingTokens.length;
    return known
      ? this.endingTokens[word]
      : endingToken(text?.toLowerCase() ?? this.base.target.vocabulary.words[word], this.endings);
  }

  sourceClassOf(sourceWord: number): number {
    return classIn(this.data.sourceClasses, sourceWord);
  }

  /** How far a source word is one of content rather than of grammar, from 0 to 1, going by its rarity. */
  contentOf(word: number): number {
    return Math.min(this.rarityOf(word) / Math.min(CONTENT_RARITY, 0.75 * this.greatestRarity), 1) ** 2;
  }

  /** A source word's inverse document frequency. */
  rarityOf(word: number): number {
    return word >= 0 && word < this.rarities.length ? this.rarities[word] : this.greatestRarity;
  }
}

/** The packed links of an example that the aligner was not trained on: the user's, if they have corrected them. */
export function alignExample(base: ExampleBase, index: number, aligner: Aligner): number[] {
  const keys = (side: Side): string[] => Array.from(side.sentence(index), (word) => side.vocabulary.words[word]);
  const corrected = base.corrections.get(index);
  const links = (corrected ?? aligner.align(keys(base.source), keys(base.target))).map(([source, target]) =>
    packLink(source, target),
  );
  return corrected ? links.sort((a, b) => a - b) : settleLinks(base, index, links);
}

function classIn(classes: Int32Array, word: number): number {
  return classes[word >= 0 && word < classes.length ? word : classes.length - 1];
}
