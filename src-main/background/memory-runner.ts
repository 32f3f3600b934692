import type { Progress } from '../../src-shared/progress.ts';
import type { Runner } from '../engine/base/runner.ts';
import { Memory } from '../store/memory.ts';
import { withThreads } from './pool.ts';

/** What long work on a memory is lent, on the command line and in the background alike. */
export interface MemoryRunner extends Runner {
  /**
   * The only way to the memory. Outside it, cancelled work is cut off wherever it stands. Inside it, `report` throws
   * instead, so work there must report often.
   */
  withMemory<Result>(work: (memory: Memory) => Result | Promise<Result>): Promise<Result>;
}

/** Runs long work on the memory at `path`, from the calling thread. */
export async function inForeground<Result>(
  path: string,
  { threads, report }: { threads: number; report?: (progress: Progress) => void },
  work: (runner: MemoryRunner) => Promise<Result>,
): Promise<Result> {
  const memory = Memory.open(path);
  try {
    return await withThreads(threads, (runner) => work({ ...runner, withMemory: async (use) => use(memory) }), report);
  } finally {
    memory.close();
  }
}

export interface Watcher {
  report?: (progress: Progress) => void;
  /** Aborting rejects with the signal's reason, and leaves everything as it was. */
  signal?: AbortSignal;
}
