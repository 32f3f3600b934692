import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countBigrams } from '../../../src-main/engine/alignment/classes/bigrams.ts';
import { Exchange } from '../../../src-main/engine/alignment/classes/exchange.ts';
import { mergeClasses } from '../../../src-main/engine/alignment/classes/merging.ts';
import { clusterWords } from '../../../src-main/engine/alignment/word-classes.ts';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { END, packSentences } from '../../../src-main/engine/corpus/sentences.ts';

/** The sum, over the text, of log p(class, next class) / (p(class) p(next class)). */
function slowObjective(text: Int32Array, classes: Int32Array) {
  const seen = new Map<unknown, number>();
  const pairs = Array.from(text, (word, at) => [classes[text[at - 1] ?? END], classes[word]]);
  for (const pair of pairs) for (const key of [pair[1], pair.join()]) seen.set(key, (seen.get(key) ?? 0) + 1);
  const p = (key: unknown) => (seen.get(key) ?? 0) / text.length;
  return pairs.reduce((sum, pair) => sum + Math.log(p(pair.join()) / (p(pair[0]) * p(pair[1]))), 0);
}

function exchangeOver(text: Int32Array, classes: Int32Array, classCount: number) {
  return new Exchange(countBigrams(text, classes.length), classes, classCount);
}

const WORDS = 12;
const texts = fc.array(fc.array(fc.integer({ min: 1, max: WORDS - 1 }), { maxLength: 12 }), { maxLength: 12 });

describe('an exchange', () => {
  it('makes the best move for each word, and keeps an objective that is right and never falls', () => {
    fc.assert(
      fc.property(texts, fc.integer({ min: 2, max: 6 }), (sentences, classCount) => {
        const text = packSentences(sentences).words;
        const classes = Int32Array.from({ length: WORDS }, (_, word) => word && 1 + (word % (classCount - 1)));
        const exchange = exchangeOver(text, classes, classCount);
        for (let visit = 0; visit < 2 * WORDS; visit++) {
          const word = 1 + (visit % (WORDS - 1));
          const reached = exchange.objective;
          const choices = Array.from({ length: classCount - 1 }, (_, to) =>
            slowObjective(text, classes.with(word, to + 1)),
          );
          exchange.improve(word);
          expect(exchange.objective).toBeGreaterThanOrEqual(reached);
          expect(exchange.objective).toBeCloseTo(slowObjective(text, classes), 6);
          expect(exchange.objective).toBeCloseTo(Math.max(...choices), 3);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('stays right when counts outgrow the table of x log x', () => {
    const text = packSentences(Array.from({ length: 35_000 }, (_, index) => [1, 2, 1, 2, 3 + (index % 2)])).words;
    const classes = Int32Array.of(0, 1, 1, 2, 3);
    const exchange = exchangeOver(text, classes, 4);
    for (const word of [3, 1, 2, 4]) exchange.improve(word);
    expect(classes[1]).not.toBe(classes[2]);
    expect(exchange.objective).toBeCloseTo(slowObjective(text, classes), 3);
  });
});

describe('merging', () => {
  const apart = Int32Array.from({ length: WORDS }, (_, word) => word);

  it('joins the two classes that lose least', () => {
    fc.assert(
      fc.property(texts, (sentences) => {
        const text = packSentences(sentences).words;
        const merged = mergeClasses(exchangeOver(text, apart, WORDS).pairs, WORDS, WORDS - 1);
        const words = [...apart.subarray(1)];
        const choices = words.flatMap((a) => words.slice(a).map((b) => slowObjective(text, apart.with(b, a))));
        expect(new Set(merged).size).toBe(WORDS - 1);
        expect(slowObjective(text, merged)).toBeCloseTo(Math.max(...choices), 6);
      }),
      { numRuns: 40 },
    );
  });

  it('goes on to join whole groups, numbered without gaps', () => {
    const text = packSentences([1, 3, 5, 7, 9, 11].flatMap((odd) => [2, 4, 6, 8, 10].map((even) => [odd, even]))).words;
    expect([...mergeClasses(exchangeOver(text, apart, WORDS).pairs, WORDS, 3)]).toEqual([
      0, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1,
    ]);
  });
});

describe('word classes', () => {
  it('find the parts of speech of a small grammar', () => {
    const random = seededRandom(7);
    const parts = [
      [1, 3],
      [4, 30],
      [34, 10],
      [44, 20],
    ];
    const pick = (part: number) => parts[part][0] + Math.floor(random() * parts[part][1]);
    const phrase = () => (random() < 0.5 ? [0, 1] : [0, 2, 1]);
    const text = Array.from({ length: 400 }, () => [...phrase(), 3, ...phrase()].map(pick));
    const classes = clusterWords(packSentences(text), 64, 5);
    const found = parts.map(([first, size]) => [...new Set(classes.subarray(first, first + size))]);
    expect(found.flat().sort()).toEqual([1, 2, 3, 4]);
  });

  it('are in range and repeatable, with END alone in class 0', () => {
    fc.assert(
      fc.property(texts, fc.constantFrom(2, 3, 5, 50), (text, classCount) => {
        const classes = clusterWords(packSentences(text), WORDS + 2, classCount);
        expect(classes).toHaveLength(WORDS + 2);
        expect(classes[END]).toBe(0);
        expect(classes.subarray(1).filter((found) => found < 1 || found >= classCount)).toHaveLength(0);
        expect(clusterWords(packSentences(text), WORDS + 2, classCount)).toEqual(classes);
      }),
    );
  });

  it('keep every word apart when there are classes to spare', () => {
    expect(
      new Set(
        clusterWords(
          packSentences([
            [1, 2, 3],
            [1, 4, 3],
          ]),
          5,
          50,
        ),
      ).size,
    ).toBe(5);
  });

  it('put an unseen word with the words seen once', () => {
    const classes = clusterWords(packSentences([3, 4, 5, 6].map((rare) => [1, rare, 2])), 8, 4);
    expect(classes[7]).toBe(classes[3]);
    expect(new Set(classes).size).toBe(4);
  });

  it('refuse a number of classes that leaves none for words', () => {
    expect(() => clusterWords(packSentences([[1]]), 2, 1)).toThrow(/at least 2 classes/);
  });
});
