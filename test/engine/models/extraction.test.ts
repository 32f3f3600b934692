import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AlignmentsBuilder, packLink } from '../../../src-main/engine/alignment/bitext.ts';
import { ExampleLinks } from '../../../src-main/engine/alignment/example-links.ts';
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

function baseOf(pairs) {
  const textOf = ({ source, target }, id) => ({
    ...exampleOf(id, [source.join(' '), target.join(' ')]),
    collection: id % 3,
  });
  const packed = ({ links }) => links.map(([i, j]) => packLink(i, j)).sort((a, b) => a - b);
  const base = new ExampleBase(buildBase(pairs.map(textOf)));
  const alignments = new AlignmentsBuilder();
  for (const each of pairs) alignments.add(packed(each));
  const links = new ExampleLinks(alignments.build());
  const add = (each, id) => {
    base.add(textOf(each, id));
    links.append(packed(each));
  };
  return { base, links, add };
}

test('a table that has seen every change answers as a new one does', () => {
  const change = fc.oneof(
    fc.record({ add: pair, id: fc.nat(60) }),
    fc.record({ remove: fc.nat(60) }),
    fc.record({ scope: fc.option(fc.subarray([0, 1, 2]), { nil: undefined }) }),
  );
  fc.assert(
    fc.property(
      fc.array(pair, { minLength: 40, maxLength: 50 }),
      fc.array(change, { maxLength: 8 }),
      (pairs, changes) => {
        const { base, links, add } = baseOf(pairs);
        const answers = (table) =>
          ['a', 'b', 'a b'].map((text) =>
            table
              .pairsOf(base.source.suffixes.find(text.split(' ').map((word) => base.source.vocabulary.find(word))))
              .map((each) =>
                [each.words, each.links, each.targetPositions, each.targetCount, each.sampled, each.scale].join(';'),
              ),
          );
        const kept = new PhraseTable(base, links);
        answers(kept);
        for (const each of changes) {
          if ('add' in each) add(each.add, each.id);
          else if ('remove' in each) base.remove(each.remove);
          else base.setScope(each.scope);
          expect(answers(kept)).toEqual(answers(new PhraseTable(base, links)));
        }
      },
    ),
    { numRuns: 30 },
  );
});

test('a new example leaves the translations of the fragments that it lacks in the cache', () => {
  const only = (source, target) => ({ source: [source], target: [target], links: [[0, 0]] });
  const { base, links, add } = baseOf(
    Array.from({ length: 40 }, (_, at) => (at % 2 ? only('a', 'x') : only('b', 'y'))),
  );
  const table = new PhraseTable(base, links);
  const read = () =>
    ['a', 'b'].map((word) => table.renderingsOf(base.source.suffixes.find([base.source.vocabulary.find(word)])));
  const before = read();
  add(only('b', 'z'), 40);
  const after = read();
  expect(after[0]).toBe(before[0]);
  expect([before[1].size, after[1].size]).toEqual([1, 2]);
});

test('a fragment may have more translations than the tally starts with room for', () => {
  const word = (at) =>
    [...at.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join('');
  const pairs = Array.from({ length: 50 }, (_, at) => ({
    source: ['a'],
    target: [0, 1, 2, 3, 4].map((place) => `x${word((at % 40) * 5 + place)}`),
    links: [[0, 2]],
  }));
  const { base, links } = baseOf(pairs);
  const found = new PhraseTable(base, links).pairsOf(base.source.suffixes.find([base.source.vocabulary.find('a')]));
  const counts = found.map(({ words, occurrences }) => [
    words.map((id) => base.target.vocabulary.words[id]).join(' '),
    occurrences.length,
  ]);
  expect(Object.fromEntries(counts)).toEqual(translationsByDefinition(pairs, ['a']));
});
