import type { Fertilities } from './fertility.ts';
import type { PositionTable } from './position-table.ts';
import type { Sample } from './sample.ts';
import type { TTable } from './t-table.ts';

/** The tables that each model of the ladder takes over from the one before and trains further. */
export interface Lexicon {
  t: TTable;
  fertilities: Fertilities;
}

/** The tables that say where words go. Each belongs to one model, and stays as that model left it. */
export interface Placement {
  /** Model 2's a(i | j, m, l). */
  a: PositionTable;
  /** The HMM's weight for each jump. */
  jump: Float32Array;
  /** Model 3's d(j | i, m, l). */
  d: PositionTable;
  /** Model 4's d₁ and d>₁. */
  head: Float32Array;
  nonHead: Float32Array;
  /** Model 5's d₁ and d>₁. */
  vacantHead: Float32Array;
  vacantNonHead: Float32Array;
  /** The word classes 𝒜(e) and ℬ(f), by word id. */
  eClasses: Uint8Array;
  fClasses: Uint8Array;
}

export type ModelParameters = Lexicon & Placement;

/** The expected counts of one iteration, each laid out like the table that it re-estimates. */
export type Counts = Record<
  't' | 'a' | 'jump' | 'n' | 'p' | 'd' | 'head' | 'nonHead' | 'vacantHead' | 'vacantNonHead',
  Float64Array
>;

/** What a model believes about the alignment of the pair in hand. It holds until that model's next call. */
export interface Posterior {
  /** ln Pr(f | e), over the alignments that the model sums. */
  logProbability: number;
  /** Pr(aⱼ = i | e, f) in each cell. */
  links: Float64Array;
  /** The alignments that were summed, where the model has no closed form. */
  sample?: Sample;
  /** The expected number of each jump, from the HMM. */
  jumps?: Float64Array;
  /** The best alignment. */
  best(): Uint8Array;
}

/**
 * One model with its parameters, bound to a `Pair` that its owner loads. An alignment is an array with aⱼ at index j.
 *
 * `count` takes the posterior of any model. That is how each model starts from the one before: the old model weighs
 * the alignments, and the new one counts what it needs in them.
 */
export interface Model {
  /** ln Pr(f, a | e). Models 1 and 2 and the HMM leave out the constant ε for the length of f. */
  logProbability(a: Uint8Array): number;
  /** The most probable alignment that the model can find. */
  viterbi(): Uint8Array;
  posterior(): Posterior;
  /** Adds the pair's counts for the model's tables, t apart. */
  count(posterior: Posterior, counts: Counts): void;
  /** The model's tables, t apart, re-estimated from the counts of the whole corpus. */
  estimate(counts: Counts): Partial<ModelParameters>;
}
