import { PairCounts } from '../../base/pair-counts.ts';
import type { Familiarity } from '../../corpus/familiarity.ts';
import { linkSource, linkTarget } from '../bitext.ts';
import { CERTAIN, type ScoredLinks } from '../scored-links.ts';
import type { Grid } from './grid.ts';
import { WINDOW } from './jumps.ts';
import { halfKey, type Model, mayHold } from './model.ts';
import { twinsIn } from './twins.ts';
import { likeness, type Side } from './words.ts';

/** Spelling is compared only between stems with fewer occurrences than this. The others' counts speak for them. */
const RARE = 20;
/** A word's translations are smoothed toward its stem's, with the weight of this many links. */
const WORD_SMOOTHING = 10;

/** In tokens. Even new words are not taken to be all that there is. */
const LEAST_TEXT = 40;
/** A text of up to so many tokens is all taken to be like the pair. */
const ALIKE_TEXT = 400;
/** Chosen on the worked examples. */
const LEAST_CROWDING = 1.15;
/** A stem's chance of being a new translation falls with the size of the text, to about this power. */
const NOVELTY_GROWTH = 0.85;

// Each of the next three has two values: for a pair of new words and for one of common words. Others lie between.
/** How many links a stem's prior is worth. */
const STEM_SMOOTHING = [0.5, 20];
/** The prior count of two identical words. Words that are partly alike get a share of it. */
const SPELLING_COUNT = [1, 12];
/** The prior count of two twins (see `companyOf`), for each occurrence. It is less for a word that has many twins, and for
 * words that a large text has never met. */
const TWIN_COUNT = [2, 0.02];

/** A stretch of a pair: where it starts and how long it is, on each side. */
export interface Window {
  starts: number[];
  lengths: number[];
}

/** The links that a training pair had in the last iteration, which the model's counts include. */
export interface OwnLinks {
  scored: ScoredLinks;
  pair: number;
}

/** What a link adds to the counts: the product of its two posteriors (Liang, Taskar and Klein 2006). */
export function agreement({ forward, reverse }: ScoredLinks, at: number): number {
  return (forward[at] * reverse[at]) / (CERTAIN * CERTAIN);
}

/** The values that depend on one token alone, worked out once for its whole row or column of the grid. */
class Margin {
  readonly word = new Int32Array(WINDOW);
  readonly stem = new Int32Array(WINDOW);
  readonly key = new Int32Array(WINDOW);
  readonly hash = new Int32Array(WINDOW);
  readonly rare = new Uint8Array(WINDOW);
  readonly ownLinked = new Float64Array(WINDOW);
  /** As a given word: what a count of its word or its stem is worth. */
  readonly perWordCount = new Float64Array(WINDOW);
  readonly perStemCount = new Float64Array(WINDOW);
  /** As a generated word: its prior count with any stem, and p(word | stem). */
  readonly unseen = new Float64Array(WINDOW);
  readonly share = new Float64Array(WINDOW);
}

/**
 * Translation probabilities. A word's counts back off to its stem's, and those to a weak prior that favours like
 * spelling. A training pair's own counts are left out, or a rare word would only confirm the links that it had before.
 * A pair whose words are all rare keeps them, since there are no others.
 */
export class Lexicon {
  private readonly margins = [new Margin(), new Margin()];
  private readonly own = new Float64Array(WINDOW * WINDOW);
  private readonly wordPairs: PairCounts;
  private readonly stemPairs: PairCounts;
  private maturity = 1;
  private stemSmoothing = 0;
  private spellingCount = 0;
  private twinCount = 0;
  /** For each side, how much more often the pair's words occur among their like than in the whole text. */
  private readonly crowding = [1, 1];

  constructor(private readonly model: Model) {
    this.wordPairs = new PairCounts(model.words.pairs);
    this.stemPairs = new PairCounts(model.stems.pairs);
  }

  /** Sets the priors for the next pair. */
  adaptTo({ maturity, youth, tokens }: Familiarity): void {
    const between = ([young, mature]: number[]): number => young * (mature / young) ** maturity;
    this.maturity = maturity;
    this.stemSmoothing = between(STEM_SMOOTHING);
    this.spellingCount = between(SPELLING_COUNT);
    this.twinCount = between(TWIN_COUNT);
    for (const [side, census] of this.model.censuses.entries())
      this.crowding[side] =
        Math.max(LEAST_CROWDING, (census.tokens - ALIKE_TEXT) / Math.max(tokens, LEAST_TEXT)) ** youth;
  }

  /** Fills the emissions of the grids that generate the source and the target. */
  fill(grids: readonly Grid[], sides: readonly Side[], window: Window, ownLinks?: OwnLinks): void {
    this.recall(window, ownLinks);
    for (let side = 0; side < 2; side++) this.fillMargin(grids[side], side, sides[side], window);
    this.fillCells(grids, sides, window);
  }

