import { availableParallelism, constants, getPriority, setPriority } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import type { Progress } from '../../src-shared/progress.ts';
import type { Runner } from '../engine/base/runner.ts';
import { Memory } from '../store/memory.ts';
import type { Place } from '../store/place.ts';
import { Cancellation } from './cancellation.ts';
import { withRemedy } from './file-faults.ts';
import { type MemoryRunner, NO_MEMORY } from './memory-runner.ts';
import { withThreads } from './pool.ts';
import { connect, ServiceThread } from './service-thread.ts';
import type { Work } from './work.ts';

/** One core is left for the engine thread, so that typing never waits. */
const THREADS = Math.max(1, availableParallelism() - 1);

/** The least time between two reports of one stage, in milliseconds. */
const REPORT_INTERVAL = 100;

type Terms = Required<Pick<Lent, 'threads' | 'inStep' | 'yields'>> & { flags: Int32Array };

interface ActivityService {
  run(place: Place | undefined, name: string, input: unknown, terms: Terms): Promise<unknown>;
}

interface Callbacks {
  report(progress: Progress): void;
}

/** How an activity is followed and stopped. By default it has all cores but one. */
export interface Lent extends Callbacks {
  signal: AbortSignal;
  threads?: number;
  /** Has the work wait at each report, so that an abort from `report` stops it right there. */
  inStep?: boolean;
  /** Has its threads give way to all others, since no one waits for it. */
  yields?: boolean;
}

/** A thread for one activity. It can be started ahead of it, which then does not wait for its code to load. */
export class ActivityThread {
  private report?: Callbacks['report'];
  private readonly thread = new ServiceThread<ActivityService, Callbacks>('activity', {
    report: (progress) => this.report?.(progress),
  });

  get alive(): boolean {
    return this.thread.alive;
  }

  /** Does the named work, on a memory if it needs one. The thread has ended by the time the promise settles. */
  async run(
    place: Place | undefined,
    name: string,
    input: unknown,
    { report, signal, threads = THREADS, inStep = false, yields = false }: Lent,
  ): Promise<unknown> {
    const cancellation = new Cancellation();
    this.report = (progress) => {
      report(progress);
      cancellation.heard();
    };
    signal.addEventListener('abort', () => cancellation.request() && this.stop());
    try {
      return await this.thread.service.run(place, name, input, { flags: cancellation.flags, threads, inStep, yields });
    } finally {
      await this.stop();
    }
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }
}

/**
 * Lowers the priority of the calling thread, and so of those that it starts. Only Linux keeps one for each thread:
 * elsewhere the whole process would be lowered.
 */
function giveWay(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(getPriority() + constants.priority.PRIORITY_BELOW_NORMAL, constants.priority.PRIORITY_LOW));
  } catch {
    // A sandbox may forbid it, and the work is the same without.
  }
}

/** The other side of a `ActivityThread`. */
export function serveActivity(port: MessagePort, works: Work[]): void {
  const host = connect<Callbacks, ActivityService>(port, { run });

  function run(place: Place | undefined, name: string, input: unknown, terms: Terms): Promise<unknown> {
    const work = works.find((listed) => listed.name === name);
    if (!work) throw new Error(`The work "${name}" is not listed in worker/work.ts.`);
    if (terms.yields) giveWay();
    const cancellation = new Cancellation(terms.flags);
    let last = { stage: '', time: 0 };

    function report(progress: Progress): void {
      cancellation.throwIfRequested();
      const time = performance.now();
      if (progress.stage === last.stage && !progress.iteration && time - last.time < REPORT_INTERVAL) return;
      last = { stage: progress.stage, time };
      const send = (): void => void host.report.asEvent(progress);
      if (terms.inStep) cancellation.announce(send);
      else send();
    }

    const shield: MemoryRunner['shield'] = (work) => cancellation.shield(work);
    const withMemory: MemoryRunner['withMemory'] = (work) =>
      shield(async () => {
        if (!place) throw new Error(NO_MEMORY);
        const memory = Memory.reopen(place);
        try {
          return await work(memory);
        } finally {
          memory.close();
        }
      });

    const start = (runner: Runner): Promise<unknown> =>
      work.run(input as never, { ...runner, withMemory, shield }).finally(() => cancellation.finish());
    // An error loses its code on the way to another thread.
    return withThreads(terms.threads, start, report).catch((error) => Promise.reject(withRemedy(error)));
  }
}
