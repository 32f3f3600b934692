import { corpusScore } from '../../src-main/engine/metrics/metric.ts';
import { METRICS } from '../../src-main/engine/metrics/metrics.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

/** BLEU, chrF and TER of the stored Moses outputs, by sacreBLEU 2.6.0. */
const SACREBLEU = {
  software: [61.45, 76.76, 33.82],
  legal: [40.48, 64.97, 54.45],
  multi30k: [58.04, 75.41, 28.86],
  hansards: [32.35, 57.06, 53.1],
};

export default async function* metrics(): AsyncGenerator<Figure> {
  const { bleu, chrf, ter } = METRICS;
  for (const [set, expected] of Object.entries(SACREBLEU)) {
    const candidates = dataLines(`${set}/test.moses.fr`);
    const references = dataLines(`${set}/test.fr`).map((line) => [line]);
    const { result, cpu } = await timed(() =>
      [bleu, chrf, ter].map((metric) => corpusScore(metric, candidates, references)),
    );
    yield {
      name: `${set}: BLEU, chrF and TER of Moses's output`,
      measured: `${result.map((score) => score.toFixed(3)).join(', ')} in ${cpu.toFixed(1)} s`,
      target: 'within 0.01',
      met: result.every((score, metric) => Math.abs(score - expected[metric]) <= 0.01),
      peer: `sacreBLEU ${expected.map((score) => score.toFixed(2)).join(', ')}`,
    };
  }
}
