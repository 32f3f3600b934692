import type { ExampleBase } from '../corpus/example-base.ts';
import { StemIndex } from '../text/word-forms.ts';
import { classIn, type TrainingSet } from './training-set.ts';

const MOST_CLASSES = 50;
/** The rarity of a word that one example in thirty has. In a tiny memory, where no word is so rare, less will do. */
const CONTENT_RARITY = 3.4;

/** What is known of each source word: its class, its rarity and its other forms. A word that is new counts as the rarest. */
export class SourceWords {
  readonly stems: StemIndex;
  private readonly rarities: Float32Array;
  private readonly greatestRarity: number;

  static train(set: TrainingSet): Promise<Int32Array> {
    return set.clusterWords(set.bitext.source, set.bitext.sourceWords.length, MOST_CLASSES);
  }

  constructor(
    { source, count: examples }: ExampleBase,
    private readonly classes: Int32Array,
  ) {
    const rarity = (count: number): number => Math.log(1 + (examples + 1) / (count + 1));
    this.stems = new StemIndex(source.vocabulary.words);
    this.rarities = Float32Array.from(source.vocabulary.words, (_, word) => rarity(source.suffixes.find([word]).count));
    this.greatestRarity = rarity(1);
  }

  classOf(word: number): number {
    return classIn(this.classes, word);
  }

  /** A word's inverse document frequency. */
  rarityOf(word: number): number {
    return word >= 0 && word < this.rarities.length ? this.rarities[word] : this.greatestRarity;
  }

  /** How far a word is one of content rather than of grammar, from 0 to 1, going by its rarity. */
  contentOf(word: number): number {
    return Math.min(this.rarityOf(word) / Math.min(CONTENT_RARITY, 0.75 * this.greatestRarity), 1) ** 2;
  }
}
