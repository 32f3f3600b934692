import { sharedArray } from '../engine/base/arrays.ts';

const CANCELLED = 1;
const SHIELDED = 2;
const UNHEARD = 4;

/** The longest that a thread waits for a busy host to hear a report, in milliseconds. */
const HEARING_TIME = 1000;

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

  /** Sends a report, and waits until the host has `heard` it. A request that is made in answer thus never comes late. */
  announce(send: () => void): void {
    const flags = Atomics.or(this.flags, 0, UNHEARD) | UNHEARD;
    send();
    Atomics.wait(this.flags, 0, flags, HEARING_TIME);
    this.throwIfRequested();
  }

  heard(): void {
    Atomics.and(this.flags, 0, ~UNHEARD);
    Atomics.notify(this.flags, 0);
  }

  /** The work is done, and may have changed the memory, so its result must get through. */
  finish(): void {
    Atomics.or(this.flags, 0, SHIELDED);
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
