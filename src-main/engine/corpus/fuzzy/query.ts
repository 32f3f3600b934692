import type { Segment } from '../../../../src-shared/segment.ts';
import { type Token, tokenise } from '../../text/tokens.ts';
import type { ExampleBase } from '../example-base.ts';
import { countDifferences, type Layout, layoutOf } from './differences.ts';
import type { EditDistance } from './edit-distance.ts';
import { type Fingerprints, fingerprintOf } from './fingerprints.ts';
import { distanceScore, isCounted } from './match-score.ts';
import { type MatchLimits, Ranking } from './ranking.ts';

/** One search in progress: it scores the examples that it is shown, and says which are still worth showing. */
export class Query {
  /** The ids of the segment's words and placeables. */
  readonly words: Int32Array;
  readonly ranking: Ranking;
  private readonly layout: Layout;
  private readonly fingerprint: number[];

  constructor(
    private readonly base: ExampleBase,
    private readonly editDistance: EditDistance,
    private readonly fingerprints: Fingerprints,
    segment: Segment,
    limits: MatchLimits,
  ) {
    const tokens = countedTokens(segment);
    this.words = base.source.encode(tokens);
    this.layout = layoutOf(segment, tokens);
    this.fingerprint = fingerprintOf(this.layout);
    this.ranking = new Ranking(limits);
    editDistance.from(this.words);
  }

  /**
   * The fewest words, from `atLeast` up, that an example of this length and of this index or less must share with the
   * segment to be ranked. It is more than both their lengths allow if no such example can be.
   */
  wordsNeeded(length: number, index: number, atLeast = 0): number {
    const longer = Math.max(length, this.words.length);
    const shorter = Math.min(length, this.words.length);
    let shared = atLeast;
    // Each word of the longer side that is not shared takes an edit.
    while (shared <= shorter && !this.admits(longer - shared, longer, index)) shared++;
    return shared;
  }

  /** Scores an example whose counted words are `length` of `text` from `start`. */
  consider(index: number, text: Int32Array, start: number, length: number): void {
    const { base, ranking } = this;
    const distance = this.editDistance.to(text, start, start + length);
    const longer = Math.max(length, this.words.length);
    if (!this.admits(distance, longer, index) || !base.isLive(index)) return;
    let score = distanceScore(distance, longer) - base.penaltyOf(index);
    if (distance === 0) {
      const atMost = score - this.fingerprints.fewestDifferences(index, this.fingerprint);
      if (!ranking.admits(Math.max(0, atMost), 1, index)) return;
      score -= this.differencesFrom(index);
    }
    ranking.add({ index, score: Math.max(0, score), distance, likeness: likeness(distance, longer) });
  }

  private differencesFrom(index: number): number {
    const source = this.base.source.segment(index);
    const layout = layoutOf(source, countedTokens(source));
    this.fingerprints.remember(index, layout);
    return countDifferences(this.layout, layout);
  }

  private admits(distance: number, longer: number, index: number): boolean {
    return this.ranking.admits(distanceScore(distance, longer), likeness(distance, longer), index);
  }
}

function likeness(distance: number, longer: number): number {
  return distance === 0 ? 1 : (longer - distance) / longer;
}

function countedTokens(segment: Segment): Token[] {
  return tokenise(segment).filter(({ kind }) => isCounted(kind));
}
