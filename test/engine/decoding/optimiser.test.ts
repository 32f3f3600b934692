import { describe, expect, test } from 'vitest';
import { maximise } from '../../../src-main/engine/base/lbfgs.ts';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { expectedLogBleu } from '../../../src-main/engine/decoding/tuning/expected-bleu.ts';
import { standardise } from '../../../src-main/engine/decoding/tuning/lists.ts';
import { optimiseWeights } from '../../../src-main/engine/decoding/tuning/optimiser.ts';
import { bleu, prepareBleu } from '../../../src-main/engine/metrics/bleu.ts';
import { totalScore } from '../../../src-main/engine/metrics/metric.ts';

const SCALES = [1, 1000, 0.001, 30, 0.2, 5, 1, 1];
const PLANTED = [0.6, -0.5, 0.4, 0.3, -0.3, 0.2, 0, 0];
const unscaled = (weights) => weights.map((weight, k) => weight / SCALES[k]);
const FLAT = unscaled(SCALES.map(() => 1));
const REFERENCE = Array.from({ length: 20 }, (_, word) => word);
const measure = prepareBleu([REFERENCE]);

const dot = (a, b) => a.reduce((sum, value, k) => sum + value * b[k], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const standard = (weights) => weights.map((weight, k) => weight * SCALES[k]);

/** Lists in which a candidate has fewer wrong words the higher the planted weights score it. */
function plantedLists(seed, segments, size = 30, shortest = 20) {
  const random = seededRandom(seed);
  return Array.from({ length: segments }, () => {
    const offset = 50 * random();
    return Array.from({ length: size }, () => {
      const values = PLANTED.map(() => 3.5 * (random() - 0.5));
      const wrong = 0.3 - 0.1 * dot(PLANTED, values);
      const length = shortest + Math.floor(random() * (21 - shortest));
      const words = REFERENCE.slice(0, length).map((word) => (random() < wrong ? -1 : word));
      return { features: values.map((value, k) => (value + offset) * SCALES[k]), statistics: measure(words) };
    });
  });
}

function oneBestBleu(lists, weights) {
  const best = (list) => list.reduce((a, b) => (dot(weights, b.features) > dot(weights, a.features) ? b : a));
  return totalScore(
    bleu,
    lists.map((list) => best(list).statistics),
  );
}

describe('expected BLEU', () => {
  test.each([20, 19, 10])('has the numerical gradient when candidates have %i to 20 words', (shortest) => {
    const objective = expectedLogBleu(standardise(plantedLists(1, 10, 8, shortest), 8));
    const point = Float64Array.from([0.3, -0.2, 0.5, 0, 0.1, -0.7, 0.2, 0.4]);
    const at = (k, step) => objective(point.with(k, point[k] + step)).value;
    for (const [k, slope] of objective(point).gradient.entries()) {
      expect(Math.abs(slope)).toBeGreaterThan(1e-5);
      expect(slope).toBeCloseTo((at(k, 1e-5) - at(k, -1e-5)) / 2e-5, 7);
    }
  });

  test('comes to one-best BLEU as the weights grow', () => {
    const lists = plantedLists(2, 200, 5, 15);
    const standardised = standardise(lists, 8);
    const { value } = expectedLogBleu(standardised)(standardised.spreads.map((spread, k) => 1e5 * spread * FLAT[k]));
    expect(100 * Math.exp(value)).toBeCloseTo(oneBestBleu(lists, FLAT), 1);
  });
});

test("L-BFGS climbs Rosenbrock's ridge", () => {
  const ridge = ([x, y]) => ({
    value: -((1 - x) ** 2) - 100 * (y - x * x) ** 2,
    gradient: Float64Array.of(2 * (1 - x) + 400 * x * (y - x * x), -200 * (y - x * x)),
  });
  const top = maximise(ridge, Float64Array.of(-1.2, 1), { evaluations: 200, step: 1, tolerance: 1e-14 });
  expect([...top]).toEqual([expect.closeTo(1, 4), expect.closeTo(1, 4)]);
});

describe('optimiseWeights', () => {
  const lists = plantedLists(3, 300);

  test('recovers planted weights across scales, and they hold on unseen lists', () => {
    const weights = optimiseWeights(lists, FLAT, { pull: 1 });
    expect(cosine(standard(weights), PLANTED)).toBeGreaterThan(0.97);
    const unseen = plantedLists(4, 300);
    expect(oneBestBleu(unseen, weights)).toBeGreaterThan(oneBestBleu(unseen, FLAT) + 10);
    expect(optimiseWeights(lists, FLAT, { pull: 1 })).toEqual(weights);
  });

  test('sets out from weights of zero', () => {
    expect(cosine(standard(optimiseWeights(lists, new Float64Array(8))), PLANTED)).toBeGreaterThan(0.97);
  });

  test("takes the prior's scale, and stays nearer to it under a stronger pull", () => {
    const start = unscaled(PLANTED);
    const [weak, firm, rigid] = [1, 300, 1e5].map((pull) =>
      standard(optimiseWeights(lists, start, { prior: FLAT, pull })),
    );
    const prior = standard(FLAT);
    expect(dot(weak, weak) / dot(prior, prior)).toBeCloseTo(1, 1);
    expect(cosine(firm, prior)).toBeGreaterThan(cosine(weak, prior) + 0.1);
    expect(cosine(rigid, prior)).toBeGreaterThan(0.999);
  });

  test('does not buy precision with brevity', () => {
    const candidates = [12, 16, 20, 24].map((length) => {
      const words = Array.from({ length }, (_, word) => (word > 12 && word % 4 === 0 ? -1 : word));
      return { features: [length, (length - 16) ** 2], statistics: measure(words) };
    });
    const same = Array(100).fill(candidates);
    const weights = optimiseWeights(same, [0, -1], { pull: 0 });
    expect(oneBestBleu(same, weights)).toBe(Math.max(...candidates.map(({ statistics }) => bleu.score(statistics))));
  });

  test('leaves alone a feature that varies only by rounding', () => {
    const widened = lists.map((list) => list.map((c, at) => ({ ...c, features: [...c.features, 0.3 + at * 1e-12] })));
    expect(optimiseWeights(widened, [...FLAT, -100])[8]).toBe(-100);
  });

  test('returns the starting weights when there is nothing to choose between', () => {
    for (const few of [[], [[]], [[lists[0][0]], []]]) expect([...optimiseWeights(few, FLAT)]).toEqual(FLAT);
  });
});
