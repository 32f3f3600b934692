import { expect, test } from 'vitest';
import { matchScore } from '../../../../src-main/engine/corpus/fuzzy/match-score.ts';
import { tagged } from './tagged.ts';

const many = (count) => Array(count).fill('word').join(' ');

test.each([
  ['Close valve 2 slowly.', 'Close valve 2 slowly.', 100],
  ['Close valve 2 slowly.', 'Close valve 3 slowly.', 99],
  ['Close valve 2 slowly.', 'close valve 3 slowly', 97],
  ['Close valve 2 slowly.', 'close [valve] 3 slowly', 96],
  ['Close valve 2 slowly.', 'Open valve 2 slowly.', 75],
  ['Close valve 2 slowly.', 'open [valve] 3, slowly', 75],
  ['Close valve 2 slowly.', 'Close valve %s slowly.', 75],
  ['Close valve 2 slowly.', 'Close valve 2', 75],
  ['Close valve 2 slowly.', 'CLOSE VALVE 2 SLOWLY.', 99],
  ['Close valve 2 slowly.', 'Close  valve 2, slowly! ', 99],
  ['one two three', 'one two four', 66],
  ['one', 'two', 0],
  [many(100), many(99), 94],
  // 100 × (1 - 9 / 10) is a little under 10 in floating point.
  [many(10), many(1), 10],
  ['Copy %s', 'Copy %S', 99],
  ['_Open file', 'Open file', 99],
  ['_Open file', 'o_pen file', 98],
  ["l'eau", 'l’eau', 99],
  ["l'eau", 'L’eau', 98],
  ['Say "yes"', 'Say “yes”', 99],
  ['café', 'cafe\u0301', 100],
  ['...', '...', 100],
  ['...', '?', 99],
  ['...', 'one', 0],
  ['Press [Start] now', 'Press [Start] now', 100],
  ['Press [Start] now', '[Press] Start now', 99],
  ['Press [Start].', 'Press [Start.]', 99],
  ['[Stop.]', '[Stop!!]', 99],
  ['Wait 5 [days]', 'Wait 500 [days]', 99],
  ['Press | now', 'Press  now', 99],
  ['[St]art', '[S]tart', 99],
])('%s against %s scores %i', (a, b, score) => {
  expect([matchScore(tagged(a), tagged(b)), matchScore(tagged(b), tagged(a))]).toEqual([score, score]);
});

test("a tag's id and native code make no difference", () => {
  const ours = tagged('Press [Start]');
  const theirs = { ...ours, tags: ours.tags.map((tag) => ({ ...tag, id: 7, code: '<g id="7">' })) };
  expect(matchScore(ours, theirs)).toBe(100);
});
