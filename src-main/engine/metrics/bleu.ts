import type { Metric, Statistics } from './metric.ts';
import { ReferenceNgrams } from './reference-ngrams.ts';
import { words13a } from './words.ts';

export const BLEU_ORDER = 4;

/** Where things stand in BLEU's statistics. `MATCHES + n` and `NGRAMS + n` count n-grams of n + 1 words. */
export const MATCHES = 0;
export const NGRAMS = BLEU_ORDER;
export const REFERENCE_LENGTH = 2 * BLEU_ORDER;
export const BLEU_SIZE = REFERENCE_LENGTH + 1;

/** BLEU (Papineni et al. 2002) as sacreBLEU's default: cased, 13a tokens, exponential smoothing. */
export const bleu: Metric = {
  name: 'BLEU',
  size: BLEU_SIZE,
  higherIsBetter: true,
  prepare(references: readonly string[]): (candidate: string) => Statistics {
    const measure = prepareBleu(references.map(words13a));
    return (candidate) => measure(words13a(candidate));
  },
  score: (totals) => bleuScore(totals, BLEU_ORDER),
};

/** BLEU over the orders that the translations are long enough to have, so that a perfect "Yes" does not score 0. */
export const effectiveBleu: Metric = {
  ...bleu,
  score: (totals) =>
    bleuScore(
      totals,
      Array.from(totals)
        .slice(NGRAMS, NGRAMS + BLEU_ORDER)
        .filter(Boolean).length,
    ),
};

/** BLEU's statistics over the caller's own tokens: word ids, say, or characters for a script without spaces. */
export function prepareBleu<Word>(references: readonly ArrayLike<Word>[]): (candidate: ArrayLike<Word>) => Statistics {
  const ngrams = new ReferenceNgrams(references, BLEU_ORDER);
  const lengths = references.map((reference) => reference.length).sort((a, b) => a - b);
  return (candidate) => {
    const { length } = candidate;
    const statistics = ngrams.matches(candidate);
    for (let n = 0; n < BLEU_ORDER; n++) statistics.push(Math.max(0, length - n));
    statistics.push(lengths.reduce((near, next) => (Math.abs(next - length) < Math.abs(near - length) ? next : near)));
    return statistics;
  };
}

function bleuScore(totals: ArrayLike<number>, order: number): number {
  if (totals[MATCHES] === 0 || totals[NGRAMS + order - 1] === 0) return 0;
  let logPrecision = 0;
  let smoothed = 1;
  for (let n = 0; n < order; n++) {
    // The first order without a match is given half of one, the next a quarter, and so on.
    if (totals[MATCHES + n] === 0) smoothed /= 2;
    logPrecision += Math.log((totals[MATCHES + n] || smoothed) / totals[NGRAMS + n]) / order;
  }
  const logBrevity = Math.min(0, 1 - totals[REFERENCE_LENGTH] / totals[NGRAMS]);
  return 100 * Math.exp(logPrecision + logBrevity);
}
