import type { Origin, Span } from '../../../src-shared/suggestion.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { Support } from '../models/phrases/support.ts';

/** The support for an option that is no phrase pair. All have one layout, for the reason given at `targetWord`. */
export function supportOf({
  occurrences = [],
  targetPositions = [],
  rivals = [],
  sampled = 0,
  targetCount = 0,
  orientations = [0, 0, 0, 0, 0, 0],
}: Partial<Support>): Support {
  return { occurrences, targetPositions, rivals, sampled, scale: 1, targetCount, orientations };
}

/** The support for an option that no example is behind. */
export const NO_SUPPORT: Support = supportOf({});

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
  /** An entry of a general dictionary. */
  | 'dictionary'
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
  /** For an entry of a dictionary: that one's name, and the entry's place among the headword's, from 0. */
  readonly entry?: { dictionary: string; sense: number };
  /** The weighted sum of the features that need no context, the fillers' included. */
  score: number;
  /** `score`, plus a guess at the features that do need context. */
  estimate: number;
}

/** The same option as a member of a category. A spread would give it another layout. */
export function asMember(option: Option, category: number | undefined, fit: number | undefined): Option {
  const { id, kind, start, end, words, ownWords, ownSources, support, fillers, entry, score, estimate } = option;
  return { id, kind, start, end, words, ownWords, ownSources, support, fillers, category, fit, entry, score, estimate };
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
  correction?: Span['correction'];
  /** Set where that correction is a guess. */
  isGuess?: boolean;
  category?: number;
  dictionary?: string;
  /** Its words that were chosen anew at a seam: the form that they replace, and the offset of the word that called for it. */
  mends?: ReadonlyMap<TargetWord, { was: string; because: 1 | -1 }>;
}

/** A run of target words that one option brings itself. A frame has one on each side of every hole. */
export interface Stretch {
  option: Option;
  words: TargetWord[];
}
