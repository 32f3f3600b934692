import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Input } from '../../../src-main/engine/decoding/input.ts';
import { Neighbourhood } from '../../../src-main/engine/decoding/neighbourhood/neighbourhood.ts';
import { OptionPool } from '../../../src-main/engine/decoding/option-pool.ts';
import { Scoring } from '../../../src-main/engine/decoding/scoring.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { SYSTEMS } from '../../../src-main/engine/translator/systems.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, MANUAL } from '../../support/engine.ts';

const { models } = await engineOf(MANUAL);
const UNPRUNED = { pops: Infinity, beam: Infinity, distortion: 10 };

/** Every way to cover the input with options, in every order. */
function* sequences(table, left) {
  if (left.length === 0) yield [];
  for (const start of left) {
    for (let end = start + 1; left.includes(end - 1); end++) {
      const rest = left.filter((position) => position < start || position >= end);
      for (const option of table.at(start, end)) for (const tail of sequences(table, rest)) yield [option, ...tail];
    }
  }
}

test.each(['smt', 'best'])('with pruning off, %s finds the best translations of an exhaustive search', (name) => {
  const { sources, features, defaultWeights, usesExamples } = SYSTEMS[name];
  const word = fc.constantFrom(...'open the door slowly is hot filter zorblax %s %d .'.split(' '));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
      const segment = plainSegment(words.join(' '));
      const input = new Input(models, segment, tokenise(segment));
      if (usesExamples) input.neighbourhood = new Neighbourhood(input);
      const scoring = new Scoring(input, features, defaultWeights);
      const pool = new OptionPool(input, scoring, [], true);
      for (const addOptions of sources) addOptions(pool);

      const best = new Map();
      for (const options of sequences(pool.table, [...input.tokens.keys()])) {
        const all = options.flatMap((option) => option.words);
        if (!input.keepsPlaceables(0, input.length, all)) continue;
        const key = all.map(({ word, sources, text }) => (text === undefined ? word : `@${sources[0]}`)).join();
        const score = scoring.valuesOf(options).reduce((sum, value, at) => sum + value * scoring.weights[at], 0);
        best.set(key, Math.max(score, best.get(key) ?? -Infinity));
      }
      const expected = [...best.values()].sort((a, b) => b - a);
      const found = pool.search.sentence(UNPRUNED, 3);
      expect(found.length).toBeGreaterThanOrEqual(Math.min(expected.length, 2));
      for (const [rank, { score }] of found.entries()) expect(score).toBeCloseTo(expected[rank], 6);
    }),
    { numRuns: 40 },
  );
});
