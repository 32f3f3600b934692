import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src-main/store/driver.ts';
import { newMemory, pair, reopened, sources } from './support.ts';

const plan = { name: 'file', collection: 'file', mergeWith: 'memory' } as const;

/** An import that has written its first batch. */
function halfDone(memory, first = pair('first', 'premier')) {
  const pending = memory.beginImport(plan);
  pending.add(first);
  for (let n = 1; n < 6000; n++) pending.add(pair(`source ${n}`, `cible ${n}`));
  return pending;
}

function sql(memory, text: string) {
  const db = openDatabase(memory.path, {});
  const statement = db.prepare(text);
  const result = statement.reader ? statement.pluck().get() : statement.run();
  db.close();
  return result;
}

const storedRows = (memory) => sql(memory, 'SELECT count(*) FROM examples');

test('nothing shows before the commit, and others write meanwhile', () => {
  const memory = newMemory();
  const pending = halfDone(memory);
  const other = reopened(memory);
  expect(storedRows(memory)).toBeGreaterThan(0);
  expect([other.revision, other.examples.count(), other.collections.all().length]).toEqual([0, 0, 1]);
  other.examples.add(pair('confirmed', 'confirmé'));
  const { revision } = other;
  expect(pending.commit()).toMatchObject({ added: 6000, merged: 0 });
  expect(other.examples.countChangesSince(revision)).toBe(6000);
  expect(other.examples.changesSince(revision).added).toHaveLength(6000);
  expect(other.collections.all().map(({ name }) => name)).toEqual(['Main', 'file']);
});

test('an abandoned import leaves no example, collection or metadata', () => {
  const memory = newMemory();
  const old = memory.examples.add(pair('old', 'vieux'));
  halfDone(memory, pair('old', 'vieux', { notes: ['new'] })).abandon();
  expect([...memory.examples.all()]).toEqual([old]);
  expect([storedRows(memory), sql(memory, 'SELECT count(*) FROM collections')]).toEqual([1, 1]);
});

test('duplicates merge within a batch, across batches and with stored examples', () => {
  const memory = newMemory();
  const old = memory.examples.add(pair('old', 'vieux', { createdAt: 20, createdBy: 'late', notes: ['a'] }));
  const pending = halfDone(memory, pair('old', 'vieux', { createdAt: 10, createdBy: 'early', notes: ['a', 'b'] }));
  pending.add(pair('source 1', 'cible 1', { notes: ['x'] }));
  pending.add(pair('source 1', 'cible 1', { notes: ['y'] }));
  expect(memory.examples.get(old.id)).toEqual(old);
  expect(pending.commit()).toMatchObject({ added: 5999, merged: 3 });
  const [first, second] = memory.examples.all();
  expect(first.metadata).toEqual({ createdAt: 10, createdBy: 'early', notes: ['a', 'b'] });
  expect(second.metadata).toEqual({ notes: ['x', 'y'] });
});

test('a named collection gets its own copy of a pair, as does any if the other is switched off', () => {
  const memory = newMemory();
  const added = (collection, mergeWith) => {
    const pending = memory.beginImport({ name: 'f', collection, mergeWith });
    pending.add(pair('a', 'b'));
    return pending.commit().added;
  };
  expect([added('one', 'memory'), added('two', 'memory'), added('ONE', 'collection')]).toEqual([1, 0, 0]);
  memory.collections.update(memory.collections.named('one').id, { enabled: false });
  expect([added('one', 'memory'), added('two', 'memory'), added('three', 'collection')]).toEqual([0, 1, 1]);
});

test('the import of a dead process is swept when the memory opens, and cannot commit', () => {
  const memory = newMemory();
  const pending = halfDone(memory);
  sql(memory, `UPDATE imports SET pid = ${spawnSync(process.execPath, ['-e', '']).pid}`);
  expect(sources(reopened(memory))).toEqual([]);
  expect(storedRows(memory)).toBe(0);
  expect(() => pending.commit()).toThrow(/given up/);
  expect(memory.examples.count()).toBe(0);
});

test('a collection made read-only during an import refuses it', () => {
  const memory = newMemory();
  const pending = halfDone(memory);
  memory.collections.update(memory.collections.create('file').id, { readOnly: true });
  expect(() => pending.commit()).toThrow(/read-only/);
  pending.abandon();
  expect([storedRows(memory), memory.collections.all().length]).toEqual([0, 2]);
});
