import type { Progress } from '../../src-shared/progress.ts';

/**
 * Work that may run on another thread. Input and output are structured-cloned, so large arrays belong in shared
 * memory. A task must be listed in `tasks.ts` for a worker to find it.
 */
export interface Task<Input, Output> {
  readonly name: string;
  run(input: Input): Output;
}

/** What the host lends to long computation: threads to run tasks on, and a place to report progress. */
export interface Job {
  /** How many tasks can run at once. Results must not depend on it. */
  readonly threads: number;
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
  report(progress: Progress): void;
}

/** Runs every task on the calling thread. */
export function inlineJob(report: (progress: Progress) => void = () => {}): Job {
  return { threads: 1, run: async (task, input) => task.run(input), report };
}
