import { goldBitext, goldScore, peakMegabytes, timedTraining } from '../hansards-gold.ts';
import type { Figure } from '../suite.ts';

export default async function* alignmentMillion(): AsyncGenerator<Figure> {
  const small = (await timedTraining(goldBitext('gold-dev', ['train']))).cpu;
  const { result, cpu } = await timedTraining(goldBitext('gold-dev', ['train', 'rest']));
  const { aer, text } = goldScore('gold-dev', result.alignments);
  const peak = peakMegabytes();
  yield {
    name: 'AER on `gold-dev`, where the constants were chosen',
    measured: text,
    target: '5.0',
    met: aer <= 5,
    peer: 'eflomal 7.3',
  };
  yield {
    name: 'CPU',
    measured: `${cpu.toFixed(0)} s, ${(cpu / small).toFixed(1)} times that for 100,000 pairs`,
    target: '12 times',
    met: cpu <= 12 * small,
    peer: 'eflomal 680 s',
  };
  yield { name: 'Peak memory', measured: `${peak} MB`, target: '3,000 MB', met: peak < 3000 };
}
