import { sharedArray } from '../../base/arrays.ts';
import type { PairCounts, PairCountsData } from '../../base/pair-counts.ts';
import { mix } from '../../base/random.ts';
import { Familiarity } from '../../corpus/familiarity.ts';
import type { Sentences } from '../../corpus/sentences.ts';
import type { Jumps } from './jumps.ts';
import type { Side, WordTraits } from './words.ts';

const BITS_PER_PAIR = 16;
/** More occurrences than this make no difference to the aligner. */
const AMPLE = 100_000;

/** One language's half of the training text. */
export interface Text {
  sentences: Sentences;
  traits: WordTraits;
}

/** What one language's text says before anything is aligned. */
export interface Census {
  tokens: number;
  wordOccurrences: Float32Array;
  stemOccurrences: Float32Array;
  /** For each stem, its chance of being a translation never seen before. */
  novelty: Float32Array;
  /** For each word: see `companyOf`. */
  company: Int32Array;
  /** For each stem, its row in the tables of jumps. */
  jumpClasses: Uint16Array;
}

/** Expected link counts of words or of stems. Both directions share them, as they count agreed links. */
export interface Level {
  pairs: PairCountsData;
  /** Each unit's links in all. */
  linked: Float32Array[];
}

/** The parameters of both directions. Lists hold the source's, then the target's. */
export interface Model {
  censuses: Census[];
  words: Level;
  stems: Level;
  stemFilter: PairFilter;
  /**
   * For generating the source, then the target. Model 1 has none. Pairs of rare words have their own, since nothing says
   * that they are ordered like the others.
   */
  jumps?: Record<'usual' | 'scant', Jumps[]>;
}

/** How well the training text knows the words of a pair: as well as it knows those of either side. */
export function familiarityOf(censuses: readonly Census[], sides: readonly Side[]): Familiarity {
  let most = 0;
  sides.forEach(({ tokens, traits }, side) => {
    const { wordOccurrences } = censuses[side];
    let sum = 0;
    for (let at = 0; at < tokens.length && sum < AMPLE; at++) {
      const token = tokens[at];
      if (traits.mark[token] === 0 && tokens.indexOf(token) === at)
        sum += Math.max(1, wordOccurrences[traits.word[token]]);
    }
    most = Math.max(most, sum);
  });
  return new Familiarity(most);
}

/**
 * One bit for each hash of a pair, set if a table may hold the pair. It is small enough to stay in the processor's
 * cache, and most pairs of words in a sentence are no translations, so it spares most look-ups.
 */
export type PairFilter = Int32Array;

/** A unit's half of a pair's hash. `side` is 0 for the source and 1 for the target. */
export function halfKey(unit: number, side: number): number {
  return mix(2 * unit + side);
}

export function mayHold(filter: PairFilter, sourceKey: number, targetKey: number): boolean {
  const key = sourceKey ^ targetKey;
  return (filter[(key >>> 5) & (filter.length - 1)] & (1 << key)) !== 0;
}

export function filterOf(pairs: PairCounts): PairFilter {
  const keys: number[] = [];
  pairs.forEach((source, target) => {
    keys.push(halfKey(source, 0) ^ halfKey(target, 1));
  });
  const filter = sharedArray(Int32Array, 2 ** Math.ceil(Math.log2(1 + (keys.length * BITS_PER_PAIR) / 32)));
  for (const key of keys) filter[(key >>> 5) & (filter.length - 1)] |= 1 << key;
  return filter;
}
