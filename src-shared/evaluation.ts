import type { EngineName } from './suggestion.ts';
import type { Direction } from './translation-job.ts';

export const METRIC_NAMES = ['bleu', 'chrf', 'ter', 'wer'] as const;
export type MetricName = (typeof METRIC_NAMES)[number];

export const METRIC_LABELS: Record<MetricName, string> = { bleu: 'BLEU', chrf: 'chrF', ter: 'TER', wer: 'WER' };

/** In percent. Higher is better for BLEU and chrF, lower for TER and WER. */
export type Scores = Record<MetricName, number>;

/** A value with its 95% confidence interval. */
interface Interval {
  value: number;
  low: number;
  high: number;
}

export interface TestSegment {
  source: string;
  /** At least one. */
  references: string[];
}

export interface EvaluationRequest {
  engines: EngineName[];
  /** By default the memory's own. */
  direction?: Direction;
  /** Without it, examples are held out of the memory. */
  test?: TestSegment[];
  /** How many examples to hold out. By default a tenth of the memory, and at most 1,000. */
  size?: number;
  /** Another seed holds out other examples. */
  seed?: number;
}

/** One engine's score less another's. `p` is the chance of so large a difference between equally good engines. */
export interface Comparison {
  engine: EngineName;
  baseline: EngineName;
  differences: Record<MetricName, Interval & { p: number }>;
}

/** The segments whose best match in the memory has a rate in one range. */
export interface Band {
  /** `100`, `95-99`, `85-94`, `75-84`, `50-74` or `new`. */
  name: string;
  segments: number;
  engines: { engine: EngineName; scores: Scores }[];
}

export interface EvaluatedSegment extends TestSegment {
  /** The example that was held out. */
  id?: number;
  /** The rate of the best match in percent, or 0 if none reaches 50. */
  match: number;
  translations: { engine: EngineName; text: string; scores: Scores }[];
}

/** Every list of engines is in the order of the request. */
export interface Evaluation {
  heldOut: boolean;
  /** How many examples the engines could draw on. */
  examples: number;
  engines: { engine: EngineName; scores: Record<MetricName, Interval> }[];
  /** Each engine against each one before it. */
  comparisons: Comparison[];
  /** Those that have segments, from the closest matches down. */
  bands: Band[];
  segments: EvaluatedSegment[];
}
