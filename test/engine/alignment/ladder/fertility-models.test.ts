import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { displacementIndex } from '../../../../src-main/engine/alignment/ladder/displacements.ts';
import { FERTILITIES, WordChoice } from '../../../../src-main/engine/alignment/ladder/fertility.ts';
import type { Counts } from '../../../../src-main/engine/alignment/ladder/model.ts';
import { headIndex } from '../../../../src-main/engine/alignment/ladder/model4.ts';
import { Positions } from '../../../../src-main/engine/alignment/ladder/position-table.ts';
import type { Sample } from '../../../../src-main/engine/alignment/ladder/sample.ts';
import { translationProbability } from '../../../../src-main/engine/alignment/ladder/t-table.ts';
import { alignments, lists, open, parameters, product, range, sentence, total, WORDS } from './tiny.ts';

const { n, p1 } = parameters.fertilities;
const factorial = (k: number) => product(range(1, k));
const choose = (from: number, k: number) => (k > from ? 0 : factorial(from) / factorial(k) / factorial(from - k));
const orders = (items: number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((x) => x !== item)).map((rest) => [item, ...rest]));
const emptyCept = (m: number, phi0: number) => choose(m - phi0, phi0) * (1 - p1) ** (m - 2 * phi0) * p1 ** phi0;

/** Pr(f, a | e) by the generative story: the sum over every tableau and permutation that yields f and a. */
function story(name: '3' | '4' | '5', eWords: number[], fWords: number[], a: Uint8Array): number {
  const [e, f, l, m] = [[0, ...eWords], [0, ...fWords], eWords.length, fWords.length];
  const cepts = range(0, l).map((i) => range(1, m).filter((j) => a[j] === i));
  const { pair, load } = open('1');
  load(eWords, fWords);
  const d = new Positions(parameters.d).matrix(pair);
  let p =
    emptyCept(m, cepts[0].length) *
    product(range(1, m).map((j) => translationProbability(parameters.t, e[a[j]], f[j])));
  let vacant = range(1, m);
  let previous = { word: 0, centre: 0 };
  for (const i of range(1, l)) {
    const cept = cepts[i];
    p *= n[e[i] * FERTILITIES + cept.length];
    if (name === '3') p *= total(orders(cept).map((order) => product(order.map((j) => d[j * (l + 1) + i]))));
    for (const [k, j] of cept.entries()) {
      const from = k === 0 ? previous.centre : cept[k - 1];
      if (name === '4') {
        p *=
          k === 0
            ? parameters.head[headIndex(previous.word, f[j], j - from)]
            : parameters.nonHead[displacementIndex(f[j], j - from)];
      } else if (name === '5') {
        const v = (position: number) => vacant.filter((free) => free <= position).length;
        const weight = (to: number) =>
          (k === 0 ? parameters.vacantHead : parameters.vacantNonHead)[displacementIndex(f[j], v(to) - v(from))];
        const offered = vacant.filter((to) => (k === 0 || to > from) && v(m) - v(to) >= cept.length - 1 - k);
        p *= weight(j) / total(offered.map(weight));
        vacant = vacant.filter((free) => free !== j);
      }
    }
    if (cept.length > 0) previous = { word: e[i], centre: Math.ceil(total(cept) / cept.length) };
  }
  return p;
}

function neighbours(a: Uint8Array, l: number): Uint8Array[] {
  const js = range(1, a.length - 1);
  const moves = js.flatMap((j) => range(0, l).map((i) => a.with(j, i)));
  return [...moves, ...js.flatMap((j1) => js.map((j2) => a.with(j1, a[j2]).with(j2, a[j1])))];
}

function sampled(name: '3' | '4' | '5', pegging: boolean, e: number[], f: number[]) {
  const { model, load } = open(name, pegging);
  load(e, f);
  const posterior = model.posterior();
  const sample = posterior.sample as Sample;
  const entries = range(0, sample.size - 1).map((k) => ({
    a: sample.at(k),
    log: Math.log(sample.weight(k)) + posterior.logProbability,
  }));
  return { model, posterior, entries };
}

