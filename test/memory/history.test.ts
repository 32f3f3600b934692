import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkHistory } from '../../bench/history/commands.ts';
import { Repeats } from '../../src-main/engine/curation/audit/repeats.ts';
import { Curation } from '../../src-main/memory/examples/curation.ts';
import { carryOut } from '../../src-main/memory/examples/orders.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory, pair, reopened, sources } from '../store/support.ts';
import { temporaryFolder } from '../support/folder.ts';
import { withStore } from '../support/memories.ts';

function curated() {
  const memory = newMemory();
  return { memory, curation: new Curation(memory, undefined) };
}

/** Gives the id of the change. */
function imported(memory, collection, pairs, terms = [], mergeWith = 'memory') {
  const pending = memory.beginImport({ name: `${collection}.tmx`, collection, mergeWith });
  for (const each of pairs) pending.add(each);
  for (const term of terms) pending.addTerm({ status: 'approved', ...term });
  pending.commit();
  return memory.imports.all()[0].change;
}

const change = (memory, ids, operation) =>
  carryOut({ kind: 'operation', ids: Int32Array.from(ids), operation }, memory);
const termsOf = (memory) =>
  memory.terms
    .all()
    .map(({ source }) => source)
    .sort();
const names = (memory) => memory.collections.all().map(({ name }) => name);

/** The tables in which any row holds the text. */
function tablesWith({ db }, text) {
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  return tables.filter((table) =>
    JSON.stringify(db.prepare(`SELECT * FROM ${table}`).all())
      .toLowerCase()
      .includes(text),
  );
}

test('after every step of random work, undoing and redoing, the store equals a plain model', async () => {
  expect(await checkHistory(1993, 20, 40)).toBeGreaterThan(200);
}, 60_000);

describe('an undone import', () => {
  const contents = (memory) => ({
    examples: Array.from(memory.examples.all(), ({ id, collection, ...example }) => ({
      ...example,
      collection: memory.collections.get(collection).name,
    })).sort((a, b) => a.source.text.localeCompare(b.source.text)),
    terms: memory.terms
      .all()
      .map(({ id, ...term }) => term)
      .sort((a, b) => a.source.localeCompare(b.source)),
    collections: names(memory).sort(),
  });

  test('leaves what a memory has that never ran it, in any order', () => {
    const word = fc.constantFrom('one', 'two', 'three');
    const file = fc.record({
      collection: fc.constantFrom('a', 'b', 'c'),
      words: fc.uniqueArray(word),
      date: fc.nat(3),
    });
    const run = (memory, { collection, words, date }, n) => {
      const metadata = {
        notes: [`note ${n}`],
        createdBy: `author ${n}`,
        createdAt: date,
        changedAt: date,
        changedBy: `${n}`,
      };
      const terms = words.map((source) => ({
        source,
        target: 'x',
        note: `${n}`,
        status: n % 2 ? 'forbidden' : 'approved',
      }));
      return imported(
        memory,
        collection,
        words.map((each) => pair(each, 'x', metadata)),
        terms,
      );
    };
    const files = fc.array(file, { minLength: 4, maxLength: 4 });
    const property = fc.property(files, fc.array(fc.nat(3), { minLength: 2, maxLength: 5 }), (all, toggles) => {
      const [memory, fresh] = [newMemory(), newMemory()];
      const changes = all.map((each, n) => run(memory, each, n));
      const undone = new Set();
      for (const n of toggles) {
        const isRedo = undone.delete(n);
        if (!isRedo) undone.add(n);
        memory.undoing.step(changes[n], isRedo ? 'redo' : 'undo');
      }
      for (const [n, each] of all.entries()) if (!undone.has(n)) run(fresh, each, n);
      expect(contents(memory)).toEqual(contents(fresh));
    });
    fc.assert(property, { numRuns: 15 });
  }, 60_000);

  test('hands a shared pair over with the edits made to it, and spares a pair that was confirmed too', () => {
    const { memory, curation } = curated();
    const first = imported(memory, 'Main', [
      pair('shared', 'x', { notes: ['a'], createdBy: 'a' }),
      pair('confirmed', 'x'),
    ]);
    imported(memory, 'b', [pair('shared', 'x', { notes: ['b'], createdBy: 'b' })]);
    curation.edit(1, { target: plainSegment('y'), metadata: { notes: ['a', 'b', 'mine'] } });
    memory.examples.add(pair('confirmed', 'x'), { author: 'me' });
    memory.undoing.step(first, 'undo');
    expect(memory.examples.stored([1, 2])).toMatchObject([
      { import: 2, target: { text: 'y' }, metadata: { notes: ['b', 'mine'], createdBy: 'b' } },
      { collection: 1, metadata: { createdBy: 'me' } },
    ]);
    expect([sources(memory), names(memory)]).toEqual([
      ['shared', 'confirmed'],
      ['Main', 'b'],
    ]);
  });

  test('comes back into its own collection, with the settings that it had', () => {
    const memory = newMemory();
    for (const collection of ['Main', 'a']) imported(memory, collection, [pair('old', 'x')]);
    const last = imported(memory, 'a', [pair('old', 'x'), pair('new', 'x')]);
    memory.collections.update(memory.collections.named('a').id, { penalty: 5 });
    for (const way of ['undo', 'redo']) memory.undoing.step(last, way);
    expect(memory.collections.get(memory.examples.get(2).collection)).toMatchObject({ name: 'a', penalty: 5 });
  });

  test('does not take a pair from under an import that is under way', () => {
    const memory = newMemory();
    const first = imported(memory, 'a', [pair('0', 'x')]);
    const pending = reopened(memory).beginImport({ name: 'b.tmx', collection: 'b', mergeWith: 'memory' });
    for (let n = 0; n < 5000; n++) pending.add(pair(`${n}`, 'x'));
    expect(() => memory.undoing.step(first, 'undo')).toThrow(/under way/);
    pending.commit();
    memory.undoing.step(first, 'undo');
    expect(memory.examples.count()).toBe(5000);
  });

  test('is not redone on top of a second import of its file', () => {
    const memory = newMemory();
    const first = imported(memory, 'a', [pair('one', 'un')]);
    memory.undoing.step(first, 'undo');
    const second = imported(memory, 'a', [pair('one', 'un')]);
    expect(() => memory.undoing.step(first, 'redo')).toThrow(/same pairs/);
    memory.undoing.step(second, 'undo');
    memory.undoing.step(first, 'redo');
    expect([sources(memory), names(memory)]).toEqual([['one'], ['Main', 'a']]);
  });

  test('gives nothing to an example that was read-only, and keeps an edit made while it was being undone', () => {
    const memory = newMemory();
    imported(memory, 'master', [pair('fixed', 'x')]);
    memory.collections.update(2, { readOnly: true });
    const [first] = ['a', 'b'].map((name) =>
      imported(
        memory,
        name,
        ['fixed', 'free'].map((each) => pair(each, 'x', { notes: [name] })),
      ),
    );
    const edit = (done, total) => done === total && reopened(memory).examples.edit(2, { target: plainSegment('y') });
    memory.undoing.step(first, 'undo', undefined, edit);
    expect([...memory.examples.all()].map(({ target, metadata }) => [target.text, metadata.notes])).toEqual([
      ['x', undefined],
      ['y', ['b']],
    ]);
  });
});

