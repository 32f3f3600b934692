import { describe, expect, test } from 'vitest';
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
    ['La séance est levée à 16 h 30.', ['p'], /at 4:30 (p\.m|PM)\.$/],
    ['Le vote a lieu à 16 h 30 demain.', ['p'], /at 4:30 (p\.m\.|PM) tomorrow\.$/],
    ['La séance est ouverte à 15 heures.', [], /at 15 hours\.$/],
    ['Le repas a lieu à 8 h 30 du soir.', ['p'], /at 8:30 (p\.m|PM)\.$/],
    ['Le repas a lieu à 8 heures du matin.', ['a'], /at 8 (a\.m|AM)\.$/],
  ])('give %s the half of the day that it has', (source, halves, ending) => {
    for (const name of ['best', 'ebmt']) {
      const text = translate(engine, source, name).replace(/\s/g, ' ');
      expect([halvesIn(text), text], name).toEqual([halves, expect.stringMatching(ending)]);
    }
  });

  test.each([
    ['La séance est levée à 9 h 12.', 'p'],
    ['Le vote a lieu à 7 h 30 demain.', 'p'],
    ['Le repas a lieu à 8 h 30 du matin.', 'p'],
    ['Le repas a lieu à 8 heures du soir.', 'a'],
    ['La séance est ouverte à 8 heures du soir.', 'a'],
    ['La séance est levée à 8 h 30 du soir.', 'a'],
  ])('never put %s in the other half', (source, other) => {
    for (const name of ['best', 'ebmt', 'smt', 'hiero'] as const) {
      const { target, warnings } = engine.translate(plainSegment(source), name);
      expect(halvesIn(target.text), `${name}: ${target.text}`).not.toContain(other);
      expect(warnings.join(), name).not.toMatch(/call for “[apm]”/);
    }
  });

  test('keep an abbreviation that is no period', () => {
    expect(translate(engine, 'Le PM a 5 projets.')).toBe('The PM has 5 plans.');
  });
});
