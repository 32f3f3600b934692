import type { TuningCase } from '../src-main/engine/decoding/tuning/held-out.ts';
import { bleu } from '../src-main/engine/metrics/bleu.ts';
import { pairedBootstrap } from '../src-main/engine/metrics/bootstrap.ts';
import { corpusScore, type Metric, segmentStatistics } from '../src-main/engine/metrics/metric.ts';
import type { Engine } from '../src-main/engine/translator/engine.ts';
import type { EngineName, Suggestion } from '../src-shared/suggestion.ts';
import type { Figure } from './suite.ts';

/** One engine's translation of a test set. */
export interface Run {
  suggestions: Suggestion[];
  lines: string[];
  /** By the clock, for each segment. */
  milliseconds: number[];
}

export function runOn(engine: Engine, name: EngineName, cases: TuningCase[]): Run {
  const milliseconds: number[] = [];
  const suggestions = cases.map(({ source }) => {
    const start = performance.now();
    const suggestion = engine.translate(source, name);
    milliseconds.push(performance.now() - start);
    return suggestion;
  });
  return { suggestions, lines: suggestions.map(({ target }) => target.text), milliseconds };
}

export function scoreOf(lines: string[], cases: TuningCase[], metric: Metric = bleu): number {
  return corpusScore(
    metric,
    lines,
    cases.map(({ reference }) => [reference]),
  );
}

export function percentile95(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)];
}

/** The paired bootstrap's chance that the difference in BLEU between two translations is luck. */
export function chanceOfDifference(lines: string[], others: string[], cases: TuningCase[]): number {
  const references = cases.map(({ reference }) => [reference]);
  const statistics = (each: string[]): number[][] => segmentStatistics(bleu, each, references);
  return pairedBootstrap(bleu, statistics(lines), statistics(others)).p;
}

/** BLEU beside Moses's, with that chance. */
export function againstMoses(
  name: string,
  lines: string[],
  moses: string[],
  cases: TuningCase[],
  target?: number,
): Figure {
  const p = chanceOfDifference(lines, moses, cases);
  const score = scoreOf(lines, cases);
  return {
    name,
    measured: `${score.toFixed(2)} (p = ${p.toFixed(3)})`,
    peer: `Moses ${scoreOf(moses, cases).toFixed(2)}`,
    ...(target !== undefined && { target: target.toFixed(1), met: score >= target }),
  };
}

const ELIDED = 'l|d|j|n|s|m|t|qu';
const ARTICLE = "(?:le|la|les|un|une|du|des|au|aux) |l['’]";
/** A missed elision, a wrong one, a missed contraction, and a doubled article. */
const SEAM_ERRORS = [
  `(?:la|(?:${ELIDED})e) [aeiouàâéèêîôû]\\p{L}`,
  `(?:${ELIDED})['’] ?[b-df-gj-np-tv-xz]\\p{Ll}`,
  '(?:de|à) les? ',
  `(?:${ARTICLE})(?:(?:le|la|les|du|des|au|aux) |l['’])`,
].map((pattern) => new RegExp(`(?<![\\p{L}-])(?:${pattern})`, 'giu'));

/** French seam errors, by pattern. Correct French fits the patterns now and then too, so compare with the references' count. */
export function seamErrors(lines: string[]): number {
  return lines.reduce(
    (sum, line) => sum + SEAM_ERRORS.reduce((count, pattern) => count + (line.match(pattern)?.length ?? 0), 0),
    0,
  );
}

export function seamFigure(name: string, lines: string[], moses: string[], cases: TuningCase[]): Figure {
  const inReferences = seamErrors(cases.map(({ reference }) => reference));
  const [own, peer] = [seamErrors(lines), seamErrors(moses)];
  return {
    name,
    measured: `${own}, references ${inReferences}`,
    target: "a quarter of Moses's excess",
    met: own - inReferences <= Math.max(peer - inReferences, 0) / 4,
    peer: `Moses ${peer}`,
  };
}
