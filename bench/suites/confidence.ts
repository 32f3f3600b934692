import { needsNoEdit } from '../../src-main/engine/decoding/tuning/calibration.ts';
import { CONFIDENCE_LEVELS } from '../../src-shared/confidence.ts';
import { runOn } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

/** How well the confidence of `best` tells which translations of `software` equal their reference. */
export default async function* confidenceSuite(): AsyncIterable<Figure> {
  const test = casesOf('software', 'test');
  const engine = (await trainedOn(casesOf('software', 'train'), ['best'], casesOf('software', 'dev')))();
  for (const state of ['tuned', 'untuned']) {
    if (state === 'untuned') engine.setWeights({});
    const judged = runOn(engine, 'best', test).suggestions.map(({ confidence, target }, at) => ({
      confidence,
      isRight: needsNoEdit(target.text, test[at].reference),
    }));
    const [right, wrong] = [true, false].map((wanted) => judged.filter(({ isRight }) => isRight === wanted));
    const wins = right.flatMap((one) => wrong.map((other) => (1 + Math.sign(one.confidence - other.confidence)) / 2));
    const area = wins.reduce((sum, win) => sum + win) / wins.length;
    yield { name: `Area under the ROC curve, ${state}`, measured: area.toFixed(3), target: '0.82', met: area >= 0.82 };

    for (const [at, { from, label }] of CONFIDENCE_LEVELS.entries()) {
      const next = CONFIDENCE_LEVELS.at(at + 1);
      const labelled = judged.filter(({ confidence }) => confidence >= from && !(next && confidence >= next.from));
      const share = labelled.filter(({ isRight }) => isRight).length / labelled.length;
      yield {
        name: `“${label}” that equal the reference, ${state}`,
        measured: `${(100 * share).toFixed(1)}% of ${labelled.length}`,
        ...(!next && { target: '80% of 100 or more', met: share >= 0.8 && labelled.length >= 100 }),
      };
    }
  }
}
