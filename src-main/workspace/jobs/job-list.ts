import { UserError } from '../../../src-shared/errors.ts';
import type { Progress } from '../../../src-shared/progress.ts';
import type { DocumentPreview } from '../../../src-shared/translation-job.ts';
import type { JobKind, JobOutcome, JobResults, JobStatus } from '../../../src-shared/workspace.ts';
import type { Reading } from '../translation/read-ahead.ts';
import type { JobInput, JobOutput } from './kinds.ts';
import { ReadyThreads } from './ready-threads.ts';
import { type ReceivedFile, receiveUploads, type Uploads } from './upload.ts';

/** How many ended jobs of each kind are remembered. */
const KEPT = 10;

export const CLOSED = 'The memory has been closed. Open it again.';

export interface JobOrder<Kind extends JobKind> {
  kind: Kind;
  title: string;
  input: JobInput<Kind>;
  automatic?: boolean;
  /** Takes the job's output, and gives the result to keep. */
  finish(output: JobOutput<Kind>): JobResults[Kind];
}

interface Entry {
  status: JobStatus;
  result?: JobResults[JobKind];
  controller: AbortController;
  /** Never rejects. */
  ended: Promise<void>;
}

/** The background jobs of one memory. Jobs of one kind take turns, and those of different kinds run side by side. */
export class JobList {
  private readonly entries = new Map<number, Entry>();
  /** No two memories share an id, so a client that missed a switch of memory cannot cancel the wrong job. */
  private static lastId = 0;
  private readonly threads = new ReadyThreads();
  private readonly uploading = new Set<Promise<unknown>>();
  private isClosed = false;

  constructor(private readonly path: string) {}

  /** The status that it gives keeps up with the job. */
  start<Kind extends JobKind>(order: JobOrder<Kind>): JobStatus {
    if (this.isClosed) throw new UserError(CLOSED);
    const { kind, title, automatic = false } = order;
    const earlier = [...this.entries.values()].filter(({ status }) => status.kind === kind);
    for (const { status } of earlier.filter(hasEnded).slice(0, -KEPT)) this.entries.delete(status.id);

    const status: JobStatus = { id: ++JobList.lastId, kind, title, automatic, state: 'waiting', iterations: [] };
    const turn = Promise.all(earlier.map(({ ended }) => ended));
    const controller = new AbortController();
    const dropped = new Promise((resolve) => controller.signal.addEventListener('abort', resolve));
    const entry: Entry = {
      status,
      controller,
      ended: Promise.race([turn, dropped]).then(() => this.run(entry, order)),
    };
    this.entries.set(status.id, entry);
    return status;
  }

  /** Takes in the uploads whole, and keeps them until the job that is made of them has ended. */
  async startOn<Kind extends JobKind>(
    uploads: Uploads,
    orderFor: (files: ReceivedFile[]) => JobOrder<Kind>,
  ): Promise<JobStatus> {
    const started = receiveUploads(uploads).then(async ({ files, discard }) => {
      try {
        const job = this.start(orderFor(files));
        void this.ended(job.id).then(discard);
        return job;
      } catch (error) {
        await discard();
        throw error;
      }
    });
    this.uploading.add(started);
    return started.finally(() => this.uploading.delete(started));
  }

  /** Oldest first, without results. */
  list(): JobStatus[] {
    return Array.from(this.entries.values(), ({ status }) => status);
  }

  get(id: number): JobOutcome {
    const { status, result } = this.entry(id);
    return { ...status, result } as JobOutcome;
  }

  /** Waits until a job is done, has failed or is cancelled. */
  async ended(id: number): Promise<JobOutcome> {
    const entry = this.entry(id);
    await entry.ended;
    return { ...entry.status, result: entry.result } as JobOutcome;
  }

  /** Waits until the job has stopped. One that was past the point of no return is `done` all the same. */
  cancel(id: number): Promise<JobOutcome> {
    this.entry(id).controller.abort();
    return this.ended(id);
  }

  /** Waits until no job that the user asked for is under way, or being uploaded. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.uploading);
    for (const { status, ended } of this.entries.values()) if (!status.automatic) await ended;
  }

  /** Has a thread ready for the next job, unless one is under way and needs the cores. */
  standBy(): void {
    if (!this.isClosed && [...this.entries.values()].every(hasEnded)) this.threads.standBy();
  }

  /** Does the reading of a `documents` job that may follow. */
  readAhead(reading: Reading): Promise<DocumentPreview[]> {
    if (this.isClosed) throw new UserError(CLOSED);
    return this.threads.readAhead(reading);
  }

  /** Cancels every job that is still under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.threads.stop(), ...Array.from(this.entries.keys(), (id) => this.cancel(id))]);
  }

  private entry(id: number): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw new UserError(`This memory has no job ${id}.`);
    return entry;
  }

  private async run<Kind extends JobKind>(entry: Entry, { kind, input, finish }: JobOrder<Kind>): Promise<void> {
    const { status } = entry;
    const { signal } = entry.controller;
    const report = (progress: Progress): void => {
      status.progress = progress;
      if (progress.iteration) status.iterations.push(progress.iteration);
    };
    try {
      status.state = 'running';
      signal.throwIfAborted();
      entry.result = finish(await this.threads.take(kind).run(this.path, kind, input, { report, signal }));
      status.state = 'done';
    } catch (error) {
      status.state = signal.aborted ? 'cancelled' : 'failed';
      if (signal.aborted) return;
      status.error = (error as Error).message;
      if (!(error instanceof UserError)) console.error(error);
    }
  }
}

function hasEnded({ status }: Entry): boolean {
  return status.state !== 'waiting' && status.state !== 'running';
}
