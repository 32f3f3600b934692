import {
  type Band,
  type Comparison,
  type EvaluatedSegment,
  type Evaluation,
  METRIC_NAMES,
  type MetricName,
  type Scores,
  type ScoreUnits,
} from '../../../src-shared/evaluation.ts';
import { TRANSLATION_FAULTS, type TranslationFault, type TranslationFaultKind } from '../../../src-shared/faults.ts';
import { BANDS, bandOf } from '../../../src-shared/job-match.ts';
import type { MetricResult, ScoreReport } from '../../../src-shared/library.ts';
import { work } from '../../background/work.ts';
import type { Runner } from '../../engine/base/runner.ts';
import { effectiveBleu } from '../../engine/metrics/bleu.ts';
import { confidenceInterval, pairedBootstrap } from '../../engine/metrics/bootstrap.ts';
import { type Metric, type Statistics, segmentStatistics, totalScore } from '../../engine/metrics/metric.ts';
import { METRICS } from '../../engine/metrics/metrics.ts';
import { spacedOut, unitsFor } from '../../engine/metrics/units.ts';

/** A test segment with one output for each engine. */
export interface TranslatedSegment extends Omit<EvaluatedSegment, 'translations'> {
  outputs: string[];
  faults: TranslationFault[][];
}

/** A segment's statistics under each metric, for each engine. */
export interface MeasuredSegment extends TranslatedSegment {
  statistics: Record<MetricName, Statistics[]>;
}

/** Single segments and small bands are scored too, and may have no run of four words. */
const MEASURES = { ...METRICS, bleu: effectiveBleu };

export function measure(segment: TranslatedSegment, units: ScoreUnits = 'words'): MeasuredSegment {
  const [outputs, references] = [segment.outputs, segment.references].map((texts) =>
    texts.map((text) => spacedOut(text, units)),
  );
  return { ...segment, statistics: byMetric((metric) => outputs.map(metric.prepare(references))) };
}

export function scoreEngines(
  engines: string[],
  segments: MeasuredSegment[],
): Pick<Evaluation, 'engines' | 'faults' | 'comparisons' | 'bands' | 'segments'> {
  return {
    engines: engines.map((engine, position) => ({
      engine,
      scores: byMetric((metric, name) => confidenceInterval(metric, column(segments, name, position))),
    })),
    faults: Object.fromEntries(engines.map((engine, position) => [engine, faultCounts(segments, position)])),
    comparisons: comparisons(engines, segments),
    bands: bands(engines, segments),
    segments: segments.map((segment) => {
      const { outputs, faults, statistics: _, ...rest } = segment;
      const translations = engines.map((engine, position) => ({
        engine,
        text: outputs[position],
        scores: scores([segment], position),
        faults: faults[position],
      }));
      return { ...rest, translations };
    }),
  };
}

function faultCounts(segments: MeasuredSegment[], engine: number): Record<TranslationFaultKind, number> {
  const count = (wanted: TranslationFaultKind): number =>
    segments.filter(({ faults }) => faults[engine].some(({ kind }) => kind === wanted)).length;
  return Object.fromEntries(TRANSLATION_FAULTS.map((kind) => [kind, count(kind)])) as Record<
    TranslationFaultKind,
    number
  >;
}

function comparisons(engines: string[], segments: MeasuredSegment[]): Comparison[] {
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
function bands(engines: string[], segments: MeasuredSegment[]): Band[] {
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

function byMetric<Value>(
  compute: (metric: Metric, name: MetricName) => Value,
  metrics = MEASURES,
): Record<MetricName, Value> {
  const entries = METRIC_NAMES.map((name) => [name, compute(metrics[name], name)]);
  return Object.fromEntries(entries);
}

/** Scores one system's translations, which were made elsewhere. */
async function scoreTranslations(
  order: { translations: string[]; references: string[][]; baseline?: string[]; confidence?: boolean },
  runner: Runner,
): Promise<ScoreReport> {
  const units = unitsFor(order.references.flat());
  const spaced = (texts: string[]): string[] => texts.map((text) => spacedOut(text, units));
  const [translations, references] = [spaced(order.translations), order.references.map(spaced)];
  const baseline = order.baseline && spaced(order.baseline);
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
  }, METRICS);
}

export const SCORING = work('evaluate', scoreTranslations, 'score');
