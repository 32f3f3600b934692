import { sharedArray } from '../engine/base/arrays.ts';

/** The user counts as busy for this long after doing anything, in milliseconds. */
const QUIET_TIME = 10_000;

/** A clock that all threads share, and that setting the time of day does not move. In milliseconds. */
const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Whether the user is at work, as any thread can see who is given the `clock`. */
export class Attendance {
  /** `clock` holds the time until which the user counts as busy. */
  constructor(readonly clock: Float64Array = sharedArray(Float64Array, 1)) {}

  get isBusy(): boolean {
    return now() < this.clock[0];
  }

  /** The user has just done something. */
  note(): void {
    this.clock[0] = now() + QUIET_TIME;
  }
}

/** One for all memories, since they share the cores. */
export const ATTENDANCE = new Attendance();
