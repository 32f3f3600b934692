import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keystrokes } from '../../../bench/typist.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, MANUAL, translate } from '../../support/engine.ts';

const engine = await engineOf(MANUAL);

const rest = (source, typed, from = engine) => from.continueTyping(plainSegment(source), typed).text;

describe('continuing what has been typed', () => {
  test('from every point of the suggestion itself, it gives the rest of it', () => {
    for (const source of [
      'Clean the tank.',
      'Note: the appliance is empty.',
      'Copy %s to the drum.',
      'Wait 12 minutes.',
    ]) {
      const whole = translate(engine, source);
      for (let at = 0; at <= whole.length; at++)
        expect(whole.slice(0, at) + rest(source, whole.slice(0, at))).toBe(whole);
    }
  });

  test('a word that the memory lacks stands for the source word in its place', () => {
    expect(rest('Clean the tank.', 'Rincez ')).toBe('le réservoir.');
    expect(rest('Clean the tank.', 'Rincez le r')).toBe('éservoir.');
  });

  test('the typed start of a word chooses among the words of the memory', () => {
    expect(rest('Clean the tank.', 'Nettoyez le ta')).toMatch(/^mbour/);
  });

  test('a stored translation is followed to the letter', () => {
    expect(rest('Press "Start".', 'Appuyez s')).toBe('ur «\u00a0Marche\u00a0».');
  });

  test('tags that are still to come are placed', () => {
    const tags = [
      { kind: 'open', id: 1, at: 10, code: '<b>' },
      { kind: 'close', id: 1, at: 14, code: '</b>' },
    ];
    const { text, tags: placed } = engine.continueTyping({ text: 'Clean the tank.', tags }, 'Rincez ');
    expect(text.slice(placed[0].at, placed[1].at)).toBe('réservoir');
  });

  test('a word of a deleted example is not offered', async () => {
    const own = await engineOf(MANUAL);
    own.add(exampleOf(100, ['Rinse the basket.', 'Rincez le panier.']));
    expect(rest('Clean the tray.', 'Nettoyez le pan', own)).toMatch(/^ier/);
    own.remove(100);
    expect(rest('Clean the tray.', 'Nettoyez le pan', own)).not.toMatch(/^ier/);
  });

  test('a term that is added between two keystrokes counts in the second', async () => {
    const own = await engineOf(MANUAL);
    expect(rest('Clean the tank.', 'Nettoyez le ', own)).toBe('réservoir.');
    own.setTerms([{ source: 'tank', target: 'bac', status: 'approved' }]);
    expect(rest('Clean the tank.', 'Nettoyez le ', own)).toBe('bac.');
  });

  test('an answer does not depend on what was asked before', () => {
    const source = 'Note: copy %s to the empty tank.';
    const typings = ['R', 'Remarque : ri', 'Remarque : rincez %', 'Note', 'Remarque : copiez %s vers le '];
    const alone = typings.map((typed) => {
      rest('Clean the tank.', '');
      return rest(source, typed);
    });
    const inTurn = typings.map((typed) => {
      translate(engine, 'Clean the drum.');
      return rest(source, typed);
    });
    expect(inTurn).toEqual(alone);
  });

  test('any typed text gets an answer in plain words', () => {
    const words = fc.constantFrom('le', 'l’', "l'", 'vanne', '%', '%s', '1,', '«', ' ', '\n', '.', '-', 'É', '_', '漢');
    fc.assert(
      fc.property(
        fc.constantFrom('Copy %s to the valve, 1.5 times.', '', '"Stop"', ' _Open '),
        fc.array(words),
        (source, typed) => {
          expect(rest(source, typed.join(''))).not.toMatch(/undefined|⟨/);
        },
      ),
      { numRuns: 60 },
    );
  });
});

test('a piece offers the other translations of its source words, without its own', async () => {
  const own = await engineOf([
    ...MANUAL,
    ['Rinse the valve.', 'Rincez le robinet.'],
    ['valve', 'robinet'],
    ['valve', 'vanne'],
  ]);
  const source = plainSegment('Clean the valve.');
  const found = own.pieceAlternatives(source, 'Nettoyez la vanne.', {
    source: [{ start: 6, end: 15 }],
    target: { start: 8, end: 17 },
  });
  expect(found[0]).toMatchObject({ text: ' le robinet', examples: expect.arrayContaining([MANUAL.length + 1]) });
  expect(found.map(({ text }) => text)).not.toContain(' la vanne');
});

test('the simulated typist pays one key for a character, a word or a whole completion', () => {
  expect(keystrokes('un deux', () => '')).toBe(7);
  expect(keystrokes('un deux', () => 'un deux')).toBe(1);
  expect(keystrokes('un deux', (typed) => (typed === '' ? 'un trois' : typed === 'un d' ? 'eux' : ''))).toBe(4);
});
