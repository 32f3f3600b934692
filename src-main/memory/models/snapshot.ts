import type { Direction } from '../../../src-shared/translation-job.ts';
import type { IndexData } from '../../engine/corpus/indexing.ts';
import type { TrainedModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import { ALIGNMENT } from './settings.ts';

/** The most changes that an engine takes one by one. Past it, indexing afresh is quicker. */
const MAX_BACKLOG = 5000;

/** The share of a memory that may change before its models are trained again. */
const MAX_CHANGED_SHARE = 0.05;

/** An index is enough for matching. All else needs the models too, and the `channel` engine one more. */
export const READINESSES = ['index', 'models', 'channel'] as const;
export type Readiness = (typeof READINESSES)[number];

/** One state of a memory. */
export interface Version {
  revision: number;
  stamp: number;
}

/** What was derived from one state of a memory. With the changes since, it gives an engine for the present one. */
export interface Snapshot extends Version {
  direction: Direction;
  index: IndexData;
  models?: Models;
}

export interface Models {
  data: TrainedModels;
  /** What `recipeOf` gave when training began. */
  recipe: string;
}

export function isReady({ models }: Snapshot, readiness: Readiness): boolean {
  return readiness === 'index' || (readiness === 'models' ? models : models?.data.channel) !== undefined;
}

export function versionOf(memory: Memory): Version {
  const { revision } = memory;
  return { revision, stamp: memory.stampOf(revision) };
}

/** Stands for all that shapes the models besides the examples. */
export function recipeOf(memory: Memory, direction: Direction): string {
  const extraTexts = direction === 'forward' ? memory.revisionOf('extraTexts') : undefined;
  return JSON.stringify({ alignment: memory.settings.get(ALIGNMENT), extraTexts });
}

/** Whether the memory has come from this state, by few enough changes for an engine to catch up. */
export function canCatchUp(memory: Memory, { revision, stamp }: Version): boolean {
  return memory.stampOf(revision) === stamp && isWithinReach(memory, revision);
}

export function isWithinReach(memory: Memory, revision: number): boolean {
  return memory.examples.countChangesSince(revision) <= MAX_BACKLOG;
}

/** Erasing counts as much, however little it was, since what was made before it still holds the text. */
export function hasChangedMuch(memory: Memory, revision: number): boolean {
  if (memory.erasures.revision > revision) return true;
  const changes = memory.examples.countChangesSince(revision);
  // Half of the backlog is left for what is confirmed while the new models are trained.
  return changes > 0 && changes > Math.min(MAX_BACKLOG / 2, MAX_CHANGED_SHARE * memory.examples.count());
}

export function needsTraining(memory: Memory, { direction, revision, models }: Snapshot): boolean {
  return models?.recipe !== recipeOf(memory, direction) || hasChangedMuch(memory, revision);
}
