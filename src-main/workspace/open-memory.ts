import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { UserError } from '../../src-shared/errors.ts';
import type { EvaluationRequest } from '../../src-shared/evaluation.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { MemoryView } from '../../src-shared/view.ts';
import type { JobStatus, MemorySummary, ModelState } from '../../src-shared/workspace.ts';
import type { Memory } from '../store/memory.ts';
import { BackupKeeper } from './backups/keeper.ts';
import type { Ask } from './engines/calls.ts';
import { Curation } from './examples/curation.ts';
import { titleOf } from './import/files.ts';
import { RivalKeeper } from './inspection/rival-keeper.ts';
import type { DownloadContent } from './jobs/download.ts';
import { CLOSED, JobList } from './jobs/job-list.ts';
import { scratchFolder } from './jobs/scratch-folder.ts';
import type { UploadOptions, Uploads } from './jobs/upload.ts';
import { ModelKeeper } from './models/keeper.ts';
import { Proofing } from './proofing/proofing.ts';

export function summarise({ path, languages, examples }: Memory): MemorySummary {
  return { name: basename(path, MEMORY_EXTENSION), languages, examples: examples.count() };
}

/**
 * A memory as the app works on it. Examples, collections and terms are read and changed on `store`, and every change
 * counts in the next call of `ask`.
 */
export class OpenMemory {
  readonly jobs: JobList;
  /** For the memory's own direction, as `ask` is. */
  readonly models: ModelKeeper;
  readonly rivals: RivalKeeper;
  readonly curation: Curation;
  readonly backups: BackupKeeper;
  readonly proofing: Proofing;
  readonly ask: Ask;
  private reverseModels?: ModelKeeper;
  private closed = false;

  constructor(readonly store: Memory) {
    this.jobs = new JobList(store.path);
    this.models = new ModelKeeper(store, this.jobs, 'forward');
    this.curation = new Curation(store, this.jobs);
    this.proofing = new Proofing(store);
    this.rivals = new RivalKeeper(store, this.jobs);
    this.backups = new BackupKeeper(store.path, this.jobs);
    this.ask = this.models.within(undefined);
  }

  /** Sides are the view's in all that is asked and answered. The first look backwards starts that direction's models. */
  view({ direction, collections }: MemoryView): { ask: Ask; models: ModelKeeper } {
    if (this.closed) throw new UserError(CLOSED);
    if (direction === 'reverse') this.reverseModels ??= new ModelKeeper(this.store, this.jobs, direction);
    const models = (direction === 'reverse' && this.reverseModels) || this.models;
    return { ask: models.within(collections), models };
  }

  /** Undefined until the memory has been looked at backwards. */
  reverseState(): ModelState | undefined {
    return this.reverseModels?.state();
  }

  summary(): MemorySummary {
    return summarise(this.store);
  }

  /** Takes in the uploads whole, and then imports them together in the background. */
  import(uploads: Uploads, options: UploadOptions = {}): Promise<JobStatus> {
    return this.jobs.startOn<'import'>(uploads, (files) => {
      const input = { ...options, files };
      return { kind: 'import', title: `Importing ${titleOf(input)}`, input, finish: (report) => report };
    });
  }

  /** Exports all examples, one collection's, or those of a selection that `curation` keeps. */
  export(extension: string, collection?: string, selection?: number): Promise<Readable> {
    return this.download(extension, selection ? { ids: this.curation.kept(selection) } : { collection });
  }

  /** Writes a file in the background. Then streams it, and it is gone once read. */
  async download(extension: string, content: DownloadContent): Promise<Readable> {
    const { folder, discard } = await scratchFolder();
    const input = { ...content, file: join(folder, basename(`export.${extension}`)) };
    const { id } = this.jobs.start({ kind: 'export', title: 'Exporting', input, finish: (warnings) => warnings });
    const { state, error = 'The export was cancelled.' } = await this.jobs.ended(id);
    if (state === 'done') return createReadStream(input.file).once('close', discard);
    await discard();
    throw new UserError(error);
  }

  evaluate(request: EvaluationRequest): JobStatus {
    return this.jobs.start({ kind: 'evaluate', title: 'Evaluating', input: request, finish: (result) => result });
  }

  /** Cancels every job that is still under way. */
  async close(): Promise<void> {
    this.closed = true;
    this.backups.close();
    await Promise.all([
      this.models.close(),
      this.curation.finder.close(),
      this.reverseModels?.close(),
      this.jobs.close(),
    ]);
    await this.proofing.close();
    this.store.close();
  }
}
