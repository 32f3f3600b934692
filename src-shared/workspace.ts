import type { Analysis } from './analysis.ts';
import type { AuditSummary } from './audit.ts';
import type { Backup } from './backups.ts';
import type { ChangeReport } from './bulk-change.ts';
import type { Failure } from './errors.ts';
import type { Evaluation } from './evaluation.ts';
import type { ImportReport, Remark, TablePreview } from './import.ts';
import type { LanguagePair } from './memory.ts';
import type { MiningReport } from './mining.ts';
import type { Iteration, Progress } from './progress.ts';
import type { ReviewReport } from './review.ts';
import type { DocumentUpdate, JobPreview, PretranslationReport, TranslationJob } from './translation-job.ts';
import type { XmlPreview } from './xml-rules.ts';

export interface MemorySummary {
  /** The file's name without its extension. */
  name: string;
  languages: LanguagePair;
  examples: number;
}

/** A file in the memories folder: a memory, or why it cannot be opened. */
export type ListedMemory = (KeyedMemory & { terms: number; jobs: number }) | ({ name: string } & Failure);

export interface KeyedMemory extends MemorySummary {
  /** What a request names it by. */
  key: string;
}

export interface MemoryJobs {
  memory: KeyedMemory;
  jobs: TranslationJob[];
}

/** The memory that is to get a copy of a job. With a `target` language, it is made first. */
export interface JobCopyRequest {
  name: string;
  target?: string;
}

/** What each kind of activity leaves when it is done. */
export interface ActivityResults {
  import: ImportReport;
  preview: TablePreview;
  /** The warnings. */
  export: Remark[];
  /** Changes many examples at once. */
  change: ChangeReport;
  index: undefined;
  train: undefined;
  channel: undefined;
  /** Trains and weighs the neural scorer. */
  scorer: undefined;
  /** Trains alignment models to compare with the one in use. */
  align: undefined;
  /** Adds text for the language models. */
  text: undefined;
  evaluate: Evaluation;
  backup: Backup;
  duplicate: undefined;
  /** Takes erased text out of the file and the cache, and gives the backups that still hold it. */
  erase: Backup[];
  /** Reads documents into a translation job, and gives that job's id. */
  documents: number;
  'document-preview': JobPreview;
  'xml-preview': XmlPreview;
  /** Gives a job's document another version. */
  update: DocumentUpdate;
  /** Takes back a reviser's file. */
  review: ReviewReport;
  /** Lays a document out for its preview, and hands it straight to the window that asked. */
  layout: undefined;
  analyse: Analysis;
  pretranslate: PretranslationReport;
  audit: AuditSummary;
  /** For each example, how many segments of a job cite it. */
  feeding: Record<number, number>;
  /** Aligns a document with its translation, and gives the id of the alignment. */
  pair: number;
  /** Adds a reviewed alignment to the examples. */
  adopt: ImportReport;
  mine: MiningReport;
}

export type ActivityKind = keyof ActivityResults;

/** Long work in the background. One that has failed says why. */
export interface Activity<Kind extends ActivityKind = ActivityKind> extends Partial<Failure> {
  id: number;
  kind: Kind;
  title: string;
  /** True of work that keeps the models up to date without being asked. */
  automatic: boolean;
  state: 'waiting' | 'running' | 'done' | 'failed' | 'cancelled';
  progress?: Progress;
  /** Every iteration of an alignment model so far. */
  iterations: Iteration[];
}

/** An activity with its result, which is there once its state is `done`. */
export type ActivityOutcome = {
  [Kind in ActivityKind]: Activity<Kind> & { result?: ActivityResults[Kind] };
}[ActivityKind];

export interface ModelState {
  canMatch: boolean;
  canTranslate: boolean;
  /** True while the models from before a large import or change stand in. They lack the examples that it brought. */
  behind: boolean;
  /** Whether the memory has tuned weights. */
  tuned: boolean;
  /** Examples added, edited or deleted since the models were trained. They count in suggestions all the same. */
  changes: number;
  /** The activity that is bringing the models up to date. */
  job?: Activity;
  /** Why none is, though the models need one: the last was cancelled, or failed. */
  halted?: string;
  /** Changes whenever a match or a suggestion may have changed. */
  version: string;
}
