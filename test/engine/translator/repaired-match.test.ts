import { expect, test } from 'vitest';
import { engineOf, MANUAL } from '../../support/engine.ts';
import { marked, notation } from '../../support/markup.ts';

const engine = await engineOf(MANUAL);

test.each([
  ['Open the <1>valve</1> slowly.', 'Ouvrez lentement la <1>vanne</1>.', 4],
  ['Wait 20 minutes.', 'Attendez 20 minutes.', 21],
])('the nearest match of %s is repaired', (source, target, example) => {
  const repaired = engine.repairMatch(marked(source));
  expect([notation(repaired.target), repaired.example]).toEqual([target, example]);
  expect(repaired.spans[0].examples).toEqual([example]);
});

test.each(['Close the valve.', 'Nothing like this at all', ''])('there is no repair for "%s"', (source) => {
  expect(engine.repairMatch(marked(source))).toBeNull();
});
