import { bleu } from '../../src-main/engine/metrics/bleu.ts';
import { chrf } from '../../src-main/engine/metrics/chrf.ts';
import { runOn, scoreOf } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const SETS = [
  ['software-de', 'de', bleu],
  ['software-es', 'es', bleu],
  ['software-zh', 'zh', chrf],
  ['amharic', 'am', chrf],
] as const;

/** Other languages and scripts, for which the engine has no code. */
export default async function* languagesSuite(): AsyncIterable<Figure> {
  for (const [set, language, metric] of SETS) {
    const test = casesOf(set, 'test', language);
    const engine = (
      await trainedOn(casesOf(set, 'train', language), ['smt', 'best'], casesOf(set, 'dev', language), language)
    )();
    const [best, smt] = (['best', 'smt'] as const).map((name) =>
      scoreOf(runOn(engine, name, test).lines, test, metric),
    );
    const target = set === 'amharic' ? {} : { target: 'above `smt`', met: best > smt };
    yield {
      name: `\`${set}\`: \`best\`, ${metric.name}`,
      measured: best.toFixed(2),
      peer: `\`smt\` ${smt.toFixed(2)}`,
      ...target,
    };
  }
}
