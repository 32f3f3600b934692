import { expect, test } from 'vitest';
import { engineOf, exampleOf, MANUAL } from '../../support/engine.ts';

test('a confirmed target becomes likelier at once, and a corrected one is retracted in full', async () => {
  const engine = await engineOf(MANUAL);
  const { words, base } = engine.models;
  const score = (text) => {
    const scorer = words.scorer();
    let state = scorer.start;
    return text.split(' ').reduce((sum, word) => {
      const value = scorer.score(state, base.target.vocabulary.find(word));
      state = scorer.next;
      return sum + value;
    }, 0);
  };
  const before = score('videz la porte');
  engine.add(exampleOf(100, ['a', 'videz la porte']));
  expect(score('videz la porte')).toBeGreaterThan(before + 1);
  expect(score('videz la porte')).toBeLessThan(0);
  engine.add(exampleOf(100, ['a', 'chaud']));
  // Another recent target takes a little of every other word's probability.
  expect(score('videz la porte')).toBeLessThan(before);
  engine.remove(100);
  expect(score('videz la porte')).toBeCloseTo(before, 9);
});
