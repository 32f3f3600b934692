import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { unpackError } from '../../src-shared/errors.ts';
import type { Progress } from '../../src-shared/progress.ts';
import { inlineRunner, type Runner } from '../engine/base/runner.ts';
import { releaseArrays, SMALL_HEAP } from './heaps.ts';
import { WORKER_FLAGS, WORKER_PATH } from './worker-path.ts';

export interface TaskCall {
  name: string;
  input: unknown;
}

/** The runner, which starts each task without what earlier work has left behind. */
function tidy(runner: Runner): Runner {
  return {
    ...runner,
    async run(task, input) {
      // What a task holds weakly cannot be collected until the thread has been back to its event loop.
      await setImmediate();
      releaseArrays();
      return runner.run(task, input);
    },
  };
}

/** Lends `work` a runner with this many threads, which end with it. With one, tasks run on the calling thread. */
export async function withThreads<Result>(
  threads: number,
  work: (runner: Runner) => Promise<Result>,
  report: (progress: Progress) => void = () => {},
): Promise<Result> {
  if (threads === 1) return work(tidy(inlineRunner(report)));
  // A thread that has not run a task for a while still holds that task's arrays, so it is let go.
  const pool = new Piscina({
    filename: WORKER_PATH,
    execArgv: WORKER_FLAGS,
    name: 'runTask',
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 5000,
    resourceLimits: SMALL_HEAP,
  });
  try {
    const run: Runner['run'] = ({ name }, input) =>
      pool.run({ name, input } satisfies TaskCall).catch((error) => Promise.reject(unpackError(error)));
    return await work(tidy({ threads, report, run }));
  } finally {
    await pool.destroy();
  }
}
