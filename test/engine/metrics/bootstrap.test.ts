import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { confidenceInterval, pairedBootstrap } from '../../../src-main/engine/metrics/bootstrap.ts';
import { wer } from '../../../src-main/engine/metrics/error-rate.ts';

/** One-word segments, of which every other is wrong. */
const HALF_WRONG = Array.from({ length: 400 }, (_, segment) => [segment % 2, 1]);

test('the interval of a proportion is 1.96 standard errors either way', () => {
  const { value, low, high } = confidenceInterval(wer, HALF_WRONG, { samples: 3000 });
  expect([value, low, high]).toEqual([50, expect.closeTo(45.1, 0), expect.closeTo(54.9, 0)]);
});

test('the seed fixes the samples', () => {
  const interval = (seed) => confidenceInterval(wer, HALF_WRONG, { samples: 20, seed });
  expect(interval(1)).toEqual(interval(1));
  expect(interval(1)).not.toEqual(interval(2));
});

test('pairing shows a steady gain that is far inside either interval', () => {
  const better = HALF_WRONG.map((statistics, segment) => (segment < 20 ? [0, 1] : statistics));
  const { value, high, p } = pairedBootstrap(wer, better, HALF_WRONG);
  expect(value).toBeCloseTo(-2.5);
  expect(high).toBeLessThan(0);
  expect(p).toBeLessThan(0.01);
});

test('a system does not differ from itself', () => {
  expect(pairedBootstrap(wer, HALF_WRONG, HALF_WRONG)).toEqual({ value: 0, low: 0, high: 0, p: 1 });
});

test('equally good systems reach p < 0.1 about one time in ten', () => {
  const random = seededRandom(5);
  const system = () => Array.from({ length: 60 }, () => [random(), 1]);
  const ps = Array.from(
    { length: 200 },
    (_, seed) => pairedBootstrap(wer, system(), system(), { samples: 100, seed }).p,
  );
  const alarms = ps.filter((p) => p < 0.1).length;
  expect(alarms).toBeGreaterThan(10);
  expect(alarms).toBeLessThan(32);
});
