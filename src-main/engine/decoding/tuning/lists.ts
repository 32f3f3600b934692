import { BLEU_SIZE } from '../../metrics/bleu.ts';

/** One translation of a tuning segment. */
export interface Candidate {
  features: ArrayLike<number>;
  /** From `bleu.prepare`, or from `prepareBleu` over tokens that suit the script. */
  statistics: ArrayLike<number>;
}

/** Rows of zeros make the count of rows a multiple of this. */
export const ROW_GROUP = 4;

/** N-best lists in flat arrays, a row for each candidate. */
export interface StandardLists {
  /** List `s` holds the rows from `starts[s]` up to `starts[s + 1]`. */
  starts: Int32Array;
  /** Each feature less its list's mean, in units of its spread. */
  features: Float32Array;
  statistics: Float32Array;
  /** Each feature's standard deviation within the lists in which it varies, or 0 if it varies in none. */
  spreads: Float64Array;
}

/** Differences this small beside a feature's size come from adding its terms in another order. */
const ROUNDING = 1e-5;

/**
 * Puts all features on one scale. Lists in which a feature is constant do not count toward its spread:
 * otherwise the rarest features, of which least is known, would be the freest to take large weights.
 */
export function standardise(lists: readonly (readonly Candidate[])[], dimensions: number): StandardLists {
  const starts = new Int32Array(lists.length + 1);
  for (const [s, list] of lists.entries()) starts[s + 1] = starts[s] + list.length;
  const rows = Math.ceil(starts[lists.length] / ROW_GROUP) * ROW_GROUP;
  const features = new Float32Array(rows * dimensions);
  const statistics = new Float32Array(rows * BLEU_SIZE);
  const variances = new Float64Array(dimensions);
  const varying = new Int32Array(dimensions);

  for (const [s, list] of lists.entries()) {
    const means = featureMeans(list, dimensions);
    const squares = new Float64Array(dimensions);
    for (let c = 0, row = starts[s]; c < list.length; c++, row++) {
      const values = list[c].features;
      for (let k = 0; k < dimensions; k++) {
        const deviation = values[k] - means[k];
        features[row * dimensions + k] = deviation;
        squares[k] += deviation * deviation;
      }
      statistics.set(list[c].statistics, row * BLEU_SIZE);
    }
    for (let k = 0; k < dimensions; k++) {
      if (squares[k] <= list.length * (ROUNDING * means[k]) ** 2) continue;
      variances[k] += squares[k] / list.length;
      varying[k]++;
    }
  }

  const spreads = variances.map((variance, k) => varying[k] && Math.sqrt(variance / varying[k]));
  const factors = spreads.map((spread) => spread && 1 / spread);
  for (let at = 0; at < features.length; at += dimensions) {
    for (let k = 0; k < dimensions; k++) features[at + k] *= factors[k];
  }
  return { starts, features, statistics, spreads };
}

function featureMeans(list: readonly Candidate[], dimensions: number): Float64Array {
  const sums = new Float64Array(dimensions);
  for (const { features } of list) for (let k = 0; k < dimensions; k++) sums[k] += features[k];
  return sums.map((sum) => sum / Math.max(1, list.length));
}
