import { expect, test, vi } from 'vitest';
import { withThreads } from '../../../src-main/background/pool.ts';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { CLUE_NAMES, calibrationIn, chanceOf } from '../../../src-main/engine/decoding/confidence.ts';
import { calibrate } from '../../../src-main/engine/decoding/tuning/calibration.ts';
import { heldOutForTuning } from '../../../src-main/engine/decoding/tuning/held-out.ts';
import { alignedExample } from '../../../src-main/engine/lookup/alignments.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../../src-main/engine/translator/training.ts';
import { tuneEngines } from '../../../src-main/engine/translator/tuning.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { exampleOf, translate } from '../../support/engine.ts';

/** Pairs of a made-up language in which each word has one translation, and `end` has two. */
function madeUp(count, seed, ending) {
  const random = seededRandom(seed);
  const letter = () => 'abcdefghijklmnopqrst'[Math.floor(random() * 20)];
  return Array.from({ length: count }, () => {
    const words = Array.from({ length: 5 }, letter);
    return [
      `${words.map((word) => `w${word}`).join(' ')} end`,
      `${words.map((word) => `${word}${word}o`).join(' ')} ${ending(random())}`,
    ];
  });
}
const indexOf = (pairs) => buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair)));
const mixed = (draw) => (draw < 0.6 ? 'fin' : 'au bout');

test('tuning moves toward the references, and gives the same weights on one thread and on two', async () => {
  const index = indexOf(madeUp(400, 1, mixed));
  const cases = madeUp(260, 2, () => 'au bout').map(([source, reference]) => ({
    source: plainSegment(source),
    reference,
  }));
  const options = { tune: { engines: ['smt'], cases } };
  const models = await trainModels(index, options, inlineRunner());
  expect((await withThreads(2, (runner) => trainModels(index, options, runner))).weights).toEqual(models.weights);

  const engine = new Engine(index, models);
  const unseen = madeUp(30, 3, () => 'au bout');
  const right = () => unseen.filter(([source, target]) => translate(engine, source, 'smt') === target).length;
  const before = right();
  engine.setWeights(models.weights);
  expect(right()).toBeGreaterThan(Math.max(before, 24));
});

test('the cases are translated once, and again only while the weights take large steps', async () => {
  const index = indexOf(madeUp(400, 1, mixed));
  const memory = { index, models: await trainModels(index, {}, inlineRunner()) };
  async function rounds(referenceOf: (pair: string[]) => string) {
    const pairs = madeUp(60, 2, () => 'au bout');
    const cases = pairs.map((pair) => ({ source: plainSegment(pair[0]), reference: referenceOf(pair) }));
    const report = vi.fn();
    await tuneEngines(memory, ['smt'], cases, inlineRunner(report));
    return report.mock.lastCall[0].done / cases.length;
  }
  const untuned = new Engine(index, memory.models);
  expect(await rounds(([source]) => translate(untuned, source, 'smt'))).toBe(1);
  expect(await rounds(([, target]) => target)).toBeGreaterThan(1);
});

test('fewer examples are held out where they are long', () => {
  const long = madeUp(6000, 7, mixed).map((pair) => pair.map((text) => Array(6).fill(text).join(' ')));
  const base = new ExampleBase(buildBase(long.map((pair, at) => exampleOf(at + 1, pair))));
  expect(heldOutForTuning(base).cases).toHaveLength(Math.ceil(10_000 / 36));
});

test('held-out examples are hidden with their twins, and go back in afterwards', async () => {
  const once = madeUp(2100, 4, mixed);
  const pairs = [...once, ...once.map(([source, target]) => [source.toUpperCase(), target])];
  const { cases, hidden } = heldOutForTuning(
    new ExampleBase(buildBase(pairs.map((pair, at) => exampleOf(at + 1, pair)))),
  );
  const tuned = new Set(cases.map(({ source }) => source.text.toLowerCase()));
  expect(tuned.size).toBe(210);
  expect([...hidden].sort()).toEqual([...pairs.keys()].filter((at) => tuned.has(pairs[at][0].toLowerCase())).sort());

  const index = indexOf(pairs);
  const models = await trainModels(index, { tune: { engines: ['smt'] } }, inlineRunner());
  expect(models.weights.smt).toHaveProperty(['language model']);
  const engine = new Engine(index, models);
  for (const at of [...hidden].slice(0, 20))
    expect(alignedExample(engine.models, at + 1).links).toEqual(
      expect.arrayContaining([
        [0, 0],
        [4, 4],
      ]),
    );
});

test('a memory too small to spare examples keeps the default weights', async () => {
  const models = await trainModels(indexOf(madeUp(50, 5, mixed)), { tune: { engines: ['best'] } }, inlineRunner());
  expect(models.weights).toBeUndefined();
});

test('calibration recovers the chances that the outcomes were drawn with', () => {
  const random = seededRandom(6);
  const truth = Float64Array.from(CLUE_NAMES, () => 2 * random() - 1);
  const draws = Array.from({ length: 5000 }, () => Float64Array.from(CLUE_NAMES, (_, at) => (at === 0 ? 1 : random())));
  const fitted = calibrationIn(calibrate(draws.map((clues) => ({ clues, right: random() < chanceOf(clues, truth) }))));
  const error = draws.reduce((sum, clues) => sum + Math.abs(chanceOf(clues, fitted) - chanceOf(clues, truth)), 0);
  expect(error / draws.length).toBeLessThan(0.03);
});
