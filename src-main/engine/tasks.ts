import type { Task } from './job.ts';

/** Every task that a worker thread can be asked to run. */
export const TASKS: readonly Task<never, unknown>[] = [];
