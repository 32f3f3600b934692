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
  /** The same protection, for work that opens or creates a memory by itself. */
  shield<Result>(work: () => Promise<Result>): Promise<Result>;
  /** In the foreground, where work can see an abort between two reports. */
  signal?: AbortSignal;
}

export const NO_MEMORY = 'This work needs a memory, but was started without one.';

/** Runs long work from the calling thread, on the memory at `path` if there is one. */
export async function inForeground<Result>(
  path: string | undefined,
  { threads, report, signal }: Watcher & { threads: number },
  work: (runner: MemoryRunner) => Promise<Result>,
): Promise<Result> {
  const memory = path === undefined ? undefined : Memory.open(path);
  const withMemory: MemoryRunner['withMemory'] = async (use) =>
    memory ? use(memory) : Promise.reject(new Error(NO_MEMORY));
  const start = (runner: Runner): Promise<Result> => work({ ...runner, withMemory, shield: (use) => use(), signal });
  try {
    return await withThreads(threads, start, (progress) => {
      report?.(progress);
      signal?.throwIfAborted();
    });
  } finally {
    memory?.close();
  }
}

export interface Watcher {
  report?: (progress: Progress) => void;
  /** Aborting rejects with the signal's reason, and leaves everything as it was. */
  signal?: AbortSignal;
}
