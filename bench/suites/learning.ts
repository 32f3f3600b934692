import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { percentile95, runOn, scoreOf } from '../quality.ts';
import { type Figure, timed } from '../suite.ts';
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
  const { result: unlearned, cpu: fixedCpu } = await timed(() => runOn(newEngine(), 'best', job));
  const fixed = scoreOf(unlearned.lines, job);

  const engine = newEngine();
  const milliseconds: number[] = [];
  const { result: lines, cpu } = await timed(() =>
    job.map(({ source, reference }, at) => {
      const { target } = engine.translate(source, 'best');
      const start = performance.now();
      const handwork = { order: at, confirmed: true, offered: target.text };
      engine.add({ id: all.length + at + 1, collection: 1, source, target: plainSegment(reference), handwork });
      milliseconds.push(performance.now() - start);
      return target.text;
    }),
  );
  const learning = scoreOf(lines, job);
  yield {
    name: `\`best\` on ${job.length} segments, learning each, BLEU`,
    measured: learning.toFixed(2),
    target: 'a gain of 12',
    met: learning >= fixed + 12,
    peer: `without learning ${fixed.toFixed(2)}`,
  };
  yield { name: 'The same, CPU', measured: `${cpu.toFixed(0)} s`, peer: `without learning ${fixedCpu.toFixed(0)} s` };
  const slow = percentile95(milliseconds);
  yield {
    name: 'Learning a confirmation, 95th percentile',
    measured: `${slow.toFixed(1)} ms`,
    target: '30 ms',
    met: slow <= 30,
  };
}
