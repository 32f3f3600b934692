import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { editDistance } from '../../../src-main/engine/corpus/fuzzy/edit-distance.ts';
import { isOneSlipApart, nearWords } from '../../../src-main/engine/proofing/spelling/near-words.ts';
import { exampleOf } from '../../support/engine.ts';

test('a slip is one edit or one swap', () => {
  const word = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 4 });
  const swaps = (letters) => letters.slice(1).map((next, at) => letters.toSpliced(at, 2, next, letters[at]).join(''));
  fc.assert(
    fc.property(
      word,
      word,
      (a, b) => isOneSlipApart(a.join(''), b.join('')) === (editDistance(a, b) <= 1 || swaps(a).includes(b.join(''))),
    ),
    { numRuns: 2000 },
  );
});

test('a word with other accents comes first, and then the commonest', () => {
  const targets = ['cache', 'tache', 'tache', 'fâche', 'pêche', 'vaches'];
  const base = new ExampleBase(buildBase(targets.map((target, at) => exampleOf(at + 1, [`w${at}`, target]))));
  expect(nearWords(base, 'Fache')).toEqual(['Fâche', 'Tache', 'Cache']);
});
