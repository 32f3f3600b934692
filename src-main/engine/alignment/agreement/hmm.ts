import type { Grid } from './grid.ts';
import { type Jumps, KIND, KINDS, NO_DISTANCE, SPREAD, TO_NULL, WINDOW } from './jumps.ts';

/** A column has at most a linked state for each position, and a NULL state for each and for the start. */
const MAX_STATES = (WINDOW + 1) * (2 * WINDOW + 1);

/**
 * The HMM of Vogel, Ney and Tillmann (1996), with NULL states that remember the last position. Forward-backward runs
 * over the few states of each column that are within `beam` of the best, so a word costs nearly constant time.
 */
export class Hmm {
  /** How many jumps from one state to another it has weighed so far. */
  jumpsWeighed = 0;
  private readonly position = new Int32Array(MAX_STATES);
  /** Where the state's row of `leaving` starts. */
  private readonly row = new Int32Array(MAX_STATES);
  private readonly alpha = new Float64Array(MAX_STATES);
  private readonly beta = new Float64Array(MAX_STATES);
  /** Column `j + 1` is for generated word `j`. Its linked states come first, and its NULL states from `firstNull`. */
  private readonly first = new Int32Array(WINDOW + 2);
  private readonly firstNull = new Int32Array(WINDOW + 1);
  private readonly scale = new Float64Array(WINDOW);
  /** Values of one column's NULL states, by position plus 1. All 0 between uses. */
  private readonly atNull = new Float64Array(WINDOW + 1);

  constructor(private readonly beam: number) {}

  /** Fills the grid's posteriors and gives the log likelihood. `classes` are the given words' jump classes. */
  posteriors(grid: Grid, classes: Int32Array, jumps: Jumps): number {
    this.position[0] = -1;
    this.row[0] = 0;
    this.alpha[0] = 1;
    this.first[1] = 1;
    let logLikelihood = 0;
    for (let j = 0; j < grid.generated; j++) logLikelihood += Math.log(this.forward(grid, j, classes, jumps));
    this.finish(grid, jumps);
    grid.posterior.fill(0, 0, grid.given * grid.generated);
    for (let j = grid.generated - 1; j >= 0; j--) this.backward(grid, j, classes, jumps);
    return logLikelihood;
  }

  /** Makes the column of word `j` from the one before. Gives the word's probability, which alphas are scaled by. */
  private forward(grid: Grid, j: number, classes: Int32Array, { leaving, arriving, generating }: Jumps): number {
    const { position, row, alpha, atNull, beam } = this;
    const { given, emission } = grid;
    const from = this.first[j];
    const start = this.first[j + 1];
    const word = grid.classes[j] * KINDS;
    let end = start;
    let total = 0;

    let best = 0;
    for (let i = 0; i < given; i++) if (emission[j * given + i] > best) best = emission[j * given + i];
    for (let i = 0; i < given; i++) {
      if (emission[j * given + i] < best * beam) continue;
      const reached = classes[i] * KINDS;
      let sum = 0;
      for (let state = from; state < start; state++) {
        const distance = i - position[state] + NO_DISTANCE;
        const kind = KIND[distance];
        sum +=
          alpha[state] *
          leaving[row[state] + kind] *
          SPREAD[distance] *
          arriving[reached + kind] *
          generating[word + kind];
      }
      position[end] = i;
      row[end] = 2 * reached;
      alpha[end] = sum * emission[j * given + i];
      total += alpha[end++];
    }
    for (let state = from; state < start; state++) {
      const mass = alpha[state] * leaving[row[state] + TO_NULL] * grid.nullEmission[j];
      atNull[position[state] + 1] += mass;
      total += mass;
    }

    this.jumpsWeighed += (end - start) * (start - from);
    const least = total * beam;
    let kept = start;
    for (let state = start; state < end; state++) {
      if (alpha[state] <= least) continue;
      position[kept] = position[state];
      row[kept] = row[state];
      alpha[kept++] = alpha[state] / total;
    }
    this.firstNull[j + 1] = kept;
    for (let state = from; state < start; state++) {
      const at = position[state];
      if (atNull[at + 1] > least) {
        position[kept] = at;
        row[kept] = (at < 0 ? 1 : 2 * classes[at] + 1) * KINDS;
        alpha[kept++] = atNull[at + 1] / total;
      }
      atNull[at + 1] = 0;
    }
    this.first[j + 2] = kept;
    this.scale[j] = total;
    return total;
  }

  /** Starts the betas with a last jump, to just past the end of the given side. */
  private finish({ given, generated }: Grid, { leaving }: Jumps): void {
    const { first, alpha, beta } = this;
    let total = 0;
    for (let state = first[generated]; state < first[generated + 1]; state++) {
      const distance = given - this.position[state] + NO_DISTANCE;
      beta[state] = leaving[this.row[state] + KIND[distance]] * SPREAD[distance];
      total += alpha[state] * beta[state];
    }
    for (let state = first[generated]; state < first[generated + 1]; state++) beta[state] /= total;
  }

  /** Reads off the posteriors of word `j`, and gives the column before it its betas. */
  private backward(grid: Grid, j: number, classes: Int32Array, { leaving, arriving, generating }: Jumps): void {
    const { position, row, alpha, beta, atNull } = this;
    const from = this.first[j];
    const start = this.first[j + 1];
    const nulls = this.firstNull[j + 1];
    const end = this.first[j + 2];
    const word = grid.classes[j] * KINDS;

    const viaNull = grid.nullEmission[j] / this.scale[j];
    for (let next = nulls; next < end; next++) atNull[position[next] + 1] = beta[next] * viaNull;
    for (let state = from; state < start; state++) {
      beta[state] = leaving[row[state] + TO_NULL] * atNull[position[state] + 1];
    }
    for (let next = nulls; next < end; next++) atNull[position[next] + 1] = 0;

    for (let next = start; next < nulls; next++) {
      const i = position[next];
      const reached = classes[i] * KINDS;
      const onward = (beta[next] * grid.emission[j * grid.given + i]) / this.scale[j];
      grid.posterior[j * grid.given + i] = alpha[next] * beta[next];
      for (let state = from; state < start; state++) {
        const distance = i - position[state] + NO_DISTANCE;
        const kind = KIND[distance];
        beta[state] +=
          onward * leaving[row[state] + kind] * SPREAD[distance] * arriving[reached + kind] * generating[word + kind];
      }
    }
  }
}
