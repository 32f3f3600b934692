import {
  type Band,
  type Comparison,
  type EvaluatedSegment,
  type Evaluation,
  METRIC_NAMES,
  type MetricName,
  type Scores,
} from '../../../src-shared/evaluation.ts';
import { BANDS, bandOf } from '../../../src-shared/job-match.ts';
import type { MetricResult, ScoreReport } from '../../../src-shared/library.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { work } from '../../background/work.ts';
import type { Runner } from '../../engine/base/runner.ts';
import { confidenceInterval, pairedBootstrap } from '../../engine/metrics/bootstrap.ts';
import { type Metric, type Statistics, segmentStatistics, totalScore } from '../../engine/metrics/metric.ts';
import { METRICS } from '../../engine/metrics/metrics.ts';

/** A test segment with one output for each engine. */
export interface TranslatedSegment extends Omit<EvaluatedSegment, 'translations'> {
  outputs: string[];
}

/** A segment's statistics under each metric, for each engine. */
export interface MeasuredSegment extends TranslatedSegment {
  statistics: Record<MetricName, Statistics[]>;
}

export function measure(segment: TranslatedSegment): MeasuredSegment {
  return { ...segment, statistics: byMetric((metric) => segment.outputs.map(metric.prepare(segment.references))) };
}

export function scoreEngines(
  engines: EngineName[],
  segments: MeasuredSegment[],
): Omit<Evaluation, 'heldOut' | 'examples'> {
  return {
    engines: engines.map((engine, position) => ({
      engine,
      scores: byMetric((metric, name) => confidenceInterval(metric, column(segments, name, position))),
    })),
    comparisons: comparisons(engines, segments),
    bands: bands(engines, segments),
    segments: segments.map((segment) => {
      const { outputs, statistics: _, ...rest } = segment;
      const translations = engines.map((engine, position) => ({
        engine,
        text: outputs[position],
        scores: scores([segment], position),
      }));
      return { ...rest, translations };
    }),
  };
}

function comparisons(engines: EngineName[], segments: MeasuredSegment[]): Comparison[] {
  return engines.flatMap((engine, later) =>
    engines.slice(0, later).map((baseline, earlier) => ({
      engine,
      baseline,
      differences: byMetric((metric, name) =>
        pairedBootstrap(metric, column(segments, name, later), column(segments, name, earlier)),
      ),
    })),
  );
}

/** A test set has no context, so all exact matches are one band. */
function bands(engines: EngineName[], segments: MeasuredSegment[]): Band[] {
  return BANDS.flatMap(({ band }) => {
    const members = segments.filter(({ match }) => bandOf(Math.min(match, 100)) === band);
    if (members.length === 0) return [];
    const results = engines.map((engine, position) => ({ engine, scores: scores(members, position) }));
    return { name: band, segments: members.length, engines: results };
  });
}

function scores(segments: MeasuredSegment[], engine: number): Scores {
  return byMetric((metric, name) => totalScore(metric, column(segments, name, engine)));
}

function column(segments: MeasuredSegment[], metric: MetricName, engine: number): Statistics[] {
  return segments.map(({ statistics }) => statistics[metric][engine]);
}

function byMetric<Value>(compute: (metric: Metric, name: MetricName) => Value): Record<MetricName, Value> {
  const entries = METRIC_NAMES.map((name) => [name, compute(METRICS[name], name)]);
  return Object.fromEntries(entries);
}

/** Scores one system's translations, which were made elsewhere. */
async function scoreTranslations(
  order: { translations: string[]; references: string[][]; baseline?: string[]; confidence?: boolean },
  runner: Runner,
): Promise<ScoreReport> {
  const { translations, references, baseline } = order;
  return byMetric((metric, name) => {
    runner.report({ stage: 'Scoring', done: METRIC_NAMES.indexOf(name), total: METRIC_NAMES.length });
    const statistics = segmentStatistics(metric, translations, references);
    const result: MetricResult = { score: totalScore(metric, statistics) };
    if (order.confidence) {
      const { low, high } = confidenceInterval(metric, statistics);
      result.interval = { low, high };
    }
    if (baseline)
      result.difference = pairedBootstrap(metric, statistics, segmentStatistics(metric, baseline, references));
    return result;
  });
}

export const SCORING = work('evaluate', scoreTranslations, 'score');
