import type { Direction } from '../../../src-shared/translation-job.ts';
import { type MemoryView, WHOLE_MEMORY } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { prepareChannel, withChannel } from '../models/channel.ts';
import { indexMemory, loadSnapshot, salvageIndex } from '../models/indexing.ts';
import { prepareShelves } from '../models/shelves.ts';
import { needsTraining, type Readiness, type Snapshot } from '../models/snapshot.ts';
import { dueTuning, trainMemory } from '../models/training.ts';
import { seedOf } from './read-update.ts';
import type { EngineSeed } from './update.ts';

/** The seed of an engine for a view of the memory as it stands. What the cache lacks, or has out of date, is built first. */
export async function prepareEngine(
  readiness: Readiness,
  runner: MemoryRunner,
  { direction, collections }: MemoryView = WHOLE_MEMORY,
): Promise<EngineSeed> {
  const snapshot = await prepareSnapshot({ readiness, direction }, runner);
  return runner.withMemory((memory) => ({ ...seedOf(memory, snapshot), scope: collections }));
}

async function prepareSnapshot(
  { readiness, direction }: { readiness: Readiness; direction: Direction },
  runner: MemoryRunner,
): Promise<Snapshot> {
  const own = await (readiness === 'index' ? indexed(direction, runner) : trained(direction, runner));
  const snapshot = { ...own, shelves: await prepareShelves(own, runner) };
  return readiness === 'channel' ? withChannel(snapshot, await prepareChannel(snapshot, runner)) : snapshot;
}

async function indexed(direction: Direction, runner: MemoryRunner): Promise<Snapshot> {
  return (
    (await runner.withMemory((memory) => loadSnapshot(memory, 'index', direction))) ?? indexMemory(direction, runner)
  );
}

async function trained(direction: Direction, runner: MemoryRunner): Promise<Snapshot> {
  const cached = await runner.withMemory((memory) => loadSnapshot(memory, 'models', direction));
  if (cached && !(await runner.withMemory((memory) => needsTraining(memory, cached)))) return cached;
  const tuning = await runner.withMemory((memory) => dueTuning(memory, direction));
  const earlier = cached ?? (await runner.withMemory((memory) => salvageIndex(memory, direction)));
  return trainMemory({ direction, earlier, tuning, salvages: !cached?.models }, runner);
}

export const PREPARING = work('train', prepareSnapshot, 'prepare');
