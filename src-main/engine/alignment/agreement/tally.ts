import { sharedArray, sharedCopy, withRoom } from '../../base/arrays.ts';
import { PairCounts } from '../../base/pair-counts.ts';
import { type Sentences, sentenceAt, sentenceCount } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { linkSource, linkTarget } from '../bitext.ts';
import { CERTAIN, type ScoredLinks } from '../scored-links.ts';
import { JumpCounts, type Jumps, jumpClasses } from './jumps.ts';
import { agreement } from './lexicon.ts';
import { type Census, familiarityOf, filterOf, type Level, type Model, type Text } from './model.ts';
import { companyOf } from './twins.ts';
import { frequenciesOf, type KnownWords, learnStems, WordReader } from './words.ts';

/** A link that adds less is not counted. */
const LEAST_AGREEMENT = 0.005;
/** A pair is pruned under this count, or under this share of its rarer unit's links. */
const LEAST_COUNT = 0.02;
const LEAST_SHARE = 0.0002;

/** One language of a bitext, made ready for training. */
export interface Language {
  known: KnownWords;
  text: Text;
  census: Census;
  /** This side of each term, as word ids. */
  terms: number[][];
}

/** The terms may bring words that the sentences lack. */
export function prepareLanguage(
  sentences: Sentences,
  spellings: readonly string[],
  phrases: readonly (readonly string[])[],
): Language {
  const vocabulary = new Vocabulary(spellings);
  const terms = phrases.map((phrase) => phrase.map((word) => vocabulary.add(word)));
  const wordOccurrences = frequenciesOf(sentences, vocabulary.size);
  const known = learnStems(vocabulary.words, wordOccurrences);
  const traits = new WordReader(known).traits(known.words);
  const stemOccurrences = sharedArray(Float32Array, known.stems.length);
  for (const [word, count] of wordOccurrences.entries()) stemOccurrences[traits.stem[word]] += count;
  // Flatter than the stems' frequencies, since a new translation is more often a rare word than a token is.
  const weights = stemOccurrences.map((count) => Math.sqrt(Math.max(1, count)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const census = {
    tokens: sentences.words.length - sentenceCount(sentences),
    wordOccurrences,
    stemOccurrences,
    novelty: sharedCopy(weights.map((weight) => weight / total)),
    company: companyOf({ sentences, traits }),
    jumpClasses: jumpClasses(stemOccurrences),
  };
  return { known, text: { sentences, traits }, census, terms };
}

class LevelCounts {
  readonly pairs = new PairCounts();
  private readonly linked: Float64Array[];

  constructor(sizes: number[]) {
    this.linked = sizes.map((size) => new Float64Array(size));
  }

  add(source: number, target: number, count: number): void {
    this.pairs.add(source, target, count);
    this.linked[0][source] += count;
    this.linked[1][target] += count;
  }

  build(): Level {
    const pairs = this.pairs.freeze((source, target, count) => {
      const links = Math.min(this.linked[0][source], this.linked[1][target]);
      return count >= Math.max(LEAST_COUNT * Math.min(1, links), LEAST_SHARE * links);
    });
    return { pairs, linked: this.linked.map((counts) => sharedCopy(new Float32Array(counts))) };
  }
}

/** One side of the pair being counted. */
class Path {
  stems: Int32Array = new Int32Array(0);
  /** For each word, the position that it more likely than not comes from, or -1. */
  positions: Int32Array = new Int32Array(0);
  length = 0;

  reset({ sentences, traits }: Text, pair: number): void {
    const start = sentences.starts[pair];
    this.length = sentences.starts[pair + 1] - 1 - start;
    this.stems = withRoom(this.stems, this.length);
    this.positions = withRoom(this.positions, this.length);
    for (let at = 0; at < this.length; at++) {
      this.stems[at] = traits.stem[sentences.words[start + at]];
      this.positions[at] = -1;
    }
  }
}

/** The jumps of one kind of pair, in both directions. */
class Order {
  private readonly counts: JumpCounts[];
  private pairs = 0;
  private youth = 0;

  constructor(classes: Uint16Array[]) {
    this.counts = classes.map((generated, side) => new JumpCounts(classes[1 - side], generated));
  }

  add(paths: readonly Path[], youth: number, weight: number): void {
    this.pairs++;
    this.youth += youth;
    for (let side = 0; side < 2; side++) {
      const { positions, length, stems } = paths[side];
      this.counts[side].add(positions, length, paths[1 - side].stems, stems, weight);
    }
  }

  estimate(): Jumps[] {
    return this.counts.map((counts) => counts.estimate(this.youth / Math.max(1, this.pairs)));
  }
}

/** Gathers one iteration's counts from scored links, and makes the next model of them. */
export class Tally {
  readonly stems: LevelCounts;
  private readonly words: LevelCounts;
  private readonly texts: Text[];
  private readonly usual: Order;
  private readonly scant: Order;
  private readonly censuses: Census[];
  private readonly paths = [new Path(), new Path()];

  constructor(languages: readonly Language[]) {
    this.texts = languages.map(({ text }) => text);
    this.words = new LevelCounts(languages.map(({ known }) => known.words.length));
    this.stems = new LevelCounts(languages.map(({ known }) => known.stems.length));
    const classes = languages.map(({ census }) => census.jumpClasses);
    this.censuses = languages.map(({ census }) => census);
    this.usual = new Order(classes);
    this.scant = new Order(classes);
  }

  /**
   * Counts a link three times, but adds it only once to its words' totals. It can then win against word order, and the
   * words' other translations lose little.
   */
  favour(source: number, target: number, count: number): void {
    this.addLink(source, target, count);
    this.words.pairs.add(source, target, 2 * count);
    this.stems.pairs.add(this.texts[0].traits.stem[source], this.texts[1].traits.stem[target], 2 * count);
  }

  private addLink(source: number, target: number, count: number): void {
    this.words.add(source, target, count);
    this.stems.add(this.texts[0].traits.stem[source], this.texts[1].traits.stem[target], count);
  }

  /** Counts the text's pair `pair`, whose links are those of pair `index` in `scored`. */
  addPair(pair: number, scored: ScoredLinks, index: number, weight: number): void {
    const { paths, texts } = this;
    const source = texts[0].sentences;
    const target = texts[1].sentences;
    for (let side = 0; side < 2; side++) paths[side].reset(texts[side], pair);
    for (let at = scored.starts[index]; at < scored.starts[index + 1]; at++) {
      const i = linkSource(scored.links[at]);
      const j = linkTarget(scored.links[at]);
      if (scored.reverse[at] > CERTAIN / 2) paths[0].positions[i] = j;
      if (scored.forward[at] > CERTAIN / 2) paths[1].positions[j] = i;
      const agreed = agreement(scored, at);
      if (agreed < LEAST_AGREEMENT) continue;
      this.addLink(source.words[source.starts[pair] + i], target.words[target.starts[pair] + j], weight * agreed);
    }
    const sides = texts.map(({ sentences, traits }) => ({ tokens: sentenceAt(sentences, pair), traits }));
    const { isScant, youth } = familiarityOf(this.censuses, sides);
    (isScant ? this.scant : this.usual).add(paths, youth, weight);
  }

  estimateModel1(): Model {
    const stems = this.stems.build();
    const { censuses } = this;
    return { censuses, words: this.words.build(), stems, stemFilter: filterOf(new PairCounts(stems.pairs)) };
  }

  estimateHmm(): Model {
    const model = this.estimateModel1();
    return { ...model, jumps: { usual: this.usual.estimate(), scant: this.scant.estimate() } };
  }
}
