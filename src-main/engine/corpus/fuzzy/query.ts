import type { Segment } from '../../../../src-shared/segment.ts';
import { withRoom } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import { type Token, tokenise } from '../../text/tokens.ts';
import type { ExampleBase } from '../example-base.ts';
import { UNKNOWN } from '../vocabulary.ts';
import { countDifferences, type Layout, layoutOf } from './differences.ts';
import type { EditDistance } from './edit-distance.ts';
import { distanceScore, isCounted, readingOf, wordDistance } from './match-score.ts';

const SIZE = 4;

/**
 * One lookup in progress. It scores the examples that it is shown, and says what any further one needs to be ranked.
 */
export class Query {
  /** The ids of the segment's words and placeables. */
  readonly words: Int32Array;
  readonly ranking: Ranking;
  private readonly tokens: Token[];
  /** Whether an example may share an id with the segment and yet have another word. */
  private readonly hasHomographs: boolean;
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
    const { homographs, vocabulary, language } = base.source;
    const groups = tokens.map(({ key }) => homographs.of(key));
    this.tokens = tokens;
    this.words = Int32Array.from(groups, ([first = UNKNOWN]) => first);
    this.hasHomographs = tokens.some(
      (token, at) =>
        readingOf(token, language) !== token.key || groups[at].some((word) => vocabulary.words[word] !== token.key),
    );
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
    let distance = this.editDistance.to(text, start, start + length);
    const longer = Math.max(length, this.words.length);
    if (!this.admits(distance, longer, index) || !base.isLive(index)) return;
    if (this.hasHomographs)
      distance = wordDistance(this.tokens, countedTokens(base.source.segment(index)), base.source.language);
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

export interface FuzzyMatch {
  /** The example's index in the base. */
  index: number;
  /** The match rate in percent, less the collection's penalty. */
  score: number;
  /** The edit distance over words and placeables. */
  distance: number;
  /** 1 - distance / the longer side's count: the score before its cap, rounding and deductions, from 0 to 1. */
  likeness: number;
}

export interface MatchLimits {
  /** The lowest score to return, from 0 to 100. */
  min: number;
  /** The most matches to return. */
  top: number;
}

/** The best matches so far: by score, then by likeness, then the newer. */
class Ranking {
  private readonly matches: FuzzyMatch[] = [];
  /** The last of `top` matches, once there are so many. */
  private bar: FuzzyMatch | undefined;

  constructor(private readonly limits: MatchLimits) {}

  /** Whether such a match could be among the best. */
  admits(score: number, likeness: number, index: number): boolean {
    const { bar } = this;
    if (!bar) return score >= this.limits.min && this.limits.top > 0;
    return (score - bar.score || likeness - bar.likeness || index - bar.index) > 0;
  }

  add(match: FuzzyMatch): void {
    if (!this.admits(match.score, match.likeness, match.index)) return;
    // Some slack spares a long list from being sorted for every newcomer.
    if (this.matches.push(match) > 1.125 * this.limits.top) this.bar = this.best().at(-1);
  }

  best(): FuzzyMatch[] {
    this.matches.sort((a, b) => b.score - a.score || b.likeness - a.likeness || b.index - a.index);
    this.matches.splice(this.limits.top);
    return this.matches;
  }
}

/** A hash, never 0, for each kind of difference. Layouts whose hashes differ are sure to differ in that way. */
function fingerprintOf({ aspects, tags }: Layout): number[] {
  return [...aspects, tags.map(({ kind, partner, piece }) => [kind, partner, piece]).join()].map((aspect) => {
    let hash = 0;
    for (let at = 0; at < aspect.length; at++) hash = mix(hash + aspect.charCodeAt(at));
    return hash | 1;
  });
}

/**
 * The fingerprints of the examples that have been compared so far. Tables and lists fill a memory with thousands of
 * sources that have the same words, and a fingerprint rules out nearly all of them without reading them again.
 */
export class Fingerprints {
  private hashes: Int32Array = new Int32Array(0);

  remember(index: number, layout: Layout): void {
    this.hashes = withRoom(this.hashes, (index + 1) * SIZE);
    if (this.hashes[index * SIZE] === 0) this.hashes.set(fingerprintOf(layout), index * SIZE);
  }

  /** The example has at least this many differences from a segment with the same words and this fingerprint. */
  fewestDifferences(index: number, fingerprint: number[]): number {
    if (!this.hashes[index * SIZE]) return 0;
    let count = 0;
    for (let kind = 0; kind < SIZE; kind++) if (this.hashes[index * SIZE + kind] !== fingerprint[kind]) count++;
    return count;
  }
}
