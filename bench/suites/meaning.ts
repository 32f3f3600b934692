import type { TuningCase } from '../../src-main/engine/decoding/tuning/held-out.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { meaningFigures, probesOf } from '../meaning-probes.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';
import { checkerFor, SETS } from './qa.ts';

/** Whether translations keep a negation or an opposite that a near example lacks, and whether QA sees one lost. */
export default async function* meaning(): AsyncGenerator<Figure> {
  for (const set of Object.keys(SETS) as (keyof typeof SETS)[]) {
    const [train, dev] = [casesOf(set, 'train', SETS[set]), casesOf(set, 'dev', SETS[set])];
    const probes = probesOf(set, SETS[set], train);
    const engine = (await trainedOn(train, ['best'], dev, SETS[set]))();
    yield* meaningFigures(engine, set, probes);

    const check = checkerFor(set);
    const flagged = async (cases: TuningCase[]): Promise<string> =>
      `${(await check(cases)).filter((all) => all.some(({ check }) => check === 'meaning')).length} of ${cases.length}`;
    yield { name: `${set}: QA, dev references with a fault of meaning`, measured: await flagged(dev) };
    const spoilt = dev.flatMap(({ source, reference }) => {
      const text = source.text.replace(/\b(is|are|shall|should|must|will) (?!not\b)/, '$&not ');
      return text === source.text ? [] : { source: plainSegment(text), reference };
    });
    yield { name: `${set}: QA, caught, a negation lost`, measured: await flagged(spoilt) };
  }
}