  private recall({ starts, lengths }: Window, ownLinks?: OwnLinks): void {
    const [source, target] = this.margins;
    this.own.fill(0, 0, lengths[0] * lengths[1]);
    source.ownLinked.fill(0, 0, lengths[0]);
    target.ownLinked.fill(0, 0, lengths[1]);
    if (!ownLinks) return;
    const { scored, pair } = ownLinks;
    for (let at = scored.starts[pair]; at < scored.starts[pair + 1]; at++) {
      const i = linkSource(scored.links[at]) - starts[0];
      const j = linkTarget(scored.links[at]) - starts[1];
      if (i < 0 || j < 0 || i >= lengths[0] || j >= lengths[1]) continue;
      const count = this.maturity * agreement(scored, at);
      this.own[i * lengths[1] + j] = count;
      source.ownLinked[i] += count;
      target.ownLinked[j] += count;
    }
  }

  private fillMargin(grid: Grid, side: number, { tokens, traits }: Side, { starts, lengths }: Window): void {
    const { stemSmoothing } = this;
    const margin = this.margins[side];
    const crowding = this.crowding[side];
    const census = this.model.censuses[side];
    const wordLinks = this.model.words.linked[side];
    const stemLinks = this.model.stems.linked[side];
    grid.generated = lengths[side];
    grid.given = lengths[1 - side];
    for (let at = 0; at < lengths[side]; at++) {
      const token = tokens[starts[side] + at];
      const word = traits.word[token];
      const stem = traits.stem[token];
      const own = margin.ownLinked[at];
      const occurrences = Math.max(1, census.wordOccurrences[word]);
      margin.word[at] = word;
      margin.stem[at] = stem;
      margin.key[at] = halfKey(stem, side);
      margin.hash[at] = traits.hash[token];
      margin.rare[at] = census.stemOccurrences[stem] < RARE ? 1 : 0;
      margin.perWordCount[at] = 1 / (Math.max(0, wordLinks[word] - own) + WORD_SMOOTHING);
      margin.perStemCount[at] =
        (WORD_SMOOTHING * margin.perWordCount[at]) / (Math.max(0, stemLinks[stem] - own) + stemSmoothing);
      margin.share[at] = occurrences / Math.max(1, census.stemOccurrences[stem]);
      margin.unseen[at] = stemSmoothing * census.novelty[stem] * margin.share[at] * crowding ** NOVELTY_GROWTH;
      grid.nullEmission[at] = (crowding * occurrences) / (census.tokens + 1);
      grid.classes[at] = census.jumpClasses[stem];
      grid.occurrences[at] = occurrences;
      grid.company[at] = census.company[word];
      grid.marks[at] = traits.mark[token];
    }
  }

  private fillCells(grids: readonly Grid[], sides: readonly Side[], { starts, lengths }: Window): void {
    const [source, target] = this.margins;
    const [rows, columns] = lengths;
    const { own, wordPairs, stemPairs } = this;
    const { stemFilter } = this.model;
    const { key, hash, rare, perStemCount, unseen } = target;
    const { company } = grids[1];
    const toSource = grids[0].emission;
    const toTarget = grids[1].emission;
    for (let i = 0; i < rows; i++) {
      const rowCompany = grids[0].company[i];
      const rowKey = source.key[i];
      const rowHash = source.hash[i];
      const rowRare = source.rare[i];
      const rowPerCount = source.perStemCount[i];
      const rowUnseen = source.unseen[i];
      let rowTwinCount = 0;
      for (let j = 0; j < columns; j++) {
        let forward = unseen[j] * rowPerCount;
        let reverse = rowUnseen * perStemCount[j];
        const twins = rowCompany === company[j];
        const counted = mayHold(stemFilter, rowKey, key[j]);
        if (counted || twins || rowHash === hash[j] || rowRare & rare[j]) {
          let stemCount = 0;
          if (counted) {
            stemCount = Math.max(0, stemPairs.get(source.stem[i], target.stem[j]) - own[i * columns + j]);
            const wordCount = Math.max(0, wordPairs.get(source.word[i], target.word[j]) - own[i * columns + j]);
            forward += wordCount * source.perWordCount[i];
            reverse += wordCount * target.perWordCount[j];
          }
          if (rowHash === hash[j]) stemCount += this.spellingCount;
          else if (rowRare & rare[j])
            stemCount += this.spellingCount * spelledAlike(sides, starts[0] + i, starts[1] + j);
          if (twins) {
            rowTwinCount ||=
              ((rowCompany === 0 ? this.crowding[1] ** -2 : 1) * this.twinCount * grids[0].occurrences[i]) /
              Math.sqrt(twinsIn(grids[1], rowCompany));
            stemCount += rowTwinCount;
          }
          forward += stemCount * rowPerCount * target.share[j];
          reverse += stemCount * perStemCount[j] * source.share[i];
        }
        toTarget[j * rows + i] = forward;
        toSource[i * columns + j] = reverse;
      }
    }
  }
}

function spelledAlike(sides: readonly Side[], i: number, j: number): number {
  return likeness(sides[0].traits.letters, sides[0].tokens[i], sides[1].traits.letters, sides[1].tokens[j]);
}
