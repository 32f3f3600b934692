import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { END, packSentences } from '../../../src-main/engine/corpus/sentences.ts';
import { estimateNgrams, type NgramOptions } from '../../../src-main/engine/lm/kneser-ney.ts';
import { NgramModel } from '../../../src-main/engine/lm/ngram-model.ts';
import { cases, type History, START, skewedText, slowKneserNey, stateAfter } from './slow-kneser-ney.ts';

const modelOf = (text: number[][], options: NgramOptions) =>
  new NgramModel(estimateNgrams(packSentences(text), options));

describe('a Kneser-Ney model', () => {
  it('gives the probabilities of a case worked on paper', () => {
    // Words 1, 2 and END follow 1, 2 and 1 different words, and each discount is half of its count.
    const model = modelOf([[1, 2], [2]], { order: 2, vocabularySize: 3 });
    expect(Math.exp(model.score(model.empty, 2))).toBeCloseTo(1 / 4 + 1 / 8, 6);
    expect(Math.exp(model.score(model.start, 1))).toBeCloseTo(1 / 4 + (1 / 2) * (1 / 8 + 1 / 8), 6);
    expect(Math.exp(model.score(model.start, -1))).toBeCloseTo((1 / 2) * (1 / 8), 6);
  });

  it('agrees with the definition, from the sentence start and from no history', () => {
    fc.assert(
      fc.property(cases, fc.boolean(), ({ text, probes, options }, fromStart) => {
        const model = modelOf(text, options);
        const slow = slowKneserNey(text, options.order, options.pruneFrom);
        for (const probe of probes) {
          const history: History = fromStart ? [START] : [];
          for (const word of [...probe, END]) {
            expect(model.score(stateAfter(model, history), word)).toBeCloseTo(slow.logProbability(history, word), 4);
            history.push(word);
          }
        }
      }),
    );
  });

  it('has probabilities that sum to 1 after any history', () => {
    fc.assert(
      fc.property(cases, ({ text, probes, options }) => {
        const model = modelOf(text, options);
        const outcomes = [...new Set([END, -1, ...text.flat()])];
        const histories = probes.flatMap((probe) => probe.map((_, end): History => [START, ...probe.slice(0, end)]));
        for (const history of [[], ...histories]) {
          const state = stateAfter(model, history);
          expect(outcomes.reduce((sum, word) => sum + Math.exp(model.score(state, word)), 0)).toBeCloseTo(1, 5);
        }
      }),
    );
  });

  it('counts words and pairs, with the start and the end of a sentence', () => {
    const text = skewedText(1, 200, 40);
    const model = modelOf(text, { order: 4, vocabularySize: 42, pruneFrom: 3 });
    const slow = slowKneserNey(text, 2);
    const ids = Array.from({ length: 46 }, (_, index) => index - 2);
    expect(ids.map((word) => model.count(word))).toEqual(ids.map((word) => slow.seen(word)));
    for (const first of ids) {
      const expected = ids.map((second) => slow.seen(first === END ? START : first, second));
      expect(ids.map((second) => model.pairCount(first, second))).toEqual(expected);
    }
  });

  it('scores negative, unseen and too large ids alike, and forgets the history', () => {
    const model = modelOf([[1, 3]], { order: 3, vocabularySize: 4 });
    const results = [-1, -7, 2, 4, 2 ** 31 - 1].map((word) => [model.score(model.start, word), model.next]);
    expect(results[0][0]).toBeLessThan(model.score(model.start, 3));
    for (const result of results) expect(result).toEqual([results[0][0], model.empty]);
  });

  it('gives one state to histories that differ only in what it cannot use', () => {
    const model = modelOf(
      [
        [1, 2, 3, 4],
        [5, 2, 3, 6],
      ],
      { order: 3, vocabularySize: 7 },
    );
    expect(stateAfter(model, [1, 2, 3])).toBe(stateAfter(model, [START, 5, 2, 3]));
    expect(stateAfter(model, [4, 2])).toBe(stateAfter(model, [2]));
    expect(stateAfter(model, [1, 2])).not.toBe(stateAfter(model, [5, 2]));
    expect(stateAfter(model, [3, 4, END])).toBe(model.start);
  });

  it('is smaller when pruned', () => {
    const text = packSentences(skewedText(2, 300, 200));
    const size = (pruneFrom?: number) =>
      estimateNgrams(text, { order: 5, vocabularySize: 200, pruneFrom }).cells.length;
    expect(size(3)).toBeLessThan(size() / 2);
  });

  it.each([
    [{ order: 0 }, /from 1 to 9/],
    [{ order: 10 }, /from 1 to 9/],
    [{ pruneFrom: 1 }, /order 2 or above/],
    [{ vocabularySize: 2 }, /outside a vocabulary of 2/],
  ])('refuses %o', (wrong, message) => {
    expect(() => modelOf([[1, 2]], { order: 3, vocabularySize: 3, ...wrong })).toThrow(message);
  });
});
