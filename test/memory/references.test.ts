import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { jointConcordance } from '../../src-main/engine/lookup/references.ts';
import { openMemory } from '../../src-main/library.ts';
import { prepareEngine } from '../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../src-main/memory/engines/update.ts';
import { borrow } from '../../src-main/memory/models/loans.ts';
import { prepareShelves } from '../../src-main/memory/models/shelves.ts';
import { lenderOf } from '../../src-shared/references.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { rankedTerms } from '../../src-shared/terms.ts';
import { temporaryFolder } from '../support/folder.ts';
import { manyPairs, memoryAt, pair, temporaryWorkspace, withStore } from '../support/memories.ts';
import '../support/seed.ts';

const SOURCES = ['Open the valve.', 'Close a door', 'Stop!'];
const NAMES = ['a', 'b', 'client'];

test('exact matches are those of a plain model, through attaching, detaching, changes and trainings', async () => {
  const kinds = ['attach', 'attach', 'detach', 'add', 'add', 'add', 'delete', 'erase', 'train'];
  const step = fc.record({ kind: fc.constantFrom(...kinds), at: fc.nat(2), text: fc.nat(2), penalty: fc.nat(1) });
  const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), async (steps) => {
    const { file } = temporaryFolder();
    // With so many, a few changes call for no training.
    const paths = NAMES.map((name) =>
      memoryAt(
        file(`${name}.exempla`),
        manyPairs(40).map(([a, b]) => [`${a} Be quick about it`, b]),
      ),
    );
    const held = NAMES.map(() => []);
    let ranked = [];
    const memory = await openMemory(paths[2], { threads: 1, foreground: true });
    for (const [n, { kind, at, text, penalty }] of steps.entries()) {
      const other = at % 2;
      const isAttached = ranked.some((each) => each.at === other);
      if (kind === 'attach' || (kind === 'detach' && isAttached)) ranked = ranked.filter((each) => each.at !== other);
      if (kind === 'attach') {
        ranked.splice(text, 0, { at: other, penalty });
        await memory.attach(paths[other], { rank: text + 1, penalty });
      } else if (kind === 'detach' && isAttached) await memory.detach(NAMES[other]);
      else if (kind === 'add')
        held[at].unshift(withStore(paths[at], ({ examples }) => examples.add(pair(SOURCES[text], `Mot ${n}`))));
      else if (kind === 'delete' && held[at].length > 0)
        withStore(paths[at], ({ examples }) => examples.delete(held[at].pop().id));
      else if (kind === 'erase') withStore(paths[at], ({ bin }) => bin.empty());
      else if (kind === 'train') await memory.train();

      const expected = [{ at: 2, penalty: 0 }, ...ranked].flatMap((each) =>
        held[each.at]
          .filter(({ source }) => source.text === SOURCES[text])
          .map(({ id }) => `${100 - each.penalty} ${NAMES[each.at]} ${id}`),
      );
      const found = [];
      for await (const matches of memory.matchAll([SOURCES[text]], { min: 99, top: 50 }))
        found.push(...matches.map(({ score, reference = 'client', id }) => `${score} ${reference} ${id}`));
      const homes = (all) => all.map((each) => each.replace(/ \d+$/, ''));
      expect(homes(found)).toEqual(homes(expected.toSorted((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10))));
      expect(found.sort()).toEqual(expected.sort());
    }
    await memory.close();
  });
  await fc.assert(property, { numRuns: 3, endOnFailure: true });
});

test('a reference that is too large lends what is relevant or new, and is still searched whole', async () => {
  const { file } = temporaryFolder();
  const chatter = Array.from({ length: 30 }, (_, n) => [`We thank member ${n}.`, `Merci au membre ${n}.`]);
  const other = memoryAt(file('big.exempla'), [
    ['Open the valve now.', 'Ouvrez la vanne.'],
    ['Bees fly.', 'Ça vole.'],
    ...chatter,
  ]);
  const path = memoryAt(file('client.exempla'), [['Close the valve.', 'Fermez la vanne.']]);
  withStore(path, ({ references }) => references.attach(other));
  await inForeground(path, { threads: 1 }, async (runner) => {
    const shelves = await prepareShelves({ direction: 'forward' }, runner);
    const { examples } = await runner.withMemory((memory) => borrow(memory, runner, 'forward', shelves, 8));
    expect(examples).toHaveLength(8);
    expect(examples.slice(0, 2).map(({ id }) => lenderOf(id).id)).toEqual([1, 2]);
    for (const readiness of ['index', 'models'] as const) {
      const engine = createEngine(await prepareEngine(readiness, runner));
      const { total, hits } = jointConcordance(engine, { text: 'valve', side: 'source', limit: 5 });
      expect([total, ...hits.map(({ id }) => lenderOf(id).reference)]).toEqual([2, 0, 1]);
    }
  });
});

test('a term gives way only to a higher one that contradicts or repeats it', () => {
  const terms = (...texts) =>
    texts.map((text) => {
      const [source, sign, target] = text.split(/([=!])/);
      return { source, target, status: sign === '=' ? 'approved' : 'forbidden' };
    });
  const own = terms('valve=vanne', 'door!huis', '!truc');
  const lent = terms('Valve=soupape', 'valve!vanne', 'valve!clapet', 'door=huis', 'door=porte', 'thing=truc', '!vanne');
  expect(rankedTerms([own, lent, terms('door=portail', 'pump=pompe')])).toEqual([
    ...own,
    ...terms('valve!clapet', 'door=porte', 'pump=pompe'),
  ]);
});

test('the app follows a reference that is attached, changed, renamed and erased from beside it', async () => {
  const workspace = temporaryWorkspace();
  const big = workspace.create('Big', { source: 'en', target: 'fr' });
  const { id } = big.store.examples.add(pair('Call Zebulon.', 'Appelez Zebulon.'), { author: 'Editor' });
  const client = workspace.create('Client', { source: 'en', target: 'fr' });
  await client.models.settled();
  const matches = (text) => client.lookUp().matches(plainSegment(text), { min: 90, top: 5 });
  client.references.attach(big.path);
  await client.models.snapshot('index');
  expect(await matches('Call Zebulon.')).toMatchObject([{ score: 99, reference: 'Big', author: 'Editor' }]);

  big.store.examples.add(pair('Stop.', 'Arrêtez.'));
  big.store.terms.add({ source: 'stop', target: 'halte', status: 'approved' });
  await Promise.all([big.models.settled(), client.models.settled()]);
  await workspace.rename(big, 'Huge');
  expect(await matches('Stop.')).toMatchObject([{ reference: 'Huge' }]);
  const [{ terms }] = await client.terms.recognise('forward', plainSegment('Stop.'));
  expect(terms).toMatchObject([{ target: 'halte', reference: 'Huge' }]);

  await client.close();
  big.store.examples.delete(id);
  await big.changes.emptyBin();
  const cache = `${client.path}.cache`;
  expect(readdirSync(cache).filter((name) => readFileSync(join(cache, name)).includes('zebulon'))).toEqual([]);
});
