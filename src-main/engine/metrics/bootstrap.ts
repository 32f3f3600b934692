import { seededRandom } from '../base/random.ts';
import { type Metric, type Statistics, totalScore } from './metric.ts';

export interface Resampling {
  samples?: number;
  seed?: number;
}

/** A value with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A system's score less a baseline's. */
export interface Difference extends Estimate {
  /** The two-sided chance of so large a difference between systems that are equally good. */
  p: number;
}

/** A corpus score, with the range that it takes over test sets drawn from this one with replacement (Koehn 2004). */
export function confidenceInterval(metric: Metric, segments: Statistics[], resampling: Resampling = {}): Estimate {
  return estimate(totalScore(metric, segments), resampledScores(metric, segments, resampling));
}

/** Compares two systems' statistics for the same segments, by drawing the same test sets for both. */
export function pairedBootstrap(
  metric: Metric,
  system: Statistics[],
  baseline: Statistics[],
  resampling: Resampling = {},
): Difference {
  const observed = totalScore(metric, system) - totalScore(metric, baseline);
  const baselines = resampledScores(metric, baseline, resampling);
  const differences = resampledScores(metric, system, resampling).map((score, sample) => score - baselines[sample]);
  // Centred on zero, the differences are what chance alone would give.
  const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
  const asLarge = differences.filter((difference) => Math.abs(difference - mean) >= Math.abs(observed)).length;
  return { ...estimate(observed, differences), p: (asLarge + 1) / (differences.length + 1) };
}

function resampledScores(
  metric: Metric,
  segments: Statistics[],
  { samples = 1000, seed = 1 }: Resampling,
): Float64Array {
  const random = seededRandom(seed);
  const draw = (): Statistics => segments[Math.floor(random() * segments.length)];
  return Float64Array.from({ length: samples }, () => totalScore(metric, segments.map(draw)));
}

function estimate(value: number, samples: Float64Array): Estimate {
  const sorted = samples.toSorted();
  const tail = Math.floor(sorted.length / 40);
  return { value, low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}
