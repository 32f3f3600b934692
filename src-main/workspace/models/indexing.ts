import type { ExampleText } from '../../engine/corpus/example-base.ts';
import { buildIndex, type IndexData } from '../../engine/index.ts';
import type { Job } from '../../engine/job.ts';
import type { Memory } from '../../store/memory.ts';
import type { MemoryJob } from '../jobs/context.ts';
import { ModelCache } from './cache.ts';
import { canCatchUp, type Models, type Readiness, type Snapshot, versionOf } from './snapshot.ts';

const REPORT_EVERY = 1000;

/** The cached index, with its models if they are asked for and there, unless the memory has moved too far from it. */
export async function loadSnapshot(memory: Memory, readiness: Readiness): Promise<Snapshot | undefined> {
  const cache = new ModelCache(memory.path);
  const found = await cache.load<IndexData>('index', (version) => canCatchUp(memory, version));
  if (!found) return undefined;
  const models = readiness !== 'index' ? await cache.loadAt<Models>('models', found.label) : undefined;
  return { ...found.label, index: found.tree, models };
}

/** Indexes the memory as it stands, and caches the index. */
export async function indexMemory(_: undefined, job: MemoryJob): Promise<Snapshot> {
  const { path, snapshot } = await job.withMemory((memory) => ({
    path: memory.path,
    snapshot: takeSnapshot(memory, job),
  }));
  await new ModelCache(path).save('index', snapshot, snapshot.index);
  return snapshot;
}

/** Indexes one state of the memory, or those of its examples that `keep` accepts. */
export function takeSnapshot(memory: Memory, job: Job, keep?: (example: ExampleText) => boolean): Snapshot {
  return memory.read(() => ({
    ...versionOf(memory),
    index: buildIndex(reportedExamples(memory, job, 'Indexing', keep)),
  }));
}

/** Streams the examples that `keep` accepts, and reports how far it has come. */
export function* reportedExamples(
  memory: Memory,
  job: Job,
  stage: string,
  keep: (example: ExampleText) => boolean = () => true,
): Generator<ExampleText> {
  const total = memory.examples.count();
  const links = memory.links.all();
  let done = 0;
  for (const example of memory.examples.texts()) {
    if (done++ % REPORT_EVERY === 0) job.report({ stage, done, total });
    if (keep(example)) yield links.has(example.id) ? { ...example, links: links.get(example.id) } : example;
  }
}
