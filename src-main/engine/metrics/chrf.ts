import type { Metric, Statistics } from './metric.ts';
import { ReferenceNgrams } from './reference-ngrams.ts';
import { spacedWords } from './words.ts';

const ORDER = 6;
/** Recall counts this many times as much as precision. */
const BETA = 2;

/**
 * chrF2 (Popović 2015) as sacreBLEU's default: character n-grams without white space, against the reference that
 * suits each segment best. The statistics are, for each order, the matches and the candidate's and reference's n-grams.
 */
export const chrf: Metric = {
  name: 'chrF',
  size: 3 * ORDER,
  higherIsBetter: true,
  prepare(references: readonly string[]): (candidate: string) => Statistics {
    const measures = references.map((reference) => prepareOne(characters(reference)));
    return (candidate) => {
      const text = characters(candidate);
      return measures
        .map((measure) => measure(text))
        .reduce((best, next) => (fScore(next) > fScore(best) ? next : best));
    };
  },
  score: fScore,
};

function characters(text: string): string[] {
  return [...spacedWords(text).join('')];
}

function prepareOne(reference: string[]): (candidate: string[]) => Statistics {
  const ngrams = new ReferenceNgrams([reference], ORDER);
  return (candidate) =>
    ngrams
      .matches(candidate)
      .flatMap((matches, n) =>
        reference.length > n ? [matches, Math.max(0, candidate.length - n), reference.length - n] : [0, 0, 0],
      );
}

function fScore(totals: ArrayLike<number>): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let at = 0; at < 3 * ORDER; at += 3) {
    if (totals[at + 1] === 0) continue;
    precision += totals[at] / totals[at + 1];
    recall += totals[at] / totals[at + 2];
    orders++;
  }
  if (precision === 0) return 0;
  precision /= orders;
  recall /= orders;
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}
