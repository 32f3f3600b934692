import type { Origin } from '../../../src-shared/suggestion.ts';

/** A word of a translation, before its case and spacing are chosen. */
export interface TargetWord {
  /** Its id in the target vocabulary, or `UNKNOWN`. */
  readonly word: number;
  /** The input positions of the words that it translates, in rising order. */
  readonly sources: readonly number[];
  /** Its spelling, when that comes from the input or a term and not from the examples. */
  readonly text?: string;
  /** A term's word brings its key, which the vocabulary may lack, and the space before it within the term. */
  readonly key?: string;
  readonly space?: string;
}

/** A place in the examples' sources. */
export interface Occurrence {
  readonly example: number;
  /** The position of the fragment's first word among all source words. */
  readonly position: number;
}

/** What the examples say for one translation of a source fragment. */
export interface Support {
  /** The sampled occurrences that are translated this way. */
  readonly occurrences: readonly Occurrence[];
  /** For each of them, the position of the translation's first word among all target words. */
  readonly targetPositions: readonly number[];
  /** The sampled occurrences that have any translation of their own. Shared by all translations of the fragment. */
  readonly rivals: readonly Occurrence[];
  /** How many occurrences were sampled, and how many each of them stands for. */
  readonly sampled: number;
  readonly scale: number;
  /** How often the translation occurs in the examples' targets. */
  readonly targetCount: number;
  /** How many occurrences had each `Orientation` toward what comes before, and then toward what comes after. */
  readonly orientations: readonly number[];
}

/** The support for an option that no example is behind. */
export const NO_SUPPORT: Support = {
  occurrences: [],
  targetPositions: [],
  rivals: [],
  sampled: 0,
  scale: 1,
  targetCount: 0,
  orientations: [0, 0, 0, 0, 0, 0],
};

export type OptionKind =
  /** A contiguous fragment of the examples. */
  | 'phrase'
  /** A single word's linked words, where no example translates it on its own. */
  | 'gloss'
  /** The translation of another word with the same stem. */
  | 'stem'
  /** A fuzzy match's frame, with what differs replaced. */
  | 'repair'
  /** A fragment with a gap, with the gap filled. */
  | 'gapped'
  /** A fragment with members of categories in the place of others. */
  | 'template'
  | 'term'
  | 'copy';

/** One way to translate a run of input words. */
export interface Option {
  /** Numbers the options of one input from 0, so that features can keep what they know of each in a list. */
  readonly id: number;
  readonly kind: OptionKind;
  readonly start: number;
  readonly end: number;
  /** The whole translation, the fillers' words included. */
  readonly words: readonly TargetWord[];
  /** The words that the option brings itself, and the input positions that it answers for itself. */
  readonly ownWords: readonly TargetWord[];
  readonly ownSources: readonly number[];
  readonly support: Support;
  /** The options that fill its holes. */
  readonly fillers: readonly Option[];
  /** Set where it stands as a member of a category: which, and from 0 to 1 how surely it belongs. */
  readonly category?: number;
  readonly fit?: number;
  /** The weighted sum of the features that need no context, the fillers' included. */
  score: number;
  /** `score`, plus a guess at the features that do need context. */
  estimate: number;
}

/** A stretch of a translation that has one origin. */
export interface Piece {
  words: readonly TargetWord[];
  /** Input positions. */
  sources: readonly number[];
  origin: Origin;
  /** Example indexes, the most similar first. */
  examples: readonly number[];
  confidence: number;
  /** What the confidence was judged by, for calibration. */
  clues?: Float64Array;
  unknown?: true;
  category?: number;
  /** Its words that were chosen anew at a seam: the form that they replace, and the offset of the word that called for it. */
  mends?: ReadonlyMap<TargetWord, { was: string; because: 1 | -1 }>;
}

/** The whole numbers from `start` up to `end`. */
export function positions(start: number, end: number): number[] {
  const all: number[] = [];
  for (let position = start; position < end; position++) all.push(position);
  return all;
}
