import type { Direction } from '../../../src-shared/translation-job.ts';
import type { IndexData } from '../../engine/corpus/indexing.ts';
import type { TrainedModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import type { Lender } from '../../store/references.ts';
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
  /** The states of the references whose examples were taken too. Absent if none were. */
  loans?: Loan[];
}

/** One state of a reference. */
export interface Loan {
  /** The id that it has among the references, and that of the memory which it is. */
  reference: number;
  memory: string;
  revision: number;
  stamp: number;
}

/** A reference's whole index, facing the same way as the memory's, under the reference's own ids. */
export interface Shelf extends Loan {
  index: IndexData;
}

/** What was derived from one state of a memory. With the changes since, it gives an engine for the present one. */
export interface Snapshot extends Version {
  direction: Direction;
  index: IndexData;
  models?: Models;
  shelves?: Shelf[];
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

/** The version alone, of anything that holds one. */
export function versionIn({ revision, stamp, loans }: Version): Version {
  return loans?.length ? { revision, stamp, loans } : { revision, stamp };
}

/** Stands for all that shapes the models besides the examples. */
export function recipeOf(memory: Memory, direction: Direction): string {
  const extraTexts = direction === 'forward' ? memory.revisionOf('extraTexts') : undefined;
  const dictionaries = memory.revisionOf('dictionaries');
  return JSON.stringify({ alignment: memory.settings.get(ALIGNMENT), extraTexts, dictionaries });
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
  return changes > 0 && changes > mostChangesOf(memory.examples.count());
}

function mostChangesOf(examples: number): number {
  // Half of the backlog is left for what is confirmed while the new models are trained.
  return Math.min(MAX_BACKLOG / 2, MAX_CHANGED_SHARE * examples);
}

/** By rank. A glossary is none. */
export function lendersOfExamples(memory: Memory): Lender[] {
  return memory.references.lenders().filter(({ facts }) => facts.examples > 0);
}

/** Undefined if the loan is not from this reference, or if that has been restored or has erased examples since. */
export function changesSinceLoan({ id, file, facts }: Lender, loan: Loan): number | undefined {
  return id === loan.reference && facts.id === loan.memory ? file.changesSince(loan) : undefined;
}

/** Whether an index of that state of a reference can serve for it now. */
export function isShelfOf(lender: Lender, loan: Loan): boolean {
  return (changesSinceLoan(lender, loan) ?? Infinity) <= MAX_BACKLOG;
}

export function hasAllShelves(memory: Memory, { shelves = [] }: Snapshot): boolean {
  return lendersOfExamples(memory).every((lender) => shelves.some((shelf) => isShelfOf(lender, shelf)));
}

/** Whether just the references that the memory has now have lent, and have changed little since, or `exactly` not at all. */
export function hasCurrentLoans(memory: Memory, { loans = [] }: Version, exactly = false): boolean {
  const lenders = lendersOfExamples(memory);
  const hasLent = (lender: Lender): boolean => {
    const most = exactly ? 0 : mostChangesOf(lender.facts.examples);
    return loans.some((loan) => (changesSinceLoan(lender, loan) ?? Infinity) <= most);
  };
  return lenders.length === loans.length && lenders.every(hasLent);
}

export function needsTraining(memory: Memory, { direction, models, ...version }: Snapshot): boolean {
  return (
    models?.recipe !== recipeOf(memory, direction) ||
    hasChangedMuch(memory, version.revision) ||
    !hasCurrentLoans(memory, version)
  );
}
