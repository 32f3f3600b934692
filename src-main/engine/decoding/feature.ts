import type { Input } from './input.ts';
import type { Option } from './option.ts';

/**
 * A group of related terms of the log-linear model.
 *
 * To add one, write it in a file of its own and list it in `systems.ts` for the engines that should use it. Its weights
 * start at 0 until `default-weights.ts` or the tuner gives it others.
 */
export interface Feature {
  /** One name for each value. Tuned weights are stored under these names. */
  readonly names: readonly string[];
  /** How many integers it must remember between steps. Hypotheses recombine only when all of them agree. */
  readonly stateSize?: number;
  prepare(input: Input): Scorer;
}

/** A feature at work on one input. Each method adds to `values`, which has one place for each of the feature's names. */
export interface Scorer {
  /** What can be told from an option's own words alone. Called for each of a frame's fillers too. */
  rate?(option: Option, values: Float64Array): void;
  /** A guess at what `step` will add for the option, for pruning and future costs. */
  estimate?(option: Option, values: Float64Array): void;
  /** Sets the state before the first step: at the start of the sentence, or at a hole that starts at `position`. */
  start?(state: Int32Array, position: number, inHole: boolean): void;
  /** Scores the option as the next of a translation that has `covered` so far, and moves `state` on. */
  step?(option: Option, covered: Covered, state: Int32Array, values: Float64Array): void;
  /** Scores the end of the sentence. */
  finish?(state: Int32Array, values: Float64Array): void;
}

export interface Covered {
  /** Whether the input word has been translated. True before the first word, and false after the last. */
  has(position: number): boolean;
}
