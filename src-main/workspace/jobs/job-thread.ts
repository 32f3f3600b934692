import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import type { Progress } from '../../../src-shared/progress.ts';
import type { DocumentPreview } from '../../../src-shared/translation-job.ts';
import type { JobKind } from '../../../src-shared/workspace.ts';
import type { Job } from '../../engine/job.ts';
import { Memory } from '../../store/memory.ts';
import { withRemedy } from '../file-faults.ts';
import { withThreads } from '../threads/pool.ts';
import { connect, ServiceThread } from '../threads/service-thread.ts';
import { type Reading, readAhead } from '../translation/read-ahead.ts';
import { Cancellation } from './cancellation.ts';
import type { MemoryJob } from './context.ts';
import { JOB_KINDS, type JobInput, type JobOutput } from './kinds.ts';

/** One core is left for the engine thread, so that typing never waits. */
const THREADS = Math.max(1, availableParallelism() - 1);

/** The least time between two reports of one stage, in milliseconds. */
const REPORT_INTERVAL = 100;

interface JobService {
  readAhead(reading: Reading): DocumentPreview[];
  run(path: string, kind: JobKind, input: unknown, flags: Int32Array): Promise<unknown>;
}

interface JobCallbacks {
  report(progress: Progress): void;
}

/** A thread for one job. It can be started ahead of the job, which then does not wait for its code to load. */
export class JobThread {
  private report?: JobCallbacks['report'];
  private readonly thread = new ServiceThread<JobService, JobCallbacks>('job', {
    report: (progress) => this.report?.(progress),
  });

  get alive(): boolean {
    return this.thread.alive;
  }

  readAhead(reading: Reading): Promise<DocumentPreview[]> {
    return this.thread.service.readAhead(reading);
  }

  /** Runs a job on the memory at `path`. The thread has ended by the time the promise settles. */
  async run<Kind extends JobKind>(
    path: string,
    kind: Kind,
    input: JobInput<Kind>,
    { report, signal }: JobCallbacks & { signal: AbortSignal },
  ): Promise<JobOutput<Kind>> {
    this.report = report;
    const cancellation = new Cancellation();
    signal.addEventListener('abort', () => cancellation.request() && this.stop());
    try {
      return (await this.thread.service.run(path, kind, input, cancellation.flags)) as JobOutput<Kind>;
    } finally {
      await this.stop();
    }
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }
}

/** The other side of a `JobThread`. */
export function serveJob(port: MessagePort): void {
  const host = connect<JobCallbacks, JobService>(port, { readAhead, run });

  function run(path: string, kind: JobKind, input: unknown, flags: Int32Array): Promise<unknown> {
    const cancellation = new Cancellation(flags);
    let last = { stage: '', time: 0 };

    function report(progress: Progress): void {
      cancellation.throwIfRequested();
      const time = performance.now();
      if (progress.stage === last.stage && !progress.iteration && time - last.time < REPORT_INTERVAL) return;
      last = { stage: progress.stage, time };
      host.report.asEvent(progress);
    }

    const withMemory: MemoryJob['withMemory'] = (work) =>
      cancellation.shield(async () => {
        const memory = Memory.open(path);
        try {
          return await work(memory);
        } finally {
          memory.close();
        }
      });

    const work = (job: Job): Promise<unknown> => JOB_KINDS[kind](input as never, { ...job, withMemory });
    // An error loses its code on the way to another thread.
    return withThreads(THREADS, work, report).catch((error) => Promise.reject(withRemedy(error)));
  }
}
