import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AlignmentsBuilder, packLink } from '../../../src-main/engine/alignment/bitext.ts';
import { buildDictionary, Dictionary, NULL_WORD } from '../../../src-main/engine/alignment/dictionary.ts';
import { PairCounts } from '../../../src-main/engine/base/pair-counts.ts';
import { bitextOfLines } from '../../support/bitext.ts';

const bitext = bitextOfLines(['do not go', 'not me'], ['ne va pas', 'pas moi !']);
const alignments = new AlignmentsBuilder();
alignments.add([packLink(1, 0), packLink(1, 2), packLink(2, 1)]);
alignments.add([packLink(0, 0), packLink(1, 1)]);
const dictionary = new Dictionary(buildDictionary(bitext, alignments.build()));
const en = (word) => bitext.sourceWords.indexOf(word);
const fr = (word) => bitext.targetWords.indexOf(word);

it('gives probabilities both ways, NULL included', () => {
  expect(dictionary.forward(en('not'), fr('pas'))).toBe(2 / 3);
  expect(dictionary.reverse(en('not'), fr('pas'))).toBe(1);
  expect(dictionary.forward(NULL_WORD, fr('!'))).toBe(1);
  expect(dictionary.reverse(en('do'), NULL_WORD)).toBe(1);
  expect(dictionary.forward(en('go'), fr('moi'))).toBe(0);
});

it("lists a word's translations", () => {
  expect(dictionary.translations('source', en('not'))).toEqual([
    { word: fr('pas'), count: 2, probability: 2 / 3 },
    { word: fr('ne'), count: 1, probability: 1 / 3 },
  ]);
  expect(dictionary.translations('target', fr('va'))).toEqual([{ word: en('go'), count: 1, probability: 1 }]);
});

it.each([-1, 999])('knows nothing of the id %d', (id) => {
  expect([dictionary.forward(id, fr('pas')), dictionary.reverse(en('not'), id)]).toEqual([0, 0]);
  expect(dictionary.translations('source', id)).toEqual([]);
});

it('counts pairs as a Map does', () => {
  const pair = fc.tuple(fc.nat(20), fc.nat(20));
  fc.assert(
    fc.property(fc.array(pair, { size: 'large' }), fc.array(pair), (added, others) => {
      const counts = new PairCounts();
      const expected = new Map();
      for (const [first, second] of added) {
        counts.add(first, second, 1);
        expected.set(`${first} ${second}`, (expected.get(`${first} ${second}`) ?? 0) + 1);
      }
      const frozen = new PairCounts(counts.freeze());
      const asked = [...added, ...others];
      expect(asked.map((ids) => frozen.get(...ids))).toEqual(asked.map((ids) => expected.get(ids.join(' ')) ?? 0));
    }),
    { numRuns: 30 },
  );
});
