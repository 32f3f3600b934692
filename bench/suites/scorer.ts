import { inForeground } from '../../src-main/background/memory-runner.ts';
import { bleu } from '../../src-main/engine/metrics/bleu.ts';
import { pairedBootstrap } from '../../src-main/engine/metrics/bootstrap.ts';
import { segmentStatistics } from '../../src-main/engine/metrics/metric.ts';
import { sharedMemory } from '../../src-main/engine/neural/kernels.ts';
import { Arena } from '../../src-main/engine/neural/matrices.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import { measure } from '../command.ts';
import { dataPath } from '../data.ts';
import { percentile95, runOn } from '../quality.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';
import { wrongFormsIn } from '../wrong-forms.ts';

const TARGETS: Record<string, { gain: number; minutes?: number; milliseconds?: number }> = {
  multi30k: { gain: 2.2, minutes: 40 },
  legal: { gain: 1.1 },
  software: { gain: 1.6, minutes: 90, milliseconds: 150 },
  hansards: { gain: 1.3 },
  'software-de': { gain: 1.5 },
};

/** The neural scorer's kernels, gain and cost. All sets take hours, so `SETS=multi30k,legal` picks some, and `SETS=` none. */
export default async function* scorerSuite(): AsyncIterable<Figure> {
  yield await layerSpeed(256, 192, 768);
  yield await layerSpeed(256, 192, 2504);
  yield await layerSpeed(16, 192, 768);
  const chosen = process.env.SETS?.split(',') ?? Object.keys(TARGETS);
  for (const set of Object.keys(TARGETS).filter((name) => chosen.includes(name))) {
    const scratch = new Scratch();
    try {
      yield* figuresOf(set, scratch.memory(set, firstPairs(set, Number.POSITIVE_INFINITY)));
    } finally {
      scratch.remove();
    }
  }
}

async function layerSpeed(rows: number, inputs: number, outputs: number): Promise<Figure> {
  const room = 100_000_000;
  const arena = new Arena(sharedMemory(room), 0, room);
  const [x, weights, y] = [arena.zeros(rows, inputs), arena.zeros(outputs, inputs), arena.zeros(rows, outputs)];
  for (let at = 0; at < arena.top / 4; at++) arena.floats[at] = Math.sin(at);
  const [dx, dWeights, out] = [x, weights, y].map(({ rows, width }) => arena.zeros(rows, width));
  const operations = 6 * rows * inputs * outputs;
  const repeats = Math.ceil(2e10 / operations);
  const repeat = (): void => {
    for (let done = 0; done < repeats; done++)
      arena.briefly(() => {
        arena.multiply(out, arena.packRows(x), arena.packRows(weights));
        arena.multiply(dx, arena.packRows(y), arena.packColumns(weights));
        arena.multiply(dWeights, arena.packColumns(y), arena.packColumns(x));
      });
  };
  repeat();
  const { cpu } = await timed(repeat);
  const speed = (repeats * operations) / cpu / 1e9;
  return {
    name: `A layer of ${rows} × ${inputs} × ${outputs}`,
    measured: `${speed.toFixed(0)} billion operations a second`,
  };
}

async function* figuresOf(set: string, memory: string): AsyncIterable<Figure> {
  const target = TARGETS[set];
  const training = [
    'train',
    memory,
    '--engine',
    'best',
    '--tune',
    dataPath(`${set}/dev.en`),
    dataPath(`${set}/dev.fr`),
  ];
  const [plain, neural] = [measure(...training), measure(...training, '--neural')];
  const [minutes, megabytes] = [(neural.cpu - plain.cpu) / 60, Math.max(0, neural.peak - plain.peak)];
  yield {
    name: `\`${set}\`: what \`--neural\` adds to a training`,
    measured: `${minutes.toFixed(1)} min of CPU, ${megabytes.toFixed(0)} MB`,
    target: target.minutes ? `${target.minutes} min, 1,000 MB` : '1,000 MB',
    met: minutes <= (target.minutes ?? minutes) && megabytes < 1000,
  };

  const test = casesOf(set, 'test');
  const seed = await inForeground(memory, { threads: 1 }, (runner) => prepareEngine('models', runner));
  const [without, withScorer] = [null, seed.update.scorer].map((scorer) =>
    runOn(createEngine({ ...seed, update: { ...seed.update, scorer } }), 'best', test),
  );
  const references = test.map(({ reference }) => [reference]);
  const [before, after] = [without, withScorer].map(({ lines }) => segmentStatistics(bleu, lines, references));
  const { value, p } = pairedBootstrap(bleu, after, before);
  yield {
    name: `\`${set}\`: gain of \`best\`, BLEU`,
    measured: `${value.toFixed(2)} (p = ${p.toFixed(3)})`,
    target: target.gain.toFixed(1),
    met: value >= target.gain,
  };
  const [plainForms, scoredForms] = [without, withScorer].map(({ lines }) => wrongFormsIn(lines, references.flat()));
  yield {
    name: `\`${set}\`: words in the wrong form, of 100`,
    measured: `${scoredForms.toFixed(2)}, and ${plainForms.toFixed(2)} without the scorer`,
  };
  const [quick, slow] = [without, withScorer].map(({ milliseconds }) => percentile95(milliseconds));
  yield {
    name: `\`${set}\`: a suggestion at the 95th percentile`,
    measured: `${slow.toFixed(0)} ms, and ${quick.toFixed(0)} ms without the scorer`,
    ...(target.milliseconds && { target: `${target.milliseconds} ms`, met: slow <= target.milliseconds }),
  };
}
