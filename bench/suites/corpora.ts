import type { DecoderName } from '../../src-main/engine/translator/systems.ts';
import { dataLines } from '../data.ts';
import { againstMoses, runOn, scoreOf, seamFigure } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const TARGETS: Record<string, Partial<Record<DecoderName, number>>> = {
  legal: { smt: 41.5, best: 43 },
  multi30k: { smt: 58.5, best: 59.5 },
  hansards: { smt: 33, best: 33.6 },
};

/** The English-French sets other than `software`, tuned on dev and scored on test. */
export default async function* corporaSuite(): AsyncIterable<Figure> {
  for (const [set, targets] of Object.entries(TARGETS)) {
    const [test, moses] = [casesOf(set, 'test'), dataLines(`${set}/test.moses.fr`)];
    const engine = (
      await trainedOn(
        casesOf(set, 'train'),
        set === 'multi30k' ? ['smt', 'best', 'hiero'] : ['smt', 'best'],
        casesOf(set, 'dev'),
      )
    )();
    const [smt, best] = [runOn(engine, 'smt', test).lines, runOn(engine, 'best', test).lines];
    yield againstMoses(`\`${set}\`: \`smt\`, BLEU`, smt, moses, test, targets.smt);
    yield againstMoses(`\`${set}\`: \`best\`, BLEU`, best, moses, test, targets.best);
    // `hansards` spells its elisions and contractions out.
    if (set !== 'hansards') yield seamFigure(`\`${set}\`: \`best\`, seam errors`, best, moses, test);
    if (set === 'multi30k')
      yield againstMoses(
        `\`${set}\`: \`hiero\`, BLEU`,
        runOn(engine, 'hiero', test).lines,
        moses,
        test,
        scoreOf(smt, test) - 1.5,
      );
  }
}
