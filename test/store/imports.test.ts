import { expect, test } from 'vitest';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory, pair, reopened, sources } from './support.ts';

function begin(memory, collection, pairs) {
  const pending = memory.beginImport({ name: `${collection}.tmx`, collection, mergeWith: 'memory' });
  for (const each of pairs) pending.add(each);
  return pending;
}

const undoImport = (memory, id) => memory.undoing.step(memory.imports.changeOf(id), 'undo');

const names = (memory) => memory.collections.all().map(({ name }) => name);

test('undoing an import takes back its examples, merges, terms and collection, and can itself be undone', () => {
  const memory = newMemory();
  const old = memory.examples.add(pair('old', 'vieux', { createdAt: 20, notes: ['a'] }));
  const pending = begin(memory, 'acme', [pair('old', 'vieux', { createdAt: 10, notes: ['b'] }), pair('new', 'neuf')]);
  for (const source of ['tap', 'valve']) pending.addTerm({ source, target: 'robinet', status: 'approved' });
  pending.commit();
  memory.terms.edit(memory.terms.all()[1].id, { note: 'checked' });
  const imported = [...memory.examples.all()];
  const [{ id, report }] = memory.imports.all();
  expect(report).toMatchObject({ added: 1, merged: 1, terms: { added: 2 } });
  expect(memory.examples.history(old.id)).toMatchObject([{ cause: 'Import of acme.tmx', before: old }]);

  const { change } = undoImport(memory, id);
  expect([[...memory.examples.all()], names(memory)]).toEqual([[old], ['Main']]);
  expect(memory.terms.all()).toMatchObject([{ source: 'valve' }]);
  expect(() => undoImport(memory, id)).toThrow(/undone already/);

  memory.undoing.step(change, 'undo');
  expect([[...memory.examples.all()], names(memory)]).toEqual([imported, ['Main', 'acme']]);
  expect([memory.terms.all().length, memory.imports.all()[0].undone]).toEqual([2, false]);
});

test('an example stays until every import that brought it is undone', () => {
  const memory = newMemory();
  begin(memory, 'first', [pair('one', 'un'), pair('both', 'les deux')]).commit();
  begin(memory, 'second', [pair('both', 'les deux'), pair('two', 'deux')]).commit();
  const [second, first] = memory.imports.all();
  undoImport(memory, first.id);
  expect(sources(memory)).toEqual(['both', 'two']);
  undoImport(memory, second.id);
  expect(sources(memory)).toEqual([]);
});

test('two imports of one file at once, and a confirmation meanwhile, store each pair once', () => {
  const memory = newMemory();
  const pairs = (note) =>
    Array.from({ length: 5100 }, (_, n) => pair(`s${n}`, `t${n}`, n ? undefined : { notes: [note] }));
  const [first, second] = ['a', 'b'].map((note) => begin(reopened(memory), 'file', pairs(note)));
  const { id } = memory.examples.add(pair('s7', 'other'));
  memory.examples.edit(id, { target: plainSegment('t7') });
  expect(first.commit()).toMatchObject({ added: 5099, merged: 1 });
  expect(second.commit()).toMatchObject({ added: 0, merged: 5100 });
  expect([memory.examples.count(), memory.examples.get(1).metadata.notes]).toEqual([5100, ['a', 'b']]);
});
