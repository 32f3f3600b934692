import type { Direction } from '../../../src-shared/translation-job.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { Runner } from '../../engine/base/runner.ts';
import type { ExampleText } from '../../engine/corpus/example-base.ts';
import { buildIndex, type IndexData, indexOfBase } from '../../engine/corpus/indexing.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from './cache.ts';
import { exampleFacing } from './facing.ts';
import { borrow } from './loans.ts';
import { loadShelves } from './shelves.ts';
import {
  canCatchUp,
  type Models,
  type Readiness,
  type Shelf,
  type Snapshot,
  versionIn,
  versionOf,
} from './snapshot.ts';

const REPORT_EVERY = 1000;

/** The cached index, with its models if they are asked for and there, unless the memory has moved too far from it. */
export async function loadSnapshot(
  memory: Memory,
  readiness: Readiness,
  direction: Direction = 'forward',
): Promise<Snapshot | undefined> {
  const cache = new ModelCache(memory, direction);
  await cache.dropRecalled();
  const found = await cache.load<IndexData>('index', (version) => canCatchUp(memory, version));
  const indexed = found && {
    ...found.label,
    direction,
    index: found.tree,
    shelves: await loadShelves(memory, direction),
  };
  return indexed && readiness !== 'index' ? withCachedModels(memory, indexed) : indexed;
}

export async function withCachedModels(memory: Memory, indexed: Snapshot): Promise<Snapshot> {
  return { ...indexed, models: await new ModelCache(memory, indexed.direction).loadAt<Models>('models', indexed) };
}

/** The index of the tokenised examples that another release cached, which keeps the models that were trained on them. */
export async function salvageIndex(memory: Memory, direction: Direction): Promise<Snapshot | undefined> {
  // All other parts are made from the base, so it is current if any is.
  const found = await new ModelCache(memory, direction).salvage<IndexData>('index', (at) => canCatchUp(memory, at));
  return found && { ...found.label, direction, index: indexOfBase(found.tree.base) };
}

/** Indexes a memory that has no usable index, and caches the index. */
export function indexMemory(direction: Direction, runner: MemoryRunner): Promise<Snapshot> {
  return runner.withMemory(async (memory) => {
    const snapshot = (await salvageIndex(memory, direction)) ?? takeSnapshot(memory, runner, direction);
    await new ModelCache(memory, direction).save('index', snapshot, snapshot.index);
    return snapshot;
  });
}

/** Indexes one state of the memory with what the references on `shelves` lend, or those of these examples that `keep` accepts. */
export function takeSnapshot(
  memory: Memory,
  runner: Runner,
  direction: Direction = 'forward',
  keep?: (example: ExampleText) => boolean,
  shelves: readonly Shelf[] = [],
): Snapshot {
  return memory.read(() => {
    const { loans, examples: lent } = borrow(memory, runner, direction, shelves);
    function* examples(): Generator<ExampleText> {
      for (const [done, example] of lent.entries()) {
        if (done % REPORT_EVERY === 0) runner.report({ stage: 'Indexing the references', done, total: lent.length });
        if (keep?.(example) ?? true) yield example;
      }
      yield* reportedExamples(memory, runner, 'Indexing', keep, direction);
    }
    return { ...versionIn({ ...versionOf(memory), loans }), direction, index: buildIndex(examples()) };
  });
}

/** Streams the examples that `keep` accepts, and reports how far it has come. */
export function* reportedExamples(
  memory: Memory,
  runner: Runner,
  stage: string,
  keep: (example: ExampleText) => boolean = () => true,
  direction: Direction = 'forward',
): Generator<ExampleText> {
  const total = memory.examples.count();
  const links = memory.links.all();
  const handwork = memory.handwork.of();
  let done = 0;
  for (const stored of memory.examples.texts()) {
    if (done++ % REPORT_EVERY === 0) runner.report({ stage, done, total });
    const example = exampleFacing(direction, stored, links.get(stored.id), handwork.get(stored.id));
    if (keep(example)) yield example;
  }
}

export const INDEXING = work('index', indexMemory);
