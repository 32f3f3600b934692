import { describe, expect, test } from 'vitest';
import { tokenise } from '../../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { engineOf, pairsOf, translate } from '../../../support/engine.ts';

const SITTINGS = pairsOf(`
  La séance est levée à 18 h 37. | The sitting ended at 6:37 p.m.
  La séance est levée à 17 h 10. | The sitting ended at 5:10 p.m.
  Le vote a lieu à 15 h 45 demain. | The vote is at 3:45 p.m. tomorrow.
  Le vote a lieu demain. | The vote is tomorrow.
  La séance est ouverte à 10 heures. | The sitting opened at 10 a.m.
  La séance est ouverte à 11 heures. | The sitting opened at 11 a.m.
  Le repas a lieu à 7 heures du soir. | The meal is at 7 p.m.
  Le repas a lieu à 6 h 15 du soir. | The meal is at 6:15 p.m.
  Le repas a lieu à 9 heures du matin. | The meal is at 9 a.m.
  Le repas dure 2 heures. | The meal lasts 2 hours.
  Le PM a 3 projets. | The PM has 3 plans.`);

async function engineFor(pairs: string[][], source: string, target: string) {
  const engine = await engineOf(pairs);
  engine.setLanguages({ source, target });
  return engine;
}

const halvesIn = (text: string) => Array.from(text.matchAll(/\b([ap])(?:\.|m\b)/gi), ([, half]) => half.toLowerCase());

describe.each([
  ['p.m.', (text) => text],
  ['PM', (text) => text.replace(/([ap])\.m\.( |$)/, (_, half, next) => `${half.toUpperCase()}M${next || '.'}`)],
])('examples that write %s', async (_, restyled) => {
  const engine = await engineFor(
    SITTINGS.map(([source, target]) => [source, restyled(target)]),
    'fr',
    'en',
  );

  test.each([
    ['La séance est levée à 16 h 30.', /at 4:30 (p\.m|PM)\.$/],
    ['La séance est levée à 9 h 12.', /at 9:12( AM)?\.$/],
    ['Le vote a lieu à 16 h 30 demain.', /at 4:30 (p\.m\.|PM) tomorrow\.$/],
    ['Le vote a lieu à 7 h 30 demain.', /at 7:30( AM)? tomorrow\.$/],
    ['Le vote a lieu à 7 h 30 demain soir.', /at 7:30 (p\.m\.|PM) tomorrow\.$/],
    ['La séance est ouverte à 15 heures.', /at 15 hours\.$/],
    ['La séance est ouverte à 21 h.', /at 21 h\.$/],
    ['La séance est ouverte à 10 heures demain.', /at 10 hours tomorrow\.$/],
    ['La séance est ouverte à 8 heures du soir.', /at 8:00 (p\.m|PM)/],
    ['La séance est levée à 8 h 30 du matin.', /at 8:30 AM\.$/],
    ['Le repas a lieu à 8 h 30 du soir.', /at 8:30 (p\.m|PM)\.$/],
    ['Le repas a lieu à 8 heures du matin.', /at 8:00 AM\.$/],
  ])('give %s the half of the day that it has', (source, ending) => {
    expect(translate(engine, source).replace(/\s/g, ' ')).toMatch(ending);
  });

  test.each([
    ['La séance est levée à 9 h 12.', 'p'],
    ['Le vote a lieu à 7 h 30 demain.', 'p'],
    ['Le repas a lieu à 8 h 30 du matin.', 'p'],
    ['Le repas a lieu à 8 heures du soir.', 'a'],
    ['La séance est ouverte à 8 heures du soir.', 'a'],
    ['La séance est ouverte à dix heures du soir.', 'a'],
    ['La séance est levée à 8 h 30 du soir.', 'a'],
  ])('never put %s in the other half', (source, other) => {
    for (const name of ['best', 'ebmt', 'smt', 'hiero'] as const) {
      const { target, warnings } = engine.translate(plainSegment(source), name);
      expect(halvesIn(target.text), `${name}: ${target.text}`).not.toContain(other);
      expect(halvesIn(warnings.join()), name).not.toContain(other);
    }
  });

  test('keep an abbreviation that is no period', () => {
    expect(translate(engine, 'Le PM a 5 projets.')).toBe('The PM has 5 plans.');
  });
});

test.each([
  ['de', 'Es beginnt um 10 Uhr nachts. | It starts at 10 p.m.', 'Es beginnt um 2 Uhr nachts.', /at 2(:00)? (a\.m|AM)/],
  [
    'de',
    'Es beginnt um 1 Uhr mittags. | It starts at 1 p.m.',
    'Es beginnt um 11 Uhr mittags.',
    /at 11(:00)? (a\.m|AM)/,
  ],
  ['de', 'Es beginnt um 9 Uhr. | It starts at 9 a.m.', 'Es beginnt um 9:15 Uhr abends.', /9:15 (p\.m|PM)/],
  ['es', 'Sale a las 10 de la noche. | It leaves at 10 p.m.', 'Sale a las 12 de la noche.', /at 12(:00)? (a\.m|AM)/],
  ['es', 'Sale a las 10 de la noche. | It leaves at 10 p.m.', 'Sale a las 11 de la noche.', /at 11 p\.m\.$/],
  [
    'fr',
    'Le livre de P.M. Smith a 5 pages. | The book by P.M. Smith has 5 pages.',
    'Le livre de P.M. Smith a 7 pages.',
    /by P\.M\. Smith has 7/,
  ],
  ['fr', 'Il mesure 120 picomètres. | It measures 120 pm.', 'Il mesure 154 picomètres.', /154 pm\.$/],
  [
    'de',
    'Es kostet 500 Euro monatlich. | It costs 500 euros p.m.',
    'Es kostet 700 Euro monatlich.',
    /700 euros p\.m\.$/,
  ],
])('from %s, with %s, %s keeps its meaning', async (language, pair, source, expected) => {
  const engine = await engineFor(pairsOf(pair), language, 'en');
  expect(translate(engine, source).replace(/\s/g, ' ')).toMatch(expected);
});

test('a period is one token, which no piece can cut', () => {
  const keysOf = (text: string) => tokenise(plainSegment(text)).map(({ key }) => key);
  for (const text of ['5 p.m.', '5 P.M.', '5 p. m.', '5 p.\u00a0m.'])
    expect(keysOf(text)).toEqual(['⟨number⟩', 'p.m', '.']);
  for (const text of ['5 r.p.m.', 'see p. m for more', 'a.mp3']) expect(keysOf(text).join(' ')).not.toMatch(/[ap]\.m/);
});
