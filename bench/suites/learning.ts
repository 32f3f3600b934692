import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { percentile95, runOn, scoreOf } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf, trainedOn } from '../trained.ts';

const CLIENT = 'gramps';

/** A new client: the memory lacks one program's strings, and the job is every third of them, in order. */
export default async function* learningSuite(): AsyncIterable<Figure> {
  const origins = dataLines('software/train.origin.gz');
  const all = casesOf('software', 'train');
  const job = all.filter((_, at) => origins[at] === CLIENT).filter((_, at) => at % 3 === 0);
  const newEngine = await trainedOn(
    all.filter((_, at) => origins[at] !== CLIENT),
    [],
    [],
  );
  const fixed = scoreOf(runOn(newEngine(), 'best', job).lines, job);

  const engine = newEngine();
  engine.setLanguages({ source: 'en', target: 'fr' });
  const milliseconds: number[] = [];
  const lines = job.map(({ source, reference }, at) => {
    const { target } = engine.translate(source, 'best');
    const start = performance.now();
    const handwork = { order: at, confirmed: true };
    engine.add({ id: all.length + at + 1, collection: 1, source, target: plainSegment(reference), handwork });
    milliseconds.push(performance.now() - start);
    return target.text;
  });
  const learning = scoreOf(lines, job);
  yield {
    name: `\`best\` on ${job.length} segments, learning each, BLEU`,
    measured: learning.toFixed(2),
    target: 'a gain of 4',
    met: learning >= fixed + 4,
    peer: `without learning ${fixed.toFixed(2)}`,
  };
  const slow = percentile95(milliseconds);
  yield {
    name: 'Learning a confirmation, 95th percentile',
    measured: `${slow.toFixed(1)} ms`,
    target: '30 ms',
    met: slow <= 30,
  };
}
