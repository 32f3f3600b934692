import type { Direction } from '../../../src-shared/translation-job.ts';
import { type MemoryView, WHOLE_MEMORY } from '../../../src-shared/view.ts';
import { seedOf } from '../engines/read-update.ts';
import type { EngineSeed } from '../engines/update.ts';
import type { MemoryJob } from '../jobs/context.ts';
import { prepareChannel, withChannel } from './channel.ts';
import { indexMemory, loadSnapshot } from './indexing.ts';
import { needsTraining, type Readiness, type Snapshot } from './snapshot.ts';
import { dueTuning, trainMemory } from './training.ts';

/** The seed of an engine for a view of the memory as it stands. What the cache lacks, or has out of date, is built first. */
export async function prepareEngine(
  readiness: Readiness,
  job: MemoryJob,
  { direction, collections }: MemoryView = WHOLE_MEMORY,
): Promise<EngineSeed> {
  let snapshot = await (readiness === 'index' ? indexed(direction, job) : trained(direction, job));
  if (readiness === 'channel') snapshot = withChannel(snapshot, await prepareChannel(snapshot, job));
  return job.withMemory((memory) => ({ ...seedOf(memory, snapshot), scope: collections }));
}

async function indexed(direction: Direction, job: MemoryJob): Promise<Snapshot> {
  return (await job.withMemory((memory) => loadSnapshot(memory, 'index', direction))) ?? indexMemory(direction, job);
}

async function trained(direction: Direction, job: MemoryJob): Promise<Snapshot> {
  const cached = await job.withMemory((memory) => loadSnapshot(memory, 'models', direction));
  if (cached && !(await job.withMemory((memory) => needsTraining(memory, cached)))) return cached;
  const tuning = await job.withMemory((memory) => dueTuning(memory, direction));
  return trainMemory({ direction, earlier: cached, tuning }, job);
}
