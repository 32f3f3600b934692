import { createReadStream } from 'node:fs';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { UserError } from '../../src-shared/errors.ts';
import type { EvaluationRequest } from '../../src-shared/evaluation.ts';
import type { Remark } from '../../src-shared/import.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { MemoryView } from '../../src-shared/view.ts';
import type { Activity, MemorySummary, ModelState } from '../../src-shared/workspace.ts';
import { Activities, CLOSED } from '../background/activities.ts';
import { scratchFolder } from '../background/scratch-folder.ts';
import type { Uploads } from '../background/upload.ts';
import type { Work } from '../background/work.ts';
import type { Memory } from '../store/memory.ts';
import { BackupKeeper } from './backups/keeper.ts';
import type { Ask } from './engines/calls.ts';
import { ModelKeeper } from './engines/keeper.ts';
import { EVALUATING } from './evaluation/evaluate.ts';
import { Curation } from './examples/curation.ts';
import { type DownloadContent, EXPORTING } from './export/download.ts';
import { IMPORTING, type UploadOptions } from './import/background.ts';
import { titleOf } from './import/files.ts';
import { RivalKeeper } from './models/rival-keeper.ts';
import { Proofing } from './proofing/proofing.ts';

export function summarise({ path, languages, examples }: Memory): MemorySummary {
  return { name: basename(path, MEMORY_EXTENSION), languages, examples: examples.count() };
}

/**
 * A memory as the app works on it. Examples, collections and terms are read and changed on `store`, and every change
 * counts in the next call of `ask`.
 */
export class OpenMemory {
  readonly activities: Activities;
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
    this.activities = new Activities(store.path);
    this.models = new ModelKeeper(store, this.activities, 'forward');
    this.curation = new Curation(store, this.activities);
    this.proofing = new Proofing(store);
    this.rivals = new RivalKeeper(store, this.activities);
    this.backups = new BackupKeeper(store.path, this.activities);
    this.ask = this.models.within(undefined);
  }

  /** Sides are the view's in all that is asked and answered. The first look backwards starts that direction's models. */
  view({ direction, collections }: MemoryView): { ask: Ask; models: ModelKeeper } {
    if (this.closed) throw new UserError(CLOSED);
    if (direction === 'reverse') this.reverseModels ??= new ModelKeeper(this.store, this.activities, direction);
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
  import(uploads: Uploads, options: UploadOptions = {}): Promise<Activity> {
    return this.activities.startOn(uploads, (files) => {
      const input = { ...options, files };
      return { work: IMPORTING, title: `Importing ${titleOf(input)}`, input };
    });
  }

  /** Exports all examples, one collection's, or those of a selection that `curation` keeps. */
  export(extension: string, collection?: string, selection?: number): Promise<Readable> {
    return this.download(extension, selection ? { ids: this.curation.kept(selection) } : { collection });
  }

  /** Writes a file in the background. Then streams it, and it is gone once read. */
  download(extension: string, content: DownloadContent): Promise<Readable> {
    return this.downloadFrom(EXPORTING, extension, content);
  }

  /** The same, for any work that writes a `file` and gives its warnings. */
  async downloadFrom<Content>(
    work: Work<'export', Content & { file: string }, Remark[]>,
    extension: string,
    content: Content,
  ): Promise<Readable> {
    const { folder, discard } = await scratchFolder();
    const input = { ...content, file: join(folder, basename(`export.${extension}`)) };
    try {
      await this.activities.complete({ work, title: 'Exporting', input }, 'The export was cancelled.');
    } catch (error) {
      await discard();
      throw error;
    }
    return createReadStream(input.file).once('close', discard);
  }

  evaluate(request: EvaluationRequest): Activity {
    return this.activities.start({ work: EVALUATING, title: 'Evaluating', input: request });
  }

  /** Cancels every activity that is still under way. */
  async close(): Promise<void> {
    this.closed = true;
    this.backups.close();
    await Promise.all([
      this.models.close(),
      this.curation.finder.close(),
      this.reverseModels?.close(),
      this.activities.close(),
    ]);
    await this.proofing.close();
    this.store.close();
  }
}