test('undoing an edit brings back the word links, and a swap stays under an edit that was made on top of it', async () => {
  const { memory, curation } = curated();
  const { id } = curation.add(pair('un', 'one'), {});
  memory.links.set(id, [
    [
      [0, 2],
      [0, 1],
    ],
  ]);
  const swap = change(memory, [id], { kind: 'swap' });
  curation.edit(id, { target: plainSegment('une') });
  expect(await curation.step('undo', swap.change)).toMatchObject({ changed: 0, changedSince: 1 });
  expect([sources(memory), memory.links.get(id)]).toEqual([['one'], undefined]);
  await curation.step('undo');
  expect([sources(memory), memory.links.get(id)]).toEqual([
    ['un'],
    [
      [
        [0, 2],
        [0, 1],
      ],
    ],
  ]);
});

test('deleting a collection is undone and redone, even an empty one', async () => {
  const { memory, curation } = curated();
  await curation.deleteCollection(memory.collections.create('Acme').id);
  await curation.step('undo');
  expect(names(memory)).toEqual(['Main', 'Acme']);
  await curation.step('redo');
  expect(names(memory)).toEqual(['Main']);
});

describe('the audit', () => {
  function audited(...pairs) {
    const { memory, curation } = curated();
    for (const [n, each] of pairs.entries()) imported(memory, `c${n}`, [each], [], 'collection');
    const repeats = new Repeats();
    for (const example of memory.examples.texts()) repeats.add(example);
    memory.findings.replace(memory.findings.printed([...repeats.findings(() => false)], memory.revision), pairs.length);
    return { memory, curation };
  }

  test('keeps only one translation, however many copies the others have', async () => {
    const { memory, curation } = audited(
      ...["l'eau", 'l’eau', "l'eau", 'eau', 'eau'].map((each) => pair('water', each)),
    );
    memory.examples.delete(1);
    memory.examples.add(pair('water', 'l’eau'));
    const [conflict] = memory.findings.open('conflict');
    expect(await curation.keepOnly(conflict.id, 4)).toMatchObject({ changed: 3 });
    expect([memory.listing.visibleIds(0, 9), memory.findings.open('conflict')]).toEqual([[4, 5], []]);
    await expect(curation.keepOnly(conflict.id, 2)).rejects.toThrow(/not in finding/);
  });

  test('deletes the copies of the example on show, which takes their notes', async () => {
    const details = [{ createdAt: 9 }, { createdAt: 2, notes: ['kept'] }, { createdAt: 1, notes: ['also'] }];
    const { memory, curation } = audited(...details.map((each) => pair('water', 'eau', each)));
    expect(memory.findings.open('duplicate')[0].examples[0].id).toBe(2);
    expect(await curation.fixAll('duplicate')).toMatchObject({ changed: 2 });
    expect([...memory.examples.all()]).toMatchObject([{ id: 2, metadata: { createdAt: 2, notes: ['kept', 'also'] } }]);
  });
});

