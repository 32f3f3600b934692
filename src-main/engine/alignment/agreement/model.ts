import type { PairCountsData } from '../../base/pair-counts.ts';
import type { Sentences } from '../../corpus/sentences.ts';
import type { Jumps } from './jumps.ts';
import type { PairFilter } from './pair-filter.ts';
import type { WordTraits } from './words.ts';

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
  /** For generating the source, then the target. Model 1 has none. */
  jumps?: Jumps[];
}

/** The size of the text that a model was trained on, in target tokens. */
export function sizeOf({ censuses }: Model): number {
  return censuses[1].tokens;
}
