import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataLines } from '../data.ts';
import { percentile95 } from '../quality.ts';
import { type Built, build } from '../scale/building.ts';
import { type Served, serveAndAsk } from '../scale/serving.ts';
import type { Cost } from '../scale/watched.ts';
import { work } from '../scale/working.ts';
import type { Figure } from '../suite.ts';

const [TRAIN_PAIRS, ALL_PAIRS] = [100_000, 1_048_554];

/** A slice is held against the same share of itself as `train` is of the whole. */
const PAIRS = Math.min(ALL_PAIRS, Number(process.env.SCALE_PAIRS ?? ALL_PAIRS));
const RETRAINS_TO_THE_END = process.env.SCALE_RETRAINING === 'whole';

const MOST_GROWTH = 12;
const [MOST_PEAK, MOST_HEAP] = [4000, 1000];

const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** `hansards` train with `rest` against train alone. Each is trained once, untuned. */
export default async function* scaleSuite(): AsyncIterable<Figure> {
  if (!(PAIRS >= 1000)) throw new Error('SCALE_PAIRS must be a number from 1000 up.');
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  const smallPairs = Math.round((PAIRS * TRAIN_PAIRS) / ALL_PAIRS);
  try {
    const small = await build(join(folder, 'small.exempla'), firstPairs(smallPairs));
    const smallServed = await serveAndAsk(small.path);
    await smallServed.server.stop();
    const large = await build(join(folder, 'large.exempla'), firstPairs(PAIRS));
    yield {
      name: 'Pairs (distinct)',
      measured: `${whole(smallPairs)} (${whole(small.examples)}) → ${whole(PAIRS)} (${whole(large.examples)})`,
    };
    yield* building(small, large);

    const served = await serveAndAsk(large.path);
    try {
      yield* asking(smallServed, served);
      yield* work(served, smallPairs, RETRAINS_TO_THE_END);
    } finally {
      await served.server.stop();
    }
    yield* limits('The server, through all that', await served.server.ended);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function firstPairs(count: number): string[][] {
  const parts = count > TRAIN_PAIRS ? ['train', 'rest'] : ['train'];
  return ['en', 'fr'].map((side) => parts.flatMap((part) => dataLines(`hansards/${part}.${side}.gz`)).slice(0, count));
}

function* building(small: Built, large: Built): Iterable<Figure> {
  for (const [name, step] of [
    ['Import', 'importing'],
    ['Training', 'training'],
  ] as const) {
    yield growth(`${name}, CPU (${whole(large[step].wall)} s by the clock)`, small[step].cpu, large[step].cpu, 's');
    yield growth(`${name}, peak memory`, small[step].peak, large[step].peak, 'MB');
    yield* limits(name, large[step]);
  }
}

function* asking(small: Served, { resident, firstMatch, suggestions, suggestionCpu }: Served): Iterable<Figure> {
  yield {
    name: 'From starting the server to its first match',
    measured: `${firstMatch.wall.toFixed(1)} s by the clock, ${firstMatch.cpu.toFixed(1)} s of CPU`,
    target: '3 s',
    met: firstMatch.wall <= 3,
  };
  const slow = percentile95(suggestions);
  yield {
    name: `A \`best\` suggestion for up to 30 words, 95th percentile of the first ${suggestions.length}`,
    measured: `${whole(slow)} ms by the clock (the first ${whole(suggestions[0])} ms; mean CPU ${whole(suggestionCpu)} ms)`,
    target: '300 ms',
    met: slow <= 300,
  };
  yield growth("The server's memory then", small.resident, resident, 'MB');
}

function growth(name: string, small: number, large: number, unit: 's' | 'MB'): Figure {
  const [from, to] = [small, large].map((value) => (unit === 's' ? value.toFixed(1) : whole(value)));
  return {
    name,
    measured: `${from} → ${to} ${unit}, ${(large / small).toFixed(1)} times`,
    target: `${MOST_GROWTH} times`,
    met: large <= MOST_GROWTH * small,
  };
}

function* limits(name: string, { peak, heap }: Cost): Iterable<Figure> {
  yield {
    name: `${name}: peak memory, and of all JavaScript heaps together`,
    measured: `${whole(peak)} MB, ${whole(heap)} MB`,
    target: `${whole(MOST_PEAK)} MB, ${whole(MOST_HEAP)} MB`,
    met: peak < MOST_PEAK && heap < MOST_HEAP,
  };
}
