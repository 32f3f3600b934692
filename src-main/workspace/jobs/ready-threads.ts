import type { DocumentPreview } from '../../../src-shared/translation-job.ts';
import type { JobKind } from '../../../src-shared/workspace.ts';
import type { Reading } from '../translation/read-ahead.ts';
import { JobThread } from './job-thread.ts';

/** How long documents that were read ahead wait for their job, in milliseconds. */
const PATIENCE = 5 * 60_000;

/** Threads that are started ahead of their jobs. */
export class ReadyThreads {
  private spare?: JobThread;
  /** Holds the documents that were last read ahead. */
  private reader?: JobThread;
  private expiry?: NodeJS.Timeout;

  standBy(): void {
    if (!this.spare?.alive && !this.reader?.alive) this.spare = new JobThread();
  }

  /** Reads documents on the thread that the next `documents` job will get. */
  readAhead(reading: Reading): Promise<DocumentPreview[]> {
    const reader = this.take('documents');
    this.reader = reader;
    this.expiry = setTimeout(() => reader.stop(), PATIENCE).unref();
    return reader.readAhead(reading);
  }

  /** The caller must run the thread, or stop it. */
  take(kind: JobKind): JobThread {
    const place = kind === 'documents' && this.reader?.alive ? 'reader' : 'spare';
    const thread = this[place];
    this[place] = undefined;
    if (place === 'reader') clearTimeout(this.expiry);
    return thread?.alive ? thread : new JobThread();
  }

  async stop(): Promise<void> {
    clearTimeout(this.expiry);
    await Promise.all([this.spare?.stop(), this.reader?.stop()]);
  }
}
