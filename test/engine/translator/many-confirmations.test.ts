import { expect, test, vi } from 'vitest';
import { Departures } from '../../../src-main/engine/models/corrections/replacement.ts';
import { engineOf, exampleOf, translate } from '../../support/engine.ts';
import { samplePairs } from '../../support/sample.ts';

const PARTS = Object.entries({ oven: 'du four', dishwasher: 'du lave-vaisselle', drum: 'du tambour' });
const VERBS = Object.entries({ Clean: 'Nettoyez', Check: 'Vérifiez', Replace: 'Remplacez', Remove: 'Retirez' });

async function afterConfirming(pairs: string[][]) {
  const engine = await engineOf(samplePairs());
  engine.setLanguages({ source: 'en', target: 'fr' });
  for (const [order, pair] of pairs.entries())
    engine.add({ ...exampleOf(1000 + order, pair), handwork: { order, confirmed: true } });
  return engine;
}

test('a correction that was read from free wording stands through many later uses, and keeps its first example', async () => {
  const engine = await afterConfirming(
    VERBS.flatMap(([verb, verbe]) =>
      PARTS.map(([part, partie]) => [`${verb} the filter of the ${part}.`, `${verbe} le tamis ${partie}.`]),
    ),
  );
  expect(translate(engine, 'Rinse the filter.')).toContain('tamis');
  expect(engine.models.corrections.madeBy(1000)).toHaveLength(1);
});

test('of many freely worded examples with a word, only the latest few are read closely', async () => {
  const words = 'tamis crible sas grillage treillis panier filet voile'.split(' ');
  const engine = await afterConfirming(
    words.map((word, at) => [`Clean the filter ${at}.`, `Nettoyez le ${word} ${at}.`]),
  );
  const reading = vi.spyOn(Departures.prototype, 'at');
  translate(engine, 'Rinse the filter.');
  expect(reading).toHaveBeenCalledTimes(4);
  reading.mockRestore();
});

test("what was read outlasts changes to the user's own examples, and equals what would be read afresh", async () => {
  const pairOf = (word, at) => [`Clean the filter of the ${PARTS[at][0]}.`, `Nettoyez le ${word} ${PARTS[at][1]}.`];
  const pairs = [0, 1, 2].map((at) => pairOf('tamis', at));
  const put = (at, word, order) => (engine) =>
    engine.add({ ...exampleOf(1000 + at, pairOf(word, at)), handwork: { order, confirmed: true } });
  const changes = [
    put(2, 'crible', 3),
    (engine) => engine.remove(1000),
    put(0, 'crible', 0),
    (engine) => engine.remove(1002),
  ];
  const read = ({ models: { corrections } }) => [1000, 1001, 1002].map((id) => corrections.madeBy(id));
  const used = await afterConfirming(pairs);
  const { usage } = used.models.corrections;
  for (const [done, change] of changes.entries()) {
    read(used);
    change(used);
    const fresh = await afterConfirming(pairs);
    for (const earlier of changes.slice(0, done + 1)) earlier(fresh);
    expect(read(used)).toEqual(read(fresh));
  }
  expect(used.models.corrections.usage).toBe(usage);
  used.remove(1);
  expect(used.models.corrections.usage).not.toBe(usage);
});
