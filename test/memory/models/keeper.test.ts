import { describe, expect, test, vi } from 'vitest';
import { inForeground } from '../../../src-main/background/memory-runner.ts';
import { indexMemory } from '../../../src-main/memory/models/indexing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import {
  fixturePairs,
  manyPairs,
  memoryFile,
  pair,
  temporaryWorkspace,
  upload,
  watchThreads,
  withStore,
} from '../../support/memories.ts';

const doctor = fixturePairs('doctor-es');

async function open(path) {
  const memory = temporaryWorkspace().openPath(path);
  await memory.models.settled();
  return memory;
}

const translate = async (memory, text) => (await memory.ask('translate', plainSegment(text), 'best')).target.text;
const matches = (memory, text) => memory.ask('match', plainSegment(text), { min: 100, top: 5 });
const jobKinds = (memory) => memory.activities.list().map(({ kind }) => kind);

describe('the models of an open memory', () => {
  test('are built unasked, the index first, and are found in the cache next time', async () => {
    const path = memoryFile(doctor);
    const memory = temporaryWorkspace().openPath(path);
    expect(memory.models.state()).toMatchObject({ canMatch: false, canTranslate: false });
    expect(await matches(memory, doctor[0][0])).toHaveLength(1);
    await memory.models.settled();
    expect(memory.models.state()).toMatchObject({ canMatch: true, canTranslate: true, changes: 0, job: undefined });
    expect(jobKinds(memory)).toEqual(['index', 'train']);

    const again = await open(path);
    expect(await translate(again, 'The doctor treated the child.')).toBe('El médico trató al niño.');
    expect(jobKinds(again)).toEqual([]);
  });

  test('show every change in the very next suggestion, without training', async () => {
    const memory = await open(memoryFile([...doctor, ...manyPairs(200)]));
    const { examples, collections } = memory.store;
    const before = memory.models.state().version;
    const source = 'The nurse slept.';

    const { id, collection } = examples.add(pair(source, 'La enfermera durmió.'));
    expect(await translate(memory, source)).toBe('La enfermera durmió.');
    examples.edit(id, { target: plainSegment('El enfermero durmió.') });
    expect(await translate(memory, source)).toBe('El enfermero durmió.');
    expect((await memory.ask('example', id)).target.text).toBe('El enfermero durmió.');

    collections.update(collection, { enabled: false });
    expect(await matches(memory, source)).toEqual([]);
    collections.update(collection, { enabled: true });
    expect(await matches(memory, source)).toHaveLength(1);

    withStore(memory.store.path, (other) => other.examples.delete(id));
    expect(await translate(memory, source)).not.toContain('durmió');
    expect(memory.models.state().version).not.toBe(before);
    expect(jobKinds(memory)).toEqual(['index', 'train']);
  });

  test('are trained again once much has changed, and serve meanwhile', async () => {
    const memory = await open(memoryFile(doctor));
    memory.store.examples.add(pair('The nurse slept.', 'La enfermera durmió.'));
    expect(memory.models.state()).toMatchObject({ canTranslate: true, changes: 1, job: { kind: 'train' } });
    memory.store.examples.delete(1);
    await memory.models.settled();
    expect(memory.models.state().changes).toBe(0);
    expect(await matches(memory, doctor[0][0])).toEqual([]);
  });

  test('are trained on the new index, and not on one more, if a little was confirmed while it was built', async () => {
    const path = memoryFile(manyPairs(100));
    await inForeground(path, { threads: 1 }, (runner) => indexMemory('forward', runner));
    withStore(path, ({ examples }) => examples.add(pair('The nurse slept.', 'La enfermera durmió.')));
    const memory = await open(path);
    expect(memory.models.state()).toMatchObject({ canTranslate: true, changes: 1 });
    expect(await translate(memory, 'The nurse slept.')).toBe('La enfermera durmió.');
    await memory.activities.ended((await memory.models.train()).id);
    expect(memory.models.state().changes).toBe(0);
  });

  test('give way to a new index after a large import', async () => {
    const memory = await open(memoryFile(doctor));
    await memory.activities.ended((await memory.imports.start([upload('valves.tsv', manyPairs(5001))])).id);
    expect(memory.models.state()).toMatchObject({ canMatch: false, job: { kind: 'index' } });
    expect(await matches(memory, 'Open valve 5000.')).toHaveLength(1);
  });

  test('stand in after a large import, and lose all that is deleted or switched off meanwhile', async () => {
    const memory = await open(memoryFile([...doctor, ...manyPairs(1100)]));
    const { examples, collections, path } = memory.store;
    const confirmed = examples.add(pair('The nurse slept.', 'La enfermera durmió.'));
    withStore(path, (other) => {
      const pending = other.beginImport({ name: 'more', collection: 'More', mergeWith: 'memory' });
      for (const [source, target] of manyPairs(6200)) pending.add(pair(source, target));
      pending.commit();
    });
    const { job: activity, ...state } = memory.models.state();
    expect(state).toMatchObject({ canMatch: true, canTranslate: true, behind: true });
    await memory.activities.cancel(activity.id);

    expect(await translate(memory, 'The doctor treated the child.')).toBe('El médico trató al niño.');
    expect(await matches(memory, 'The nurse slept.')).toHaveLength(1);
    examples.delete(confirmed.id);
    expect(await translate(memory, 'The nurse slept.')).not.toContain('durmió');
    collections.update(1, { enabled: false });
    expect(await translate(memory, 'The doctor treated the child.')).not.toContain('médico');

    const training = await memory.models.train();
    expect(await matches(memory, 'Open valve 6199.')).toHaveLength(1);
    await memory.activities.ended(training.id);
    expect(memory.models.state()).toMatchObject({ canTranslate: true, behind: false });
  });

  test('go on serving when as many changes come bit by bit', async () => {
    const memory = await open(memoryFile(doctor));
    for (const batch of [manyPairs(2600), manyPairs(5200).slice(2600)]) {
      memory.store.write(() => batch.map(([source, target]) => memory.store.examples.add(pair(source, target))));
      expect(memory.models.state().canTranslate).toBe(true);
    }
    expect(await matches(memory, 'Open valve 5199.')).toHaveLength(1);
  });

  test('stay untrained after a cancel, until the user asks', async () => {
    const memory = temporaryWorkspace().openPath(memoryFile(doctor));
    await vi.waitFor(() => expect(memory.models.state().job?.kind).toBe('train'), { interval: 1, timeout: 60_000 });
    await memory.activities.cancel(memory.models.state().job.id);
    await memory.models.settled();
    expect(await matches(memory, doctor[0][0])).toHaveLength(1);
    await expect(translate(memory, 'The child.')).rejects.toThrow('Training was cancelled');

    await memory.activities.ended((await memory.models.train()).id);
    expect(memory.models.state()).toMatchObject({ canTranslate: true, halted: undefined });
  });

  test('outlive the engine thread, with the changes that it had been told of', async () => {
    const threads = watchThreads();
    const memory = await open(memoryFile([...doctor, ...manyPairs(200)]));
    memory.store.examples.add(pair('The nurse slept.', 'La enfermera durmió.'));
    await translate(memory, 'The nurse slept.');

    const ended = Promise.all(threads.map((thread) => thread.terminate()));
    await expect(translate(memory, 'The nurse slept.')).rejects.toThrow('A background thread stopped');
    await ended;
    expect(await translate(memory, 'The nurse slept.')).toBe('La enfermera durmió.');
  });
});
