import type { TranslationFault, TranslationFaultKind } from './faults.ts';
import type { OutsideEngine } from './outside.ts';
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

/** What BLEU, TER and WER count. */
export type ScoreUnits = 'words' | 'characters';

/** Translations that were made elsewhere. */
export interface OtherSystem {
  name: string;
  /** One for each segment of the test set. */
  outputs: string[];
}

export const MAX_SYSTEMS = 10;
export const MAX_SYSTEM_NAME_LENGTH = 50;
export const MAX_RUN_NAME_LENGTH = 100;

export interface EvaluationRequest {
  engines: EngineName[];
  systems?: OtherSystem[];
  outside?: OutsideEngine;
  /** The id of a saved run, whose segments are the test set. If they were held out, they are again. */
  again?: number;
  /** The name to save the run under. Without one, it is not saved. */
  save?: string;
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
  engine: string;
  baseline: string;
  differences: Record<MetricName, Interval & { p: number }>;
}

/** The segments whose best match in the memory has a rate in one range. */
export interface Band {
  /** `100`, `95-99`, `85-94`, `75-84`, `50-74` or `new`. */
  name: string;
  segments: number;
  engines: { engine: string; scores: Scores }[];
}

export interface EvaluatedSegment extends TestSegment {
  /** The example that was held out. */
  id?: number;
  /** The rate of the best match in percent, or 0 if none reaches 50. */
  match: number;
  translations: { engine: string; text: string; scores: Scores; faults: TranslationFault[] }[];
}

/** Every list of engines is in the order of the request, and the other systems follow under their names. */
export interface Evaluation {
  heldOut: boolean;
  /** How many examples the engines could draw on. */
  examples: number;
  direction: Direction;
  units: ScoreUnits;
  /** How many segments the memory already holds, with a reference as their translation. */
  inMemory: number;
  /** For each engine, how many segments have each kind of fault. */
  faults: Record<string, Record<TranslationFaultKind, number>>;
  /** False where either language has no list of negative words, so that no fault of negation can be counted. */
  checksNegation: boolean;
  /** Why the outside engine that was asked for has no column. */
  outsideFailure?: string;
  engines: { engine: string; scores: Record<MetricName, Interval> }[];
  /** Each engine against each one before it. */
  comparisons: Comparison[];
  /** Those that have segments, from the closest matches down. */
  bands: Band[];
  segments: EvaluatedSegment[];
}

/** What a reader of the scores of so many segments should know. */
export function remarksOn(evaluation: Omit<Evaluation, 'segments'>, segments: number): string[] {
  const { inMemory, units, outsideFailure } = evaluation;
  const [known, all] = [inMemory, segments].map((count) => count.toLocaleString('en'));
  const remarks = [
    outsideFailure !== undefined && `${outsideFailure} It has no column.`,
    inMemory > 0 &&
      `The memory already holds ${known} of the ${all} segments with their translations. The scores there show recall, and not translation.`,
    units === 'characters' && 'BLEU, TER and WER count characters, since the script has no spaces between words.',
  ];
  return remarks.filter((remark) => remark !== false);
}

/** A saved evaluation's figures. */
export interface RunSummary extends Omit<Evaluation, 'segments'> {
  id: number;
  name: string;
  at: number;
  /** The number of segments. */
  size: number;
  /** Equal for runs on the same segments. */
  testSet: string;
}

/** Which of two translations of a segment the user found better. */
export interface Judgement {
  number: number;
  engines: [string, string];
  /** Null for a tie. */
  winner: string | null;
}

export interface Run extends RunSummary {
  /** `number` counts from 1. A segment that quoted something erased is gone. */
  segments: (EvaluatedSegment & { number: number })[];
  judgements: Judgement[];
}

/** How much the user kept of one maker's offers. Both shares are in percent. */
export interface Effort {
  /** An engine, `repair`, or a band as in `match 85-94`. */
  maker: string;
  segments: number;
  words: number;
  kept: number;
  unchanged: number;
}
