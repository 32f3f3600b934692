import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carryOut } from '../../src-main/memory/examples/orders.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory, pair, reopened, sources } from '../store/support.ts';

function filled(...texts: string[]) {
  const memory = newMemory();
  for (const text of texts) memory.examples.add(pair(text, text.toUpperCase(), { notes: ['first'] }));
  const change = (ids, operation, onProgress?) =>
    carryOut({ kind: 'operation', ids: Int32Array.from(ids), operation, author: 'me' }, memory, onProgress);
  const undo = ({ change }: { change?: number }) => carryOut({ kind: 'undo', change }, memory);
  return { memory, change, undo };
}

const replace = (find, by) => ({ kind: 'replace', find, replace: by, within: 'source' });

test('any changes, undone from last to first, leave every example as it was', () => {
  const operation = fc.constantFrom(
    { kind: 'delete' },
    { kind: 'restore' },
    { kind: 'swap' },
    { kind: 'move', collection: 2 },
    { kind: 'metadata', createdBy: 'other', addNote: 'second', property: ['client', 'Acme'] },
    { kind: 'metadata', createdAt: null, clearNotes: true },
    replace('a', 'bb'),
    replace('b', 'a'),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.subarray([1, 2, 3]), operation), { minLength: 4, maxLength: 8 }), (steps) => {
      const { memory, change, undo } = filled('a b', 'b c', 'c a');
      memory.collections.create('other');
      const state = () => memory.examples.stored([1, 2, 3]);
      const done = steps.map(([ids, each]) => ({ before: state(), report: change(ids, each) }));
      for (const { before, report } of done.reverse()) {
        if (report.change) expect(undo(report)).toMatchObject({ changed: report.changed, changedSince: 0 });
        expect(state()).toEqual(before);
      }
    }),
    { numRuns: 12 },
  );
});

test('undoing keeps what was done since', () => {
  const { memory, change, undo } = filled('red car', 'red bus', 'red van');
  const replaced = change([1, 2, 3], replace('red', 'blue'));
  const noted = change([1, 2, 3], { kind: 'metadata', addNote: 'second' });
  change([1], { kind: 'metadata', addNote: 'third' });
  memory.examples.edit(2, { source: plainSegment('green bus') });
  expect(undo(replaced)).toMatchObject({ changed: 2, changedSince: 1 });
  expect(sources(memory)).toEqual(['red car', 'green bus', 'red van']);
  undo(noted);
  expect(memory.examples.get(1).metadata.notes).toEqual(['first', 'third']);
  expect(() => undo(replaced)).toThrow(/undone already/);
  expect(memory.examples.history(3).map(({ cause, before }) => [cause, before.source.text])).toEqual([
    ['Undo: Edit details', 'red van'],
    ['Undo: Replace “red” with “blue”', 'blue van'],
    ['Edit details', 'blue van'],
    ['Replace “red” with “blue”', 'red van'],
  ]);
});

test('a change that is cut short changes nothing, and one that is overtaken spares the newer edit', () => {
  const { memory, change } = filled('red car', 'red bus');
  const { revision } = memory;
  const atEnd = (act) => (done, total) => done === total && act();
  const cancel = () => {
    throw new Error('cancelled');
  };
  expect(() => change([1, 2], { kind: 'delete' }, atEnd(cancel))).toThrow('cancelled');
  expect(memory.revision).toBe(revision);
  const edit = () => reopened(memory).examples.edit(2, { source: plainSegment('red coach') });
  expect(change([1, 2], replace('red', 'blue'), atEnd(edit))).toMatchObject({ changed: 1, changedSince: 1 });
  expect(sources(memory)).toEqual(['blue car', 'red coach']);
});

test('nothing changes a read-only collection, and no side is left empty', () => {
  const { memory, change, undo } = filled('one', 'one two', 'one three', 'binned');
  const { id } = memory.collections.create('master');
  const moved = change([3, 4], { kind: 'move', collection: id });
  change([4], { kind: 'delete' });
  memory.collections.update(id, { readOnly: true });
  expect(change([1, 2, 3], replace('one', ''))).toMatchObject({ changed: 1, unstorable: 1, readOnly: 1 });
  expect(change([3], { kind: 'delete' })).toMatchObject({ changed: 0, readOnly: 1 });
  expect(change([4], { kind: 'restore' })).toMatchObject({ changed: 0, readOnly: 1 });
  expect(carryOut({ kind: 'emptyBin' }, memory)).toMatchObject({ changed: 0, readOnly: 1 });
  for (const attempt of [
    () => change([1], { kind: 'move', collection: id }),
    () => undo(moved),
    () => carryOut({ kind: 'deleteCollection', collection: id }, memory),
    () => memory.examples.restore(4),
  ]) {
    expect(attempt).toThrow(/read-only/);
  }
  expect(sources(memory)).toEqual(['one', ' two', 'one three']);
});

test('engines learn of new texts and of examples erased from the bin, but not of notes', () => {
  const { memory, change } = filled('one', 'two', 'three');
  memory.links.set(1, [
    [
      [0, 1],
      [0, 1],
    ],
  ]);
  const { revision } = memory;
  change([1, 2, 3], { kind: 'metadata', addNote: 'checked' });
  expect([memory.examples.countChangesSince(revision), memory.links.get(1)]).toEqual([
    0,
    [
      [
        [0, 1],
        [0, 1],
      ],
    ],
  ]);
  change([1], replace('one', 'a single'));
  change([2], { kind: 'delete' });
  expect(carryOut({ kind: 'emptyBin' }, memory).changed).toBe(1);
  expect(memory.examples.changesSince(revision)).toMatchObject({ removed: [1, 2], added: [{ id: 1 }] });
  expect([memory.examples.stored([2]), memory.examples.history(2), memory.links.get(1)]).toEqual([[], [], undefined]);
});

test('a deleted collection frees its name, and comes back as it was with its examples', () => {
  const { memory, change, undo } = filled('one', 'two');
  const { id } = memory.collections.create('Acme');
  change([2], { kind: 'move', collection: id });
  memory.collections.update(id, { enabled: false });
  expect(() => carryOut({ kind: 'deleteCollection', collection: 1 }, memory)).toThrow(/receives confirmations/);
  const deleted = carryOut({ kind: 'deleteCollection', collection: id }, memory);
  expect(sources(memory)).toEqual(['one']);
  expect(memory.collections.create('Acme').enabled).toBe(true);
  undo(deleted);
  expect(memory.collections.get(memory.examples.get(2).collection)).toMatchObject({ name: 'Acme (2)', enabled: false });
});