test('once the bin is emptied, no row holds the words, and nothing claims to bring them back', async () => {
  const { memory, curation } = curated();
  const contexts = [{ id: 'k', before: 'secret plan' }, { before: 'other' }];
  const quoting = pair('next', 'suivant', { contexts });
  const secret = pair('secret plan', 'secret', { notes: ['secret note'] });
  const kept = imported(memory, 'a', [secret, quoting]);
  imported(memory, 'b', [secret, quoting]);
  memory.examples.edit(2, { collection: 1, metadata: { contexts: [] } });
  memory.examples.add(quoting);
  const replaced = change(memory, [1], { kind: 'replace', find: 'secret plan', replace: 'secret scheme' });
  const finding = { kind: 'numbers', score: 1, reason: 'It lacks secret 7.', repair: secret, examples: [1] };
  memory.findings.replace(memory.findings.printed([finding], memory.revision), 1);
  memory.terms.delete(memory.terms.add({ source: 'secret', target: 'secret', status: 'approved' }).id);
  const undone = imported(memory, 'c', [pair('secret two', 'x')], [{ source: 'a secret', target: 'x' }]);
  const { change: undoing } = await curation.step('undo', undone);
  curation.delete(1);
  expect(tablesWith(memory, 'secret')).toHaveLength(7);

  expect(await curation.emptyBin()).toMatchObject({ changed: 2 });
  expect(tablesWith(memory, 'secret')).toEqual([]);
  expect(memory.examples.get(2).metadata.contexts).toEqual([{ id: 'k' }, { before: 'other' }]);
  for (const [way, id] of [['undo'], ['undo', undoing], ['redo', undone], ['undo', replaced.change]]) {
    await expect(curation.step(way, id)).rejects.toThrow(/bin was emptied/);
  }
  expect(memory.imports.all()[0]).toMatchObject({ undone: true, final: true });
  expect(await curation.step('undo', kept)).toMatchObject({ erased: 1 });
});

// The release of format 1 made this file. Each import is named for what became of it, and gave its name as a note.
test('what format 1 holds in its bin, its bulk changes and its imports can still be undone and redone', () => {
  const packed = readFileSync(new URL('../fixtures/formats/1-history.exempla.gz', import.meta.url));
  withStore(temporaryFolder().file('old.exempla', gunzipSync(packed)), (memory) => {
    const list = memory.changes.list();
    expect(
      list.map(({ title, undone, final }) => `${title}${undone ? ', undone' : ''}${final ? ', final' : ''}`),
    ).toEqual([
      'Delete',
      'Edit details, undone',
      'Replace “red” with “blue”',
      'Import of undone.tmx, undone',
      'Import of redone.tmx',
      'Import of glossary.tmx',
      'Import of second.tmx',
      'Import of first.tmx',
      'Import of erased.tmx, undone, final',
    ]);
    const step = (way, title) => memory.undoing.step(list.find((each) => each.title.includes(title)).id, way);
    expect([termsOf(memory), tablesWith(memory, 'secret')]).toEqual([['back', 'bus', 'car', 'edited', 'own'], []]);

    for (const title of ['Delete', 'Replace', 'redone', 'glossary']) step('undo', title);
    step('redo', 'Edit details');
    // This was the id of the bulk change that undid the import.
    memory.undoing.step(4, 'undo');
    expect(sources(memory)).toEqual(['red car', 'shared', 'binned', 'away']);
    expect(memory.examples.get(2).metadata.notes).toEqual(['first', 'taken back']);

    step('undo', 'first');
    expect([sources(memory), termsOf(memory)]).toEqual([
      ['shared', 'away'],
      ['away', 'edited', 'own'],
    ]);
    expect(names(memory).sort()).toEqual(['Main', 'second', 'undone']);
    step('undo', 'second');
    expect(sources(memory)).toEqual(['away']);
  });
});
