import type { Objective } from '../../base/lbfgs.ts';
import { BLEU_ORDER, BLEU_SIZE, MATCHES, NGRAMS, REFERENCE_LENGTH } from '../../metrics/bleu.ts';
import { ROW_GROUP, type StandardLists } from './lists.ts';

/** The brevity penalty's corner is rounded over this much of the length ratio, about its noise between test sets. */
const BREVITY_WIDTH = 0.004;
/** Added to the counts of n-grams, so that a tiny set has a finite logarithm. */
const PSEUDO_COUNT = 0.5;
/** A candidate this far below the best of its list, in nats, has no chance worth computing. */
const NEGLIGIBLE = 14;

/**
 * The logarithm of the BLEU of the corpus's expected statistics (Rosti et al. 2011), as a function of the weights
 * of standardised features. Each list's candidates are drawn by the softmax of their scores.
 */
export function expectedLogBleu(lists: StandardLists): Objective {
  const { starts, features, statistics } = lists;
  const chances = new Float64Array(statistics.length / BLEU_SIZE);
  const gains = new Float64Array(chances.length);

  return (weights) => {
    const dimensions = weights.length;
    scoreRows(features, weights, chances);
    for (let s = 0; s + 1 < starts.length; s++) softmax(chances.subarray(starts[s], starts[s + 1]));
    const { value, gradient: slopes } = smoothLogBleu(sumRows(statistics, chances, BLEU_SIZE));

    // The gradient for a candidate's score is its probability times its gain over the expected gain of its list.
    scoreRows(statistics, slopes, gains);
    for (let s = 0; s + 1 < starts.length; s++) {
      let expected = 0;
      for (let row = starts[s]; row < starts[s + 1]; row++) expected += chances[row] * gains[row];
      for (let row = starts[s]; row < starts[s + 1]; row++) gains[row] = chances[row] * (gains[row] - expected);
    }
    return { value, gradient: sumRows(features, gains, dimensions) };
  };
}

function smoothLogBleu(totals: Float64Array): ReturnType<Objective> {
  const gradient = new Float64Array(BLEU_SIZE);
  let value = 0;
  for (let n = 0; n < BLEU_ORDER; n++) {
    const matches = totals[MATCHES + n] + PSEUDO_COUNT;
    const ngrams = totals[NGRAMS + n] + PSEUDO_COUNT;
    value += Math.log(matches / ngrams) / BLEU_ORDER;
    gradient[MATCHES + n] = 1 / (BLEU_ORDER * matches);
    gradient[NGRAMS + n] = -1 / (BLEU_ORDER * ngrams);
  }

  // The penalty max(0, ratio - 1) becomes a softplus, whose slope is the logistic function.
  const length = totals[NGRAMS] + PSEUDO_COUNT;
  const ratio = (totals[REFERENCE_LENGTH] + PSEUDO_COUNT) / length;
  const shortfall = (ratio - 1) / BREVITY_WIDTH;
  const slope = 1 / (1 + Math.exp(-shortfall));
  value -= BREVITY_WIDTH * (Math.max(0, shortfall) + Math.log1p(Math.exp(-Math.abs(shortfall))));
  gradient[NGRAMS] += (slope * ratio) / length;
  gradient[REFERENCE_LENGTH] = -slope / length;
  return { value, gradient };
}

/** Turns scores into chances, in place. */
function softmax(scores: Float64Array): void {
  let best = -Infinity;
  let sum = 0;
  for (let c = 0; c < scores.length; c++) if (scores[c] > best) best = scores[c];
  for (let c = 0; c < scores.length; c++) {
    scores[c] = best - scores[c] > NEGLIGIBLE ? 0 : Math.exp(scores[c] - best);
    sum += scores[c];
  }
  for (let c = 0; c < scores.length; c++) scores[c] /= sum;
}

/** Writes each row's dot product with `weights` to `scores`. Four rows go together, to share each load of a weight. */
function scoreRows(rows: Float32Array, weights: Float64Array, scores: Float64Array): void {
  const width = weights.length;
  for (let row = 0; row < scores.length; row += ROW_GROUP) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let k = 0, at = row * width; k < width; k++, at++) {
      const weight = weights[k];
      first += weight * rows[at];
      second += weight * rows[at + width];
      third += weight * rows[at + 2 * width];
      fourth += weight * rows[at + 3 * width];
    }
    scores[row] = first;
    scores[row + 1] = second;
    scores[row + 2] = third;
    scores[row + 3] = fourth;
  }
}

/** The sum of the rows, each times its factor. */
function sumRows(rows: Float32Array, factors: Float64Array, width: number): Float64Array {
  const sums = new Float64Array(width);
  for (let row = 0; row < factors.length; row += ROW_GROUP) {
    const first = factors[row];
    const second = factors[row + 1];
    const third = factors[row + 2];
    const fourth = factors[row + 3];
    if (first === 0 && second === 0 && third === 0 && fourth === 0) continue;
    for (let k = 0, at = row * width; k < width; k++, at++) {
      sums[k] +=
        first * rows[at] + second * rows[at + width] + third * rows[at + 2 * width] + fourth * rows[at + 3 * width];
    }
  }
  return sums;
}
