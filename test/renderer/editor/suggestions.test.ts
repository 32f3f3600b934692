import { expect, test, vi } from 'vitest';
import { Lane } from '../../../src-renderer/screens/translate/suggestions/lane.ts';
import {
  offersFrom,
  placeOfOutside,
  provenanceOf,
} from '../../../src-renderer/screens/translate/suggestions/offers.ts';
import { swapped } from '../../../src-renderer/screens/translate/suggestions/swapping.ts';
import { USUAL_EDITOR_ENGINES } from '../../../src-shared/suggestion.ts';
import { marked, notation } from '../../support/markup.ts';

const match = (id, rate, text) => ({ id, rate, score: rate, insert: marked(text) });
const composed = (text) => ({ target: marked(text) });
const listed = (answers, engines = USUAL_EDITOR_ENGINES) =>
  offersFrom(answers, engines).map((offer) => [offer.match?.id, ...offer.composers].join(' ').trim());

test('exact matches come first, and stand for the engines that agree with them', () => {
  const matches = [match(1, 101, 'a'), match(2, 100, 'b'), match(3, 80, 'c'), match(4, 60, 'a')];
  expect(listed({ matches, best: composed('a'), repair: null, smt: composed('d') })).toEqual(['1', '2', '3', 'smt']);
});

test('the same text is offered once, unless its tags differ, and counts as a match if one gave it', () => {
  const answers = {
    matches: [match(1, 80, 'a'), match(2, 60, 'c')],
    best: composed('a'),
    repair: composed('b'),
    ebmt: composed('b'),
    smt: composed('<1>b</1>'),
  };
  expect(listed(answers)).toEqual(['1 best', 'repair ebmt', 'smt', '2']);
  expect(offersFrom(answers, USUAL_EDITOR_ENGINES).slice(0, 2).map(provenanceOf)).toEqual([
    { origin: 'match', match: 80 },
    { origin: 'machine' },
  ]);
});

test('the chosen engines come in their order, and no choice hides a match', () => {
  const matches = [match(1, 100, 'a'), match(2, 80, 'b'), match(3, 60, 'c')];
  const answers = { matches, best: composed('d'), smt: composed('e'), hiero: composed('f') };
  expect(listed(answers, ['tm', 'hiero', 'smt'])).toEqual(['1', '2', 'hiero', 'smt', '3']);
  expect(listed(answers, ['smt'])).toEqual(['1', 'smt', '2', '3']);
  expect(listed(answers, [])).toEqual(['1', '2', '3']);
  const placeIn = (engines) => placeOfOutside(offersFrom(answers, engines), engines);
  expect(placeIn(['outside', 'tm', 'smt'])).toBe(1);
  expect(placeIn(['tm', 'outside', 'smt'])).toBe(2);
  expect(placeIn(['tm', 'smt', 'outside'])).toBe(4);
});

test('another text for a piece keeps the tags round it, and moves the later pieces', () => {
  const spans = [
    { text: 'La', target: { start: 0, end: 2 } },
    { text: ' vanne', target: { start: 2, end: 8 } },
    { text: ' fuit', target: { start: 8, end: 13 } },
  ];
  const changed = swapped({ ...composed('La <1>vanne</1> fuit'), spans }, 1, { text: ' soupape' });
  expect(notation(changed.target)).toBe('La <1>soupape</1> fuit');
  expect(changed.spans.map(({ target }) => changed.target.text.slice(target.start, target.end))).toEqual(
    changed.spans.map(({ text }) => text),
  );
});

test('the lane sends the most urgent request next, and never one that was given up', async () => {
  const lane = new Lane();
  const sent = [];
  const unwanted = new AbortController();
  const ranks = { ahead: 5, later: 6, dropped: 1, now: 0 };
  const run = (name, signal) =>
    lane.run(
      async () => {
        sent.push(name);
        unwanted.abort();
        ranks.later = 2;
      },
      () => ranks[name],
      signal,
    );
  await Promise.allSettled([run('ahead'), run('later'), run('dropped', unwanted.signal), run('now')]);
  expect(sent).toEqual(['now', 'later', 'ahead']);
});

test('requests of one rank go together, and the next rank waits for all of them', async () => {
  const lane = new Lane();
  const answers = new Map();
  const run = (name, rank) =>
    lane.run(
      () => new Promise((resolve) => answers.set(name, resolve)),
      () => rank,
    );
  const [, matches, best] = [run('ahead', 3), run('matches', 0), run('best', 0)];
  await vi.waitFor(() => expect([...answers.keys()]).toEqual(['matches', 'best']));
  answers.get('matches')();
  await matches;
  expect(answers.has('ahead')).toBe(false);
  answers.get('best')();
  await best;
  await vi.waitFor(() => expect(answers.has('ahead')).toBe(true));
});
