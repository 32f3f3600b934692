import type { TestSegment } from '../../../src-shared/evaluation.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { termsFacing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { DecoderName } from '../../engine/translator/systems.ts';
import { type TrainingOptions, trainModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from './cache.ts';
import { takeSnapshot } from './indexing.ts';
import { ALIGNMENT, enginesDueForTuning, storeTuning } from './settings.ts';
import { hasChangedMuch, recipeOf, type Snapshot } from './snapshot.ts';

export interface TuningRequest {
  engines: DecoderName[];
  /** Without it, examples are held out of the memory. Only the first reference of a segment is used. */
  set?: TestSegment[];
}

export interface TrainingRequest {
  direction?: Direction;
  /** Its index is used again if no example has changed since. */
  earlier?: Snapshot;
  /** Or if a few have, which the engine learns by itself. A large memory is then not indexed, and held, twice over. */
  toleratesChanges?: boolean;
  tuning?: TuningRequest;
}

/** Trains on the memory as it stands. The models go to the cache, and tuned weights to the memory. */
export async function trainMemory(
  { direction = 'forward', earlier, tuning, toleratesChanges }: TrainingRequest,
  runner: MemoryRunner,
): Promise<Required<Snapshot>> {
  const isCurrent = (memory: Memory, { revision }: Snapshot): boolean =>
    !hasChangedMuch(memory, revision) && (toleratesChanges || memory.examples.countChangesSince(revision) === 0);
  const { snapshot, recipe, options } = await runner.withMemory((memory) =>
    memory.read(() => ({
      snapshot: earlier && isCurrent(memory, earlier) ? earlier : takeSnapshot(memory, runner, direction),
      recipe: recipeOf(memory, direction),
      options: trainingOptions(memory, direction),
    })),
  );
  const cases = tuning?.set?.map(({ source, references }) => ({
    source: plainSegment(source),
    reference: references[0],
  }));
  const data = await trainModels(
    snapshot.index,
    { ...options, tune: tuning && { engines: tuning.engines, cases } },
    runner,
  );
  if (tuning)
    await runner.withMemory((memory) => storeTuning(memory, direction, tuning.engines, data.weights ?? {}, !cases));

  runner.report({ stage: 'Saving the models', done: 0, total: 1 });
  const models = { data, recipe };
  await runner.withMemory(async (memory) => {
    const cache = new ModelCache(memory, direction);
    await cache.save('models', snapshot, models);
    await cache.save('index', snapshot, snapshot.index);
  });
  return { ...snapshot, models };
}

/** What the memory holds for training besides its examples. Extra text is in its own target language. */
export function trainingOptions(memory: Memory, direction: Direction = 'forward'): TrainingOptions {
  return {
    alignment: memory.settings.get(ALIGNMENT),
    terms: termsFacing(direction, memory.terms.all()),
    extraText: direction === 'forward' ? [...memory.extraTexts.lines()] : [],
  };
}

/** The tuning that the memory calls for, if any. */
export function dueTuning(memory: Memory, direction: Direction): TuningRequest | undefined {
  const engines = enginesDueForTuning(memory, direction);
  return engines.length > 0 ? { engines } : undefined;
}

export const TRAINING = work('train', trainMemory);
