import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { TermHit } from '../text/terms.ts';
import type { Input } from './input.ts';
import type { Piece } from './option.ts';
import type { Weights } from './scoring.ts';

/** One translation of an input, before it is written out. */
export interface Derivation {
  readonly words: readonly TargetWord[];
  readonly score: number;
  /** The value of each of the decoder's features. */
  values(): Float64Array;
  /** The same word objects, in the same order, grouped by origin. */
  pieces(): Piece[];
  /** The `most` best translations that differ from it in the form of one word. Not every decoder can give them. */
  neighbours?(most: number): Derivation[];
}

export interface Request {
  weights: Weights;
  /** How many different translations to find. */
  count: number;
  /** Asks for a narrower search, which is enough for tuning. */
  quick?: boolean;
  /** Asks for a wider one, whose lesser translations may yet be chosen. */
  wide?: boolean;
  /** The user's terms in the input. */
  terms: readonly TermHit[];
}

/** A way to translate one sentence. Writing out, alternatives and tuning work the same for all. */
export interface Decoder {
  readonly featureNames: readonly string[];
  readonly defaultWeights: Weights;
  /** Whether it knows examples one by one: it then returns exact matches as stored, and uses the approved terms. */
  readonly usesExamples: boolean;
  /** Best first, and never none. The input has at least one token. */
  decode(input: Input, request: Request): Derivation[];
}
