import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { displacementIndex } from '../../../../src-main/engine/alignment/ladder/displacements.ts';
import { countTranslations, Model1 } from '../../../../src-main/engine/alignment/ladder/model1.ts';
import { NULL, Pair } from '../../../../src-main/engine/alignment/ladder/pair.ts';
import {
  estimateT,
  translationProbability,
  uniformTTable,
} from '../../../../src-main/engine/alignment/ladder/t-table.ts';
import { alignments, lists, open, range, sentence, total, WORDS } from './tiny.ts';

test('Model 1 gives the worked values on "book | livre" and "the book | le livre"', () => {
  const [book, the, livre, le] = [1, 2, 1, 2];
  const t = uniformTTable(3, 3, (_, visit) => visit(Int32Array.of(book, the)));
  const pair = new Pair();
  const iterate = () => {
    const counts = new Float64Array(t.words.length);
    for (const [e, f] of [
      [[livre], [book]],
      [
        [le, livre],
        [the, book],
      ],
    ]) {
      pair.load(t, Int32Array.from(e), Int32Array.from(f));
      for (let j = 1; j <= pair.m; j++) pair.t[j * pair.width + NULL] = 0;
      countTranslations(pair, new Model1(pair).posterior().links, counts);
    }
    estimateT(t, counts);
  };
  iterate();
  expect(translationProbability(t, livre, book)).toBeCloseTo(0.75, 6);
  expect(translationProbability(t, le, the)).toBeCloseTo(0.5, 6);
  iterate();
  expect(translationProbability(t, livre, book)).toBeCloseTo(24 / 29, 6);
  expect(translationProbability(t, le, the)).toBeCloseTo(0.625, 6);
});

describe.each(['1', '2', 'hmm'] as const)('model %s against enumeration', (name) => {
  const { pair, model, load } = open(name);
  const enumerate = (e: number[], f: number[]) => {
    load(e, f);
    return alignments(e.length, f.length).map((a) => ({ a, p: Math.exp(model.logProbability(a)) }));
  };

  test('the sum, the link posteriors and the best alignment', () => {
    fc.assert(
      fc.property(sentence(4), sentence(4), (e, f) => {
        const all = enumerate(e, f);
        const sum = total(all.map(({ p }) => p));
        const { logProbability, links } = model.posterior();
        expect(logProbability).toBeCloseTo(Math.log(sum), 6);
        for (const j of range(1, f.length)) {
          for (const i of range(0, e.length)) {
            expect(links[j * pair.width + i]).toBeCloseTo(total(all.map(({ a, p }) => (a[j] === i ? p : 0))) / sum, 6);
          }
        }
        expect(model.logProbability(model.viterbi())).toBeCloseTo(Math.log(Math.max(...all.map(({ p }) => p))), 9);
      }),
      { numRuns: 40 },
    );
  });

  test('the strings of one length share a probability of 1', () => {
    for (const e of [[2], [3, 1, 2], [1, 1, 2, 3]]) {
      expect(total(lists(WORDS, 3).flatMap((f) => enumerate(e, f).map(({ p }) => p)))).toBeCloseTo(1, 5);
    }
  });

  if (name !== 'hmm') return;
  test('the expected jumps', () => {
    const all = enumerate([3, 1, 2], [1, 2, 3, 3]);
    const sum = total(all.map(({ p }) => p));
    const { jumps } = model.posterior();
    for (const jump of range(-3, 3)) {
      const times = (a: Uint8Array) =>
        a.filter((i) => i !== NULL).filter((i, at, real) => i - (real[at - 1] ?? 0) === jump).length;
      expect(jumps?.[displacementIndex(0, jump)]).toBeCloseTo(total(all.map(({ a, p }) => times(a) * p)) / sum, 6);
    }
  });
});