describe.each(['3', '4', '5'] as const)('Model %s', (name) => {
  test('gives every alignment the probability of its generative story', () => {
    const { model, load } = open(name);
    fc.assert(
      fc.property(sentence(3), sentence(4), (e, f) => {
        load(e, f);
        for (const a of alignments(e.length, f.length)) {
          const expected = story(name, e, f, a);
          if (expected === 0) expect(model.logProbability(a)).toBe(-Infinity);
          else expect(model.logProbability(a)).toBeCloseTo(Math.log(expected), 6);
        }
      }),
      { numRuns: 12 },
    );
  });

  test(name === '5' ? 'wastes no probability' : 'is deficient', () => {
    const { model, load } = open(name);
    for (const [e, m] of [
      [[2, 1], 4],
      [[1, 3, 2], 3],
      [[3], 3],
    ] as [number[], number][]) {
      const onStrings = total(
        lists(WORDS, m).flatMap((f) => {
          load(e, f);
          return alignments(e.length, m).map((a) => Math.exp(model.logProbability(a)));
        }),
      );
      const ofLength = total(
        lists(range(0, m), e.length)
          .filter((phi) => total(phi) <= m)
          .map((phi) => product(phi.map((k, i) => n[e[i] * FERTILITIES + k])) * emptyCept(m, m - total(phi))),
      );
      if (name === '5') expect(onStrings / ofLength).toBeCloseTo(1, 5);
      else expect(onStrings / ofLength).toBeLessThan(0.9);
    }
  });
});

describe.each(['3', '4'] as const)('the neighbourhood under Model %s', (name) => {
  test('has a summit, and every move and swap from it scored as if from scratch', () => {
    fc.assert(
      fc.property(sentence(6), sentence(7), (e, f) => {
        const { model, posterior, entries } = sampled(name, false, e, f);
        for (const { a, log } of entries) expect(log).toBeCloseTo(model.logProbability(a), 7);
        const summit = model.logProbability(posterior.best());
        const found = new Set(entries.map(({ a }) => String(a)));
        expect(found.size).toBe(entries.length);
        for (const a of neighbours(posterior.best(), e.length)) {
          expect(model.logProbability(a)).toBeLessThan(summit + 1e-8);
          if (model.logProbability(a) > summit + Math.log(0.05)) expect(found).toContain(String(a));
        }
      }),
      { numRuns: 60 },
    );
  });

  test('grows with pegging towards the whole sum, and counts no alignment twice', () => {
    const [e, f] = [
      [1, 2, 3],
      [3, 1, 2, 2],
    ];
    const plain = sampled(name, false, e, f);
    const { model, posterior, entries } = sampled(name, true, e, f);
    for (const { a, log } of entries) expect(log).toBeCloseTo(model.logProbability(a), 7);
    expect(new Set(entries.map(({ a }) => String(a))).size).toBe(entries.length);
    expect(posterior.logProbability).toBeGreaterThan(plain.posterior.logProbability + 0.01);
    expect(posterior.logProbability).toBeLessThan(Math.log(total(alignments(3, 4).map((a) => story(name, e, f, a)))));
  });
});

test('Model 2 hands Model 3 the exact expected fertilities', () => {
  const e = [2, 3, 1];
  const { pair, model, load } = open('2');
  load(e, [1, 3, 3, 2]);
  const posterior = model.posterior();
  const counts = { n: new Float64Array(n.length), p: new Float64Array(2) } as Counts;
  new WordChoice(pair, parameters.fertilities).count(posterior, counts);
  const expectation = (value: (a: Uint8Array) => number) =>
    total(
      alignments(3, 4).map((a) => value(a.slice(1)) * Math.exp(model.logProbability(a) - posterior.logProbability)),
    );
  const fertility = (a: Uint8Array, i: number) => a.filter((linked) => linked === i).length;
  for (const i of range(1, 3)) {
    for (const phi of range(0, 4)) {
      expect(counts.n[e[i - 1] * FERTILITIES + phi]).toBeCloseTo(
        expectation((a) => Number(fertility(a, i) === phi)),
        6,
      );
    }
  }
  expect(counts.p[1]).toBeCloseTo(
    expectation((a) => fertility(a, 0)),
    6,
  );
});
