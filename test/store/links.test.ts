import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textLinksOf, tokenLinksOf } from '../../src-main/engine/text/text-links.ts';
import { tokenise } from '../../src-main/engine/text/tokens.ts';
import { exampleFacing } from '../../src-main/memory/models/facing.ts';
import { temporaryFolder } from '../support/folder.ts';
import { pair, withStore } from '../support/memories.ts';

/** The words that were linked in each example of the fixture, through the routes of the first release. */
const JOINED = [
  'January janvier|2027 2027|valve vanne|opens ouvre',
  'Pay Payez|€ €|15 15|for pour|water eau',
  'user user|as comme|name name|today hui',
  "you' vous|re êtes|ready prêt|'t pas|close fermez|door porte",
  'Press Pressez|{{key}} {{key}}|</b> </b>|twice deux|twice fois',
  'Click Cliquez|#1 #1|開く 開く|now maintenant',
].map((links) => links.split('|').map((link) => link.split(' ')));

test('links corrected in format 1 join the same words, across dates, amounts, paths, contractions and markup', () => {
  const packed = readFileSync(new URL('../fixtures/formats/1-links.exempla.gz', import.meta.url));
  withStore(temporaryFolder().file('old.exempla', gunzipSync(packed)), (memory) => {
    JOINED.forEach((joined, at) => {
      const [example, stored] = [memory.examples.get(at + 1), memory.links.get(at + 1)];
      const sides = [example.source, example.target];
      const textOf = ([start, end, tag], side) => (tag === undefined ? sides[side].text.slice(start, end) : `#${tag}`);
      expect(stored.map((link) => link.map(textOf))).toEqual(joined);

      const tokens = sides.map((side) => tokenise(side).map(({ text, tag }) => text || `#${tag}`));
      const inUse = exampleFacing('forward', example, stored).links.map((link) =>
        link.map((n, side) => tokens[side][n]),
      );
      const holds = (now, then) => then.every((word, side) => now[side].includes(word.replace("'", '')));
      expect(joined.filter((then) => !inUse.some((now) => holds(now, then)))).toEqual([]);
      expect(inUse.filter((now) => !joined.some((then) => holds(now, then)))).toEqual([]);
    });
  });
});

test('token positions come back as they were given, once each and in order', () => {
  const tags = [1, 2].map((id) => ({ kind: 'empty', id, at: 6, code: '<br/>' }));
  const example = { source: { text: 'Click  twice.', tags }, target: { text: 'Tapez  deux fois.', tags } };
  const links = [
    [0, 0],
    [1, 2],
    [2, 1],
    [3, 3],
    [3, 4],
    [4, 5],
  ];
  expect(tokenLinksOf(example, textLinksOf(example, [...links.toReversed(), [0, 0]]))).toEqual(links);
});

test('a stretch that has become two tokens links both, and two that have become one link it once', () => {
  const example = pair('red car', 'automobile');
  expect(
    tokenLinksOf(example, [
      [
        [0, 7],
        [0, 4],
      ],
      [
        [4, 7],
        [4, 10],
      ],
    ]),
  ).toEqual([
    [0, 0],
    [1, 0],
  ]);
});
