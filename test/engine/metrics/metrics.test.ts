import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataLines } from '../../../bench/data.ts';
import { prepareBleu } from '../../../src-main/engine/metrics/bleu.ts';
import { corpusScore } from '../../../src-main/engine/metrics/metric.ts';
import { METRICS } from '../../../src-main/engine/metrics/metrics.ts';
import { ReferenceNgrams } from '../../../src-main/engine/metrics/reference-ngrams.ts';
import { words13a } from '../../../src-main/engine/metrics/words.ts';
import { hasShared } from '../../support/shared.ts';

const { bleu, chrf, ter, wer } = METRICS;
const scores = (candidates, references) =>
  [bleu, chrf, ter].map((metric) => corpusScore(metric, candidates, references));

describe('BLEU, chrF and TER equal those of sacreBLEU 2.6.0', () => {
  test.each([
    [
      'punctuation, numbers and an empty line',
      ['Close the valve slowly.', 'Open it, then wait 3.5 s.', ''],
      [['Close the valve very slowly.'], ['Then open it and wait 3.5 s.'], ['Stop.']],
      [29.8488, 58.4103, 38.4615],
    ],
    [
      'two references',
      ['the filter is now clean', 'rinse it twice'],
      [
        ['now the filter is clean', 'the filter is clean'],
        ['rinse it two times', 'Rinse it twice a week'],
      ],
      [39.8713, 69.4046, 33.3333],
    ],
    ['orders without a match', ['a b c d e'], [['a x c y e']], [14.0585, 12, 40]],
    [
      'rare white space, a final sigma and an astral character',
      ['ΟΔΟΣ\x85b\ufeffc 😀 d\x1ce f'],
      [['οδος b c 😀 d e\u00a0f']],
      [43.0125, 30.4674, 28.5714],
    ],
  ])('on %s', (_, candidates, references, expected) => {
    expect(scores(candidates, references)).toEqual(expected.map((score) => expect.closeTo(score, 3)));
  });

  test.skipIf(!hasShared).each([
    ['software', ['61.45', '76.76', '33.82']],
    ['legal', ['40.48', '64.97', '54.45']],
    ['multi30k', ['58.04', '75.41', '28.86']],
    ['hansards', ['32.35', '57.06', '53.10']],
  ])("on Moses's output for %s", (set, expected) => {
    const references = dataLines(`${set}/test.fr`).map((line) => [line]);
    expect(scores(dataLines(`${set}/test.moses.fr`), references).map((score) => score.toFixed(2))).toEqual(expected);
  });
});

test('13a keeps numbers, apostrophes and hyphenated words whole', () => {
  expect(words13a("L'eau (1,000.5 l), 3-4 &amp; a-b.").join(' ')).toBe("L'eau ( 1,000.5 l ) , 3 - 4 & a-b .");
  expect(words13a('hy-\nphen a-\n')).toEqual(['hyphen', 'a-']);
});

test('the trie clips n-grams as counting them does', () => {
  const words = fc.array(fc.nat(3), { maxLength: 12 });
  const ngrams = (list, n) => list.slice(n - 1).map((_, at) => list.slice(at, at + n).join());
  const count = (list, ngram) => list.filter((other) => other === ngram).length;
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 3 }), fc.array(words), (references, candidates) => {
      const trie = new ReferenceNgrams(references, 3);
      for (const candidate of candidates) {
        const matched = (n) =>
          ngrams(candidate, n).filter((ngram, at, all) =>
            references.some((reference) => count(all.slice(0, at), ngram) < count(ngrams(reference, n), ngram)),
          );
        expect(trie.matches(candidate)).toEqual([1, 2, 3].map((n) => matched(n).length));
      }
    }),
  );
});

test('BLEU takes any tokens, and the shorter of two equally near references', () => {
  expect(prepareBleu(['关闭阀门吧呀', '关闭阀门'])('请关闭阀门')).toEqual([4, 3, 2, 1, 5, 4, 3, 2, 4]);
});

test('a moved phrase is one edit for TER, and many for WER', () => {
  const [candidate, references] = ['c d e f a b', ['a b c d e f']];
  expect([ter, wer].map((metric) => metric.prepare(references)(candidate)[0])).toEqual([1, 4]);
});

test('WER is cased, and counts edits to the nearest reference over their mean length', () => {
  expect(corpusScore(wer, ['a b C'], [['x y z v w', 'a b c']])).toBe(25);
});

test('empty segments have scores', () => {
  const all = (candidate, reference) =>
    Object.values(METRICS).map((metric) => corpusScore(metric, [candidate], [[reference]]));
  expect(all('', '')).toEqual([0, 0, 0, 0]);
  expect(all('a b', '')).toEqual([0, 0, 100, 100]);
  expect(all('', 'a b')).toEqual([0, 0, 100, 100]);
});
