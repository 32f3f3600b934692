import type { Link } from '../../../src-shared/suggestion.ts';
import type { Runner } from '../base/runner.ts';
import type { Bitext } from './bitext.ts';
import type { LadderSettings } from './schedule.ts';
import type { ScoredLinks } from './scored-links.ts';
import type { Direction, Symmetrisation } from './symmetrise.ts';

/** One of the user's terms, or an entry of a dictionary, as lower-cased words. */
export interface TermWords {
  source: readonly string[];
  target: readonly string[];
  /** What it counts for beside a term. */
  weight?: number;
}

/** What a method is trained with, besides the bitext. */
export interface MethodOptions {
  /** A method may leave the direction that is not asked for untrained. */
  direction: Direction;
  /** Under `posterior`, scores must be probabilities. Otherwise they may just mark the best alignments. */
  symmetrisation: Symmetrisation;
  /** How Models 1 to 5 and the HMM are trained. */
  ladder?: Partial<LadderSettings>;
  terms: readonly TermWords[];
  /** All the links of the pairs that the user has corrected, by pair index. */
  corrections: ReadonlyMap<number, readonly Link[]>;
}

/** Scores the links of one new pair, as pair 0 of the result. */
export type PairScorer = (source: readonly string[], target: readonly string[]) => ScoredLinks;

/** A way to align words. `Parameters` is plain data. Each iteration is reported to the runner with its perplexity. */
export interface AlignmentMethod<Parameters> {
  train(
    bitext: Bitext,
    options: MethodOptions,
    runner: Runner,
  ): Promise<{ parameters: Parameters; scored: ScoredLinks }>;
  scorer(parameters: Parameters): PairScorer;
}
