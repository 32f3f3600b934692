import { readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect, test, vi } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { manyPairs, memoryFile, pair, temporaryWorkspace } from '../../support/memories.ts';

/** The nice value of each thread of this process. */
function priorities(): number[] {
  return readdirSync('/proc/self/task').flatMap((thread) => {
    try {
      return Number(readFileSync(`/proc/self/task/${thread}/stat`, 'utf8').split(') ')[1].split(' ')[16]);
    } catch {
      return [];
    }
  });
}

test('a call that no one waits to see gives way to suggestions that come after it', async () => {
  const memory = temporaryWorkspace().openPath(memoryFile(manyPairs(30)));
  await memory.models.settled();
  const answered: string[] = [];
  await Promise.all([
    memory.ask('correctDrafts', 1, []).then(() => answered.push('drafts')),
    memory.ask('translate', plainSegment('Open the valve.'), 'best').then(() => answered.push('suggestion')),
  ]);
  expect(answered).toEqual(['suggestion', 'drafts']);
});

test.skipIf(process.platform !== 'linux' || getPriority() === 19)(
  'a retraining runs at a lower priority, and the rest of the process does not',
  async () => {
    const own = getPriority();
    const memory = temporaryWorkspace().openPath(memoryFile(manyPairs(30)));
    await memory.models.settled();
    for (const word of ['tap', 'door', 'lid']) memory.store.examples.add(pair(`Close the ${word}.`, 'Fermez.'));
    const { job } = memory.models.state();
    await vi.waitUntil(() => priorities().some((priority) => priority > own), { interval: 2, timeout: 60_000 });
    await memory.activities.cancel(job.id);
    expect(getPriority()).toBe(own);
  },
);
