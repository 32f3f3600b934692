import { isDeepStrictEqual } from 'node:util';
import type { TestSegment } from '../../../src-shared/evaluation.ts';
import type { AlignmentModel } from '../../../src-shared/models.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing, termsFacing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { ModelData } from '../../engine/models/models.ts';
import type { DecoderName } from '../../engine/translator/systems.ts';
import { type TrainingOptions, trainModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from './cache.ts';
import type { ModelPart } from './formats.ts';
import { loadSnapshot, takeSnapshot } from './indexing.ts';
import { ALIGNMENT, enginesDueForTuning, storeTuning } from './settings.ts';
import { prepareShelves } from './shelves.ts';
import {
  hasChangedMuch,
  hasCurrentLoans,
  type Models,
  recipeOf,
  type Snapshot,
  type Version,
  versionIn,
  versionOf,
} from './snapshot.ts';
import { withSpelling } from './spelling.ts';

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
  /**
   * Whether the models are only missing, as after an update. If the cache has some for `earlier` in their present formats,
   * only the others are trained, and `tuning` waits.
   */
  salvages?: boolean;
  tuning?: TuningRequest;
  choices?: Choices;
}

type Trained = Snapshot & { models: Models };

/** What a training takes in place of the memory's own. It is stored at the end, so a cancelled one changes nothing. */
interface Choices {
  alignment?: AlignmentModel;
  /** Extra texts, each in place of any of its name. */
  texts: { name: string; lines: string[] }[];
}

/** Trains on the memory as it stands. The models go to the cache, and tuned weights to the memory. */
export async function trainMemory(request: TrainingRequest, runner: MemoryRunner): Promise<Trained> {
  const { direction = 'forward', earlier, salvages, choices } = request;
  const kept = salvages && earlier ? await runner.withMemory((memory) => salvageModels(memory, earlier)) : undefined;
  const { tuning, toleratesChanges } = kept ? { tuning: undefined, toleratesChanges: true } : request;
  const isCurrent = (memory: Memory, version: Version): boolean =>
    !hasChangedMuch(memory, version.revision) &&
    (toleratesChanges || memory.examples.countChangesSince(version.revision) === 0) &&
    hasCurrentLoans(memory, version, !toleratesChanges);
  const shelves = await prepareShelves({ direction, shelves: earlier?.shelves }, runner);
  const { snapshot, recipe, options, place, revision } = await runner.withMemory((memory) =>
    memory.read(() => ({
      snapshot:
        earlier && isCurrent(memory, earlier) ? earlier : takeSnapshot(memory, runner, direction, undefined, shelves),
      recipe: recipeOf(memory, direction),
      options: {
        ...trainingOptions(memory, direction, choices),
        entries: memory.dictionaries.entries().map((entry) => facing(direction, entry)),
      },
      place: { path: memory.path, language: facing(direction, memory.languages).target },
      revision: memory.revision,
    })),
  );
  const cases = tuning?.set?.map(({ source, references }) => ({
    source: plainSegment(source),
    reference: references[0],
  }));
  const data = await withSpelling(place.path, place.language, (spelling) =>
    trainModels(
      snapshot.index,
      {
        ...options,
        spelling,
        kept: snapshot === earlier && kept?.recipe === recipe ? kept.data : undefined,
        tune: tuning && { engines: tuning.engines, cases },
      },
      runner,
    ),
  );

  runner.report({ stage: 'Saving the models', done: 0, total: 1 });
  return runner.withMemory(async (memory) => {
    const trained = { ...snapshot, shelves, models: { data, recipe } };
    const record = (): void => {
      const isUntouched = memory.revision === revision;
      const hasSameRecipe = recipeOf(memory, direction) === recipe;
      if (choices?.alignment) memory.settings.set(ALIGNMENT, choices.alignment);
      for (const { name, lines } of choices?.texts ?? []) memory.extraTexts.add(name, lines);
      if (tuning) storeTuning(memory, direction, tuning.engines, data.weights ?? {}, !cases);
      if (hasSameRecipe) trained.models.recipe = recipeOf(memory, direction);
      // The cache refuses what is older than an erasure, but these models never saw the text that was just replaced.
      if (isUntouched && memory.erasures.revision > revision) Object.assign(trained, versionOf(memory));
    };
    if (tuning || choices?.alignment || choices?.texts.length) memory.write(record);
    const cache = new ModelCache(memory, direction);
    await cache.save('models', trained, trained.models);
    await cache.save('index', trained, trained.index);
    return trained;
  });
}

/** The cached models of a snapshot that have their present formats, unless the memory calls for new ones anyway. */
async function salvageModels(
  memory: Memory,
  { direction, ...snapshot }: Snapshot,
): Promise<{ data: Partial<ModelData>; recipe: string } | undefined> {
  if (hasChangedMuch(memory, snapshot.revision) || !hasCurrentLoans(memory, snapshot)) return undefined;
  const isWanted = (version: Version): boolean => isDeepStrictEqual(version, versionIn(snapshot));
  const found = await new ModelCache(memory, direction).salvage<Models>('models', isWanted);
  if (found?.tree.recipe !== recipeOf(memory, direction)) return undefined;
  const { data, recipe } = found.tree;
  return { data: Object.fromEntries(found.current.map((part) => [part, data[part as ModelPart]])), recipe };
}

/** The same as `trainMemory`, for a caller that holds no index. The cached one is used if it is current. */
async function retrain(request: TrainingRequest, runner: MemoryRunner): Promise<Trained> {
  const earlier = await runner.withMemory((memory) => loadSnapshot(memory, 'index', request.direction));
  return trainMemory({ ...request, earlier }, runner);
}

/** What the memory holds for training besides its examples. Extra text is in its own target language. */
export function trainingOptions(memory: Memory, direction: Direction = 'forward', choices?: Choices): TrainingOptions {
  const texts = new Map(choices?.texts.map(({ name, lines }) => [name, lines.filter((line) => line.trim())]));
  return {
    alignment: choices?.alignment ?? memory.settings.get(ALIGNMENT),
    languages: facing(direction, memory.languages),
    terms: termsFacing(direction, memory.terms.all()),
    extraText: direction === 'forward' ? [...memory.extraTexts.lines([...texts.keys()]), ...texts.values()].flat() : [],
  };
}

/** The tuning that the memory calls for, if any. */
export function dueTuning(memory: Memory, direction: Direction): TuningRequest | undefined {
  const engines = enginesDueForTuning(memory, direction);
  return engines.length > 0 ? { engines } : undefined;
}

export const TRAINING = work('train', trainMemory);
export const RETRAINING = work('train', retrain, 'retrain');
