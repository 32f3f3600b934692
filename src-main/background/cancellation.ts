import { sharedArray } from '../engine/base/arrays.ts';

const CANCELLED = 1;
const SHIELDED = 2;

/**
 * A request to stop that a busy thread can see without taking a message. Ending a thread inside the SQLite driver
 * would crash the process, so the thread shields such stretches and stops by itself in them.
 */
export class Cancellation {
  constructor(readonly flags: Int32Array = sharedArray(Int32Array, 1)) {}

  /** Gives true if the thread may now be ended from outside. */
  request(): boolean {
    return (Atomics.or(this.flags, 0, CANCELLED) & SHIELDED) === 0;
  }

  throwIfRequested(): void {
    if (Atomics.load(this.flags, 0) & CANCELLED) throw new Error('The activity was cancelled.');
  }

  /** Shields do not nest. */
  async shield<Result>(work: () => Promise<Result>): Promise<Result> {
    Atomics.or(this.flags, 0, SHIELDED);
    try {
      this.throwIfRequested();
      return await work();
    } finally {
      Atomics.and(this.flags, 0, ~SHIELDED);
    }
  }
}

/** Stops waiting for `work` as soon as the signal is aborted. The work itself goes on. */
export async function unlessAborted<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!signal) return work();
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}
