import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { plainSegment } from '../../src-shared/segment.ts';
import { manyPairs, memoryFile, pair, temporaryWorkspace, upload, watchThreads } from '../support/memories.ts';

async function settledMemory(pairs = [['Close the tap.', 'Fermez le robinet.']]) {
  const path = memoryFile(pairs);
  const memory = temporaryWorkspace().openPath(path);
  await memory.models.settled();
  return memory;
}

describe('an activity', () => {
  test('imports an upload, with progress and a report, and the next match finds it', async () => {
    const memory = await settledMemory();
    const activity = await memory.imports.start([upload('valves.tsv', manyPairs(30))], { collection: 'Plant' });
    expect(await memory.activities.ended(activity.id)).toMatchObject({
      kind: 'import',
      title: 'Importing valves.tsv',
      state: 'done',
      progress: { stage: 'Importing' },
      result: { added: 30, collection: 'Plant' },
    });
    const [match] = await memory.ask('match', plainSegment('Open valve 7.'), { min: 50, top: 1 });
    expect(match).toMatchObject({ score: 100, target: { text: 'Ouvrez la vanne 7.' } });
  });

  test('exports to a stream', async () => {
    const memory = await settledMemory();
    expect(await text((await memory.examples.export('tsv')).bytes)).toContain('Close the tap.\tFermez le robinet.');
    await expect(memory.examples.export('tsv', 'Other')).rejects.toThrow('no collection "Other"');
  });

  test('fails with the cause, under the name that the user knows', async () => {
    const memory = await settledMemory();
    const activity = await memory.imports.start([upload('broken.tmx', [['<tmx><body><tu></body>']])]);
    expect(await memory.activities.ended(activity.id)).toMatchObject({
      state: 'failed',
      error: expect.stringMatching(/^broken.tmx/),
      code: 'malformed',
      values: { file: 'broken.tmx', line: 1 },
    });
  });

  test('waits its turn, and can be cancelled while waiting or running, leaving nothing behind', async () => {
    const memory = await settledMemory();
    const running = await memory.imports.start([upload('big.tsv', manyPairs(200_000))]);
    const waiting = await memory.imports.start([upload('small.tsv', manyPairs(3))]);
    await vi.waitFor(() => expect(running.progress?.done).toBeGreaterThan(0), 60_000);
    expect([running.state, waiting.state]).toEqual(['running', 'waiting']);

    memory.store.examples.add(pair('Shut the door.', 'Fermez la porte.'));
    expect((await memory.activities.cancel(waiting.id)).state).toBe('cancelled');
    expect((await memory.activities.cancel(running.id)).state).toBe('cancelled');
    expect(memory.store.examples.count()).toBe(2);
  });

  test('takes the thread that stands by, or a new one if that has died', async () => {
    const memory = await settledMemory();
    await memory.ask('example', 1);
    const threads = watchThreads();
    const exported = async () =>
      expect(await text((await memory.examples.export('tsv')).bytes)).toContain('Close the tap.');
    memory.activities.standBy();
    memory.activities.standBy();
    await exported();
    expect(threads).toHaveLength(1);

    memory.activities.standBy();
    await vi.waitFor(() => expect(threads).toHaveLength(2));
    await threads[1].terminate();
    await exported();
    expect(threads).toHaveLength(3);
  });

  test('fails clearly when its thread dies', async () => {
    const memory = await settledMemory(manyPairs(20));
    await memory.ask('example', 1);
    const threads = watchThreads();
    const activity = await memory.evaluations.start({ engines: ['tm'] });
    await vi.waitFor(() => expect(threads).toHaveLength(1), { interval: 1, timeout: 60_000 });
    await threads[0].terminate();
    expect(await memory.activities.ended(activity.id)).toMatchObject({
      state: 'failed',
      error: expect.stringContaining('thread stopped'),
    });

    const again = await memory.activities.ended((await memory.evaluations.start({ engines: ['tm'] })).id);
    expect(again).toMatchObject({ state: 'done', result: { heldOut: true, examples: 18 } });
  });
});
