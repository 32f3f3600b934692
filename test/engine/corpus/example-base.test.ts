import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const example = (id, source, target = '', collection = 1) => ({
  id,
  collection,
  source: plainSegment(source),
  target: plainSegment(target),
});
const sentence = (maxLength) =>
  fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength }).map((words) => words.join(' '));

test('fragments are found where a scan finds them, in frozen and added examples', () => {
  const sentences = fc.array(sentence(25), { maxLength: 12 });
  fc.assert(
    fc.property(sentences, sentences, sentence(4), (frozen, added, query) => {
      fc.pre(query !== '');
      const base = new ExampleBase(buildBase(frozen.map((text, id) => example(id, text))));
      for (const text of added) base.add(example(base.count, text));
      const { source } = base;
      const fragment = source.encode(tokenise(plainSegment(query)));
      const expected = [];
      for (let index = 0; index < base.count; index++) {
        const words = source.sentence(index);
        words.forEach((_, at) => {
          if (fragment.every((word, offset) => words[at + offset] === word))
            expected.push([index, source.starts[index] + at]);
        });
      }
      const found = source.suffixes.find(fragment);
      const positions = source.suffixes.sample(found, 1000).sort((a, b) => a - b);
      expect(found.count).toBe(expected.length);
      expect(positions.map((position) => [source.sentenceAt(position), position])).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test('examples come back as they were written', () => {
  const source = { text: ' Press  «Start»\u00a0! ', tags: [{ kind: 'empty', id: 1, at: 7, code: '<ph/>' }] };
  const stored = { id: 7, collection: 2, source, target: plainSegment('L’été\n'), links: [[0, 1]] };
  expect(new ExampleBase(buildBase([stored])).example(0)).toEqual(stored);
});

test('replaced, removed and switched-off examples are not live', () => {
  const base = new ExampleBase(buildBase([example(2, 'a'), example(5, 'b'), example(9, 'c', '', 2)]));
  base.add(example(2, 'd'));
  base.remove(5);
  base.setCollections([{ id: 2, enabled: false, penalty: 0 }]);
  expect([0, 1, 2, 3].map((index) => base.isLive(index))).toEqual([false, false, false, true]);
  expect([2, 5, 9, 4].map((id) => base.indexOf(id))).toEqual([3, undefined, 2, undefined]);
});

test('added examples keep their spelling and spaces beside frozen ones, and when all are frozen anew', () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'A', ' ', '\t', '.') }), { maxLength: 8 });
  const textsOf = ({ source, count }) => Array.from({ length: count }, (_, index) => source.segment(index).text);
  fc.assert(
    fc.property(texts, texts, (frozen, added) => {
      const base = new ExampleBase(buildBase(frozen.map((text, id) => example(id, text))));
      for (const text of added) base.add(example(base.count, text));
      expect(textsOf(base)).toEqual([...frozen, ...added]);
      expect(textsOf(new ExampleBase(base.freeze()))).toEqual([...frozen, ...added]);
    }),
  );
});
