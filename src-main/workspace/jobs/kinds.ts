import type { JobKind } from '../../../src-shared/workspace.ts';
import { backUp } from '../backups/back-up.ts';
import { auditForReview } from '../bitext/audit.ts';
import { mineForReview } from '../bitext/mine.ts';
import { adoptPairing, pairForReview } from '../bitext/pair.ts';
import { evaluate } from '../evaluation/evaluate.ts';
import { carryOutInBackground } from '../examples/orders.ts';
import { previewFile } from '../import/preview.ts';
import { storeExtraText } from '../inspection/extra-text.ts';
import { trainRivalOnMemory } from '../inspection/rival-keeper.ts';
import { prepareChannel } from '../models/channel.ts';
import { indexMemory } from '../models/indexing.ts';
import { trainMemory } from '../models/training.ts';
import { analyse } from '../translation/analysis.ts';
import { takeDocuments } from '../translation/documents.ts';
import { pretranslate } from '../translation/pretranslation.ts';
import type { MemoryJob } from './context.ts';
import { exportForDownload } from './download.ts';
import { importUploaded } from './upload.ts';

/**
 * What each kind of background job does. To add one, write a function of an input and a `MemoryJob`, list it here, and
 * give its result's type in `JobResults`. Input and output cross between threads, so they are plain data.
 */
export const JOB_KINDS = {
  import: importUploaded,
  preview: previewFile,
  export: exportForDownload,
  change: carryOutInBackground,
  index: indexMemory,
  train: trainMemory,
  channel: prepareChannel,
  align: trainRivalOnMemory,
  text: storeExtraText,
  evaluate,
  backup: backUp,
  documents: takeDocuments,
  analyse,
  pretranslate,
  audit: auditForReview,
  pair: pairForReview,
  adopt: adoptPairing,
  mine: mineForReview,
} satisfies Record<JobKind, (input: never, job: MemoryJob) => Promise<unknown>>;

export type JobInput<Kind extends JobKind> = Parameters<(typeof JOB_KINDS)[Kind]>[0];
export type JobOutput<Kind extends JobKind> = Awaited<ReturnType<(typeof JOB_KINDS)[Kind]>>;
