import type { Grid } from './grid.ts';

const NULL_RATE = 0.02;

/** Fills the grid's posteriors by Model 1, in which every position is as likely. Gives the log likelihood. */
export function model1Posteriors({ given, generated, emission, nullEmission, posterior }: Grid): number {
  const perPosition = (1 - NULL_RATE) / given;
  let logLikelihood = 0;
  for (let j = 0; j < generated; j++) {
    const row = j * given;
    let sum = 0;
    for (let cell = row; cell < row + given; cell++) sum += emission[cell];
    const likelihood = perPosition * sum + NULL_RATE * nullEmission[j];
    const scale = perPosition / likelihood;
    for (let cell = row; cell < row + given; cell++) posterior[cell] = emission[cell] * scale;
    logLikelihood += Math.log(likelihood);
  }
  return logLikelihood;
}
