import { expect, test } from 'vitest';
import { wouldMerge } from '../../../../src-main/engine/decoding/output/spacing.ts';
import { engineOf, pairsOf, translate } from '../../../support/engine.ts';

test.each([
  ['%1', 's', true],
  ['%1', '2', true],
  ['%', 'de', true],
  ['%', '%s', true],
  ['$name', 'de', true],
  ['x86', 'de', true],
  ['%s', '%s', false],
  ['%d', '%%', false],
  ['l’', '%s', false],
  ['1', 'er', false],
  ['%s', '文件', false],
])('%s before %s reads as something else: %s', (left, right, merges) => expect(wouldMerge(left, right)).toBe(merges));

test.each(['best', 'ebmt', 'smt', 'hiero'])('%s keeps values apart though the examples join them', async (name) => {
  const engine = await engineOf(
    pairsOf(`
      Wait %d seconds | Attendez %ds
      Sleep %d seconds | Dormez %ds
      seconds | s
      Size %d %s | Taille %d%s
      Speed %d %s | Vitesse %d%s
    `),
  );
  expect(translate(engine, 'Wait %u seconds', name)).toBe('Attendez %us');
  expect(translate(engine, 'Wait %1 seconds', name)).toBe('Attendez %1 s');
  expect(translate(engine, 'Size %u %u', name)).toBe('Taille %u %u');
});

test('a number keeps its spaces where the translation drops the brackets around it', async () => {
  const engine = await engineOf(
    pairsOf(`
      Point (1) applies. | Le point 1 vaut.
      Point (2) ends. | Le point 2 finit.
      Rule (3) applies. | La règle 3 vaut.
      The rule ends. | La règle finit.
    `),
  );
  expect(translate(engine, 'Rule (7) ends.')).toBe('La règle 7 finit.');
});

test('a mark that touches a full stop in the nearest example does not touch a word', async () => {
  const engine = await engineOf(
    pairsOf(`
      Fetch the old history file of line %u. | Hole die alte Verlaufsdatei der Linie %u.
      Fetch the old history file of line %u, please | Hole die alte Verlaufsdatei der Linie %u, bitte
      Read %s from the server | Lies %s vom Server
      from the server | vom Server
    `),
  );
  expect(translate(engine, 'Fetch the old history file of line %u from the server')).toBe(
    'Hole die alte Verlaufsdatei der Linie %u vom Server',
  );
});

test('a format that is copied keeps its parts together', async () => {
  const engine = await engineOf(
    pairsOf(`
      Size 2x | Taille 2 x
      Zoom 3x | Zoom 3 x
      Read at %s | Lire à %s
      Read at 2x %s | Lire à 2 x %s
    `),
  );
  expect(translate(engine, 'Read at 0x%02x')).toBe('Lire à 0x%02x');
});
