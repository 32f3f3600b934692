import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AlignmentsBuilder, packLink } from '../../../src-main/engine/alignment/bitext.ts';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { PhraseTable } from '../../../src-main/engine/models/phrases/phrase-table.ts';
import { exampleOf } from '../../support/engine.ts';

const sentence = (letters) => fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 6 });
const pair = fc
  .tuple(sentence('ab'), sentence('xyz'))
  .chain(([source, target]) =>
    fc
      .uniqueArray(fc.tuple(fc.nat(source.length - 1), fc.nat(target.length - 1)), { maxLength: 6, selector: String })
      .map((links) => ({ source, target, links })),
  );

/** The definition: links inside, none across the edge, and at most two loose words at either end. A whole pair always counts. */
function translationsByDefinition(pairs, fragment) {
  const counts = {};
  for (const { source, target, links } of pairs) {
    for (let from = 0; from < source.length; from++) {
      const to = from + fragment.length;
      if (source.slice(from, to).join() !== fragment.join()) continue;
      const inside = links.filter(([i]) => from <= i && i < to).map(([, j]) => j);
      for (let first = 0; first < target.length; first++) {
        for (let last = first + 1; last <= target.length; last++) {
          const consistent = links.every(([i, j]) => (from <= i && i < to) === (first <= j && j < last));
          const tight = inside.length > 0 && Math.min(...inside) - first <= 2 && last - 1 - Math.max(...inside) <= 2;
          const whole = fragment.length === source.length && last - first === target.length;
          const text = target.slice(first, last).join(' ');
          if ((consistent && tight) || whole) counts[text] = (counts[text] ?? 0) + 1;
        }
      }
    }
  }
  return counts;
}

test('the phrase pairs of a fragment are those of the definition', () => {
  fc.assert(
    fc.property(
      fc.array(pair, { minLength: 1, maxLength: 8 }),
      fc.array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 }),
      (pairs, fragment) => {
        const base = new ExampleBase(
          buildBase(pairs.map(({ source, target }, id) => exampleOf(id, [source.join(' '), target.join(' ')]))),
        );
        const alignments = new AlignmentsBuilder();
        for (const { links } of pairs) alignments.add(links.map(([i, j]) => packLink(i, j)));
        const found = new PhraseTable(base, alignments.build()).pairsOf(
          base.source.suffixes.find(fragment.map((word) => base.source.vocabulary.find(word))),
        );
        const counts = found.map(({ words, occurrences }) => [
          words.map((word) => base.target.vocabulary.words[word]).join(' '),
          occurrences.length,
        ]);
        expect(Object.fromEntries(counts)).toEqual(translationsByDefinition(pairs, fragment));
      },
    ),
    { numRuns: 400 },
  );
});
