import type { Covered, Feature, Scorer } from './feature.ts';
import type { Input } from './input.ts';
import type { Option } from './option.ts';

export type Weights = Readonly<Record<string, number>>;

interface Bound {
  scorer: Scorer;
  state: Int32Array;
  values: Float64Array;
}

/** The log-linear model on one input: all features, their weights, and one state that steps move on. */
export class Scoring {
  readonly names: readonly string[];
  readonly weights: Float64Array;
  /** The features' states, end to end. */
  readonly state: Int32Array;
  private readonly values: Float64Array;
  private readonly bound: Bound[] = [];
  private readonly stateless: Bound[];
  private readonly stateful: Bound[];
  /** The places in `values` that steps can change. */
  private readonly stepped: number[] = [];
  private readonly rated: (Float64Array | undefined)[] = [];

  constructor(input: Input, features: readonly Feature[], weights: Weights) {
    this.names = features.flatMap(({ names }) => names);
    this.weights = Float64Array.from(this.names, (name) => weights[name] ?? 0);
    this.values = new Float64Array(this.names.length);
    this.state = new Int32Array(features.reduce((size, { stateSize = 0 }) => size + stateSize, 0));
    let stateAt = 0;
    let valueAt = 0;
    for (const feature of features) {
      const { names, stateSize = 0 } = feature;
      const scorer = feature.prepare(input);
      const state = this.state.subarray(stateAt, stateAt + stateSize);
      this.bound.push({ scorer, state, values: this.values.subarray(valueAt, valueAt + names.length) });
      if (scorer.step) this.stepped.push(...names.map((_, offset) => valueAt + offset));
      stateAt += stateSize;
      valueAt += names.length;
    }
    this.stateless = this.bound.filter(({ scorer }) => scorer.rate);
    this.stateful = this.bound.filter(({ scorer }) => scorer.step);
  }

  weightOf(name: string): number {
    return this.weights[this.names.indexOf(name)] ?? 0;
  }

  /** Sets an option's `score` and `estimate`. Its fillers must have been rated. */
  rate(option: Option): Option {
    return this.estimate(this.score(option));
  }

  /** The first half of `rate`, which sets only `score`. */
  score(option: Option): Option {
    for (const { scorer, values } of this.stateless) scorer.rate?.(option, values);
    option.score = this.takeAll();
    for (const filler of option.fillers) option.score += filler.score;
    return option;
  }

  /** The second half, which may be spared an option whose score is hopeless. */
  estimate(option: Option): Option {
    option.estimate = option.score + this.foresee(option);
    return option;
  }

  /** A guess at what a step with the option will add to its score. It must come before any such step. */
  foresee(option: Option): number {
    for (const { scorer, values } of this.stateful) scorer.estimate?.(option, values);
    return this.takeStepped();
  }

  start(position: number, inHole: boolean): void {
    this.state.fill(0);
    for (const { scorer, state } of this.stateful) scorer.start?.(state, position, inHole);
  }

  /** What the option adds to the score as the next step, with the end of the sentence if it `finishes` it. */
  step(option: Option, covered: Covered, finishes: boolean): number {
    this.advance(option, covered, finishes);
    return option.score + this.takeStepped();
  }

  /** What the end of the sentence adds to the score, after steps none of which was known to finish it. */
  finish(): number {
    for (const { scorer, state, values } of this.stateful) scorer.finish?.(state, values);
    return this.takeStepped();
  }

  /** Every feature's value for a whole sentence translated by these options in this order. */
  valuesOf(options: readonly Option[]): Float64Array {
    const total = new Float64Array(this.values.length);
    for (const option of options) this.addRated(option, total);
    const done: Option[] = [];
    const covered = {
      has: (position: number) => position < 0 || done.some(({ start, end }) => start <= position && position < end),
    };
    this.start(0, false);
    for (const option of options) {
      this.advance(option, covered, done.length === options.length - 1);
      done.push(option);
    }
    for (const at of this.stepped) total[at] += this.values[at];
    this.values.fill(0);
    return total;
  }

  /** The score of such a sentence. */
  totalOf(options: readonly Option[]): number {
    return this.valuesOf(options).reduce((sum, value, at) => sum + value * this.weights[at], 0);
  }

  private addRated(option: Option, total: Float64Array): void {
    let rated = this.rated[option.id];
    if (!rated) {
      for (const { scorer, values } of this.stateless) scorer.rate?.(option, values);
      rated = this.values.slice();
      this.rated[option.id] = rated;
      this.values.fill(0);
    }
    for (let at = 0; at < total.length; at++) total[at] += rated[at];
    for (const filler of option.fillers) this.addRated(filler, total);
  }

  private advance(option: Option, covered: Covered, finishes: boolean): void {
    for (const { scorer, state, values } of this.stateful) {
      scorer.step?.(option, covered, state, values);
      if (finishes) scorer.finish?.(state, values);
    }
  }

  /** The weighted sum of the values, which it clears. */
  private takeAll(): number {
    const { values, weights } = this;
    let sum = 0;
    for (let at = 0; at < values.length; at++) {
      sum += values[at] * weights[at];
      values[at] = 0;
    }
    return sum;
  }

  private takeStepped(): number {
    const { values, weights } = this;
    let sum = 0;
    for (const at of this.stepped) {
      sum += values[at] * weights[at];
      values[at] = 0;
    }
    return sum;
  }
}
