import fc from 'fast-check';
import { expect, test } from 'vitest';
import { highest } from '../../../src-main/engine/base/arrays.ts';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { Negations } from '../../../src-main/engine/corpus/negations.ts';
import { cueReaderFor, withSense } from '../../../src-main/engine/text/meaning/cues.ts';
import { unanswered } from '../../../src-main/engine/text/meaning/shifts.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { exampleOf } from '../../support/engine.ts';

const text = (words: string, joint = ' ') =>
  fc.array(fc.constantFrom(...words.split('|')), { minLength: 1, maxLength: 5 }).map((some) => some.join(joint));
const baseOf = (pairs) => new ExampleBase(buildBase(pairs.map((pair, id) => exampleOf(id, pair))));

test('the highest few are the start of a stable sort', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5)), fc.integer({ min: 1, max: 12 }), (values, most) => {
      const sorted = [...values.keys()].sort((a, b) => values[b] - values[a]);
      expect(highest(values.length, most, (at) => values[at])).toEqual(sorted.slice(0, most));
    }),
  );
});

test("an example's stored tokens are those of its text", () => {
  fc.assert(
    fc.property(text("Open| |l'|1,5|%s|.|, |x86|\u00a0|８|“|-|)", ''), (line) => {
      expect(baseOf([[line, 'x']]).source.tokens(0)).toEqual(tokenise(plainSegment(line)));
    }),
  );
});

test("a caller's changes to its tokens reach no later caller", () => {
  for (let call = 0; call < 4; call++) {
    const tokens = tokenise(plainSegment('Close it.'));
    expect(tokens.map(({ key }) => key)).toEqual(['close', 'it', '.']);
    tokens[0].key = 'open';
    tokens.pop();
  }
});

test('the habits of words are those that reading every example gives', () => {
  const pair = fc.tuple(
    text("not|no|no longer|don't|failed|found|at least|file"),
    text('ne|pas|aucun|perdu|absent|plus|fichier'),
  );
  fc.assert(
    fc.property(fc.array(pair, { minLength: 2, maxLength: 4 }), (pairs) => {
      const base = baseOf(pairs);
      [base.source.language, base.target.language] = ['en', 'fr'];
      const negations = new Negations(base);
      const cuesOf = (side, example) => cueReaderFor(base[side].language).cuesIn(base[side].keysOf(example));
      base.target.vocabulary.words.forEach((key, word) => {
        if (key === '') return;
        const examples = pairs.flatMap((_, at) => base.target.keysOf(at).flatMap((other) => (other === key ? at : [])));
        const often = (share, shows) => examples.filter(shows).length >= Math.max(2, share * examples.length);
        const isBound = often(0.85, (at) => withSense(cuesOf('source', at), 'negation', 'negative').length > 0);
        expect(negations.isBound('target', key)).toBe(isBound);
        const stands = often(0.4, (at) => unanswered(cuesOf('source', at), cuesOf('target', at)) > 0);
        const found = negations.cuesIn('target', [key]);
        if (key === 'fichier') expect(found.length > 0).toBe(stands);
        if (found.length > 0) expect(negations.mayBeInCue('target', word)).toBe(true);
      });
    }),
    { numRuns: 80 },
  );
});
