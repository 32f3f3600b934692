import { seedOf } from '../engines/read-update.ts';
import type { EngineSeed } from '../engines/update.ts';
import type { MemoryJob } from '../jobs/context.ts';
import { prepareChannel, withChannel } from './channel.ts';
import { indexMemory, loadSnapshot } from './indexing.ts';
import { needsTraining, type Readiness, type Snapshot } from './snapshot.ts';
import { dueTuning, trainMemory } from './training.ts';

/** The seed of an engine for the memory as it stands. What the cache lacks, or has out of date, is built first. */
export async function prepareEngine(readiness: Readiness, job: MemoryJob): Promise<EngineSeed> {
  let snapshot = await (readiness === 'index' ? indexed(job) : trained(job));
  if (readiness === 'channel') snapshot = withChannel(snapshot, await prepareChannel(snapshot, job));
  return job.withMemory((memory) => seedOf(memory, snapshot));
}

async function indexed(job: MemoryJob): Promise<Snapshot> {
  return (await job.withMemory((memory) => loadSnapshot(memory, 'index'))) ?? indexMemory(undefined, job);
}

async function trained(job: MemoryJob): Promise<Snapshot> {
  const cached = await job.withMemory((memory) => loadSnapshot(memory, 'models'));
  if (cached && !(await job.withMemory((memory) => needsTraining(memory, cached)))) return cached;
  return trainMemory({ earlier: cached, tuning: await job.withMemory(dueTuning) }, job);
}
