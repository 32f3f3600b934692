import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { sharedMemory } from '../../src-main/engine/neural/kernels.ts';
import { Arena } from '../../src-main/engine/neural/matrices.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import { measure } from '../command.ts';
import { correctionFigure } from '../correction-probes.ts';
import { dataPath } from '../data.ts';
import { meaningFigures, probesOf } from '../meaning-probes.ts';
import { chanceOfDifference, percentile95, runOn, scoreOf } from '../quality.ts';
import { type Figure, timed } from '../suite.ts';
import { casesOf } from '../trained.ts';
import { wrongFormsIn } from '../wrong-forms.ts';

interface Target {
  language: string;
  /** BLEU on test. */
  least: number;
  minutes?: number;
  milliseconds?: number;
  isProbed?: boolean;
}

const TARGETS: Record<string, Target> = {
  multi30k: { language: 'fr', least: 61.5, minutes: 40 },
  legal: { language: 'fr', least: 45, isProbed: true },
  software: { language: 'fr', least: 67, minutes: 90, milliseconds: 150, isProbed: true },
  hansards: { language: 'fr', least: 34.5 },
  'software-de': { language: 'de', least: 54.17, isProbed: true },
};

/** A folder in which the trained memories are kept, as `SET.exempla`. One that is there is not trained again. */
const KEPT = process.env.SCORER_MEMORIES;

/** The neural scorer's kernels, gain and cost. All sets take hours, so `SETS=multi30k,legal` picks some, and `SETS=` none. */
export default async function* scorerSuite(): AsyncIterable<Figure> {
  yield await layerSpeed(256, 192, 768);
  yield await layerSpeed(256, 192, 2504);
  yield await layerSpeed(16, 192, 768);
  const chosen = process.env.SETS?.split(',') ?? Object.keys(TARGETS);
  const folder = KEPT ?? mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  try {
    for (const set of Object.keys(TARGETS).filter((name) => chosen.includes(name))) {
      const memory = join(folder, `${set}.exempla`);
      if (!existsSync(memory)) yield trainingCost(set, memory);
      yield* figuresOf(set, memory);
    }
  } finally {
    if (!KEPT) rmSync(folder, { recursive: true });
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

function trainingCost(set: string, memory: string): Figure {
  const target = TARGETS[set];
  const { language } = target;
  const files = (part: string, end = ''): string[] =>
    ['en', language].map((side) => dataPath(`${set}/${part}.${side}${end}`));
  measure('import', memory, '--parallel', ...files('train', '.gz'), '--from', 'en', '--to', language);
  const training = ['train', memory, '--engine', 'best', '--tune', ...files('dev')];
  const [plain, neural] = [measure(...training), measure(...training, '--neural')];
  const [minutes, megabytes] = [(neural.cpu - plain.cpu) / 60, Math.max(0, neural.peak - plain.peak)];
  return {
    name: `\`${set}\`: what \`--neural\` adds to a training`,
    measured: `${minutes.toFixed(1)} min of CPU, ${megabytes.toFixed(0)} MB`,
    target: target.minutes ? `${target.minutes} min, 1,000 MB` : '1,000 MB',
    met: minutes <= (target.minutes ?? minutes) && megabytes < 1000,
  };
}

async function* figuresOf(set: string, memory: string): AsyncIterable<Figure> {
  const target = TARGETS[set];
  const test = casesOf(set, 'test', target.language);
  const seed = await inForeground(memory, { threads: 1 }, (runner) => prepareEngine('models', runner));
  const [without, withScorer] = [null, seed.update.scorer].map((scorer) =>
    runOn(createEngine({ ...seed, update: { ...seed.update, scorer } }), 'best', test),
  );
  const references = test.map(({ reference }) => reference);
  const [before, after] = [without, withScorer].map(({ lines }) => scoreOf(lines, test));
  const p = chanceOfDifference(withScorer.lines, without.lines, test);
  yield {
    name: `\`${set}\`: BLEU of \`best\``,
    measured: `${after.toFixed(2)}, and ${before.toFixed(2)} without the scorer (p = ${p.toFixed(3)})`,
    target: `${target.least}`,
    met: after >= target.least,
  };
  const [plainForms, scoredForms] = [without, withScorer].map(({ lines }) => wrongFormsIn(lines, references));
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
  if (!target.isProbed) return;
  const engine = createEngine(seed);
  yield* meaningFigures(engine, set, probesOf(set, target.language, casesOf(set, 'train', target.language)));
  yield correctionFigure(engine, set, target.language);
}
