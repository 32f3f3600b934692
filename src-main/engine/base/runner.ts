import type { Progress } from '../../../src-shared/progress.ts';

/**
 * Work that may run on another thread. Input and output are structured-cloned, so large arrays belong in shared
 * memory. A task must be listed in `tasks.ts` for a worker to find it.
 */
export interface Task<Input, Output> {
  readonly name: string;
  run(input: Input): Output;
}

/** What the host lends to long computation: threads to run tasks on, and a place to report progress. */
export interface Runner {
  /** How many tasks can run at once. Results must not depend on it. */
  readonly threads: number;
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
  report(progress: Progress): void;
}

/** Runs every task on the calling thread. */
export function inlineRunner(report: (progress: Progress) => void = () => {}): Runner {
  return { threads: 1, run: async (task, input) => task.run(input), report };
}

/** Like `Promise.all`, but a step starts only when a thread is free for it, so that its input is not held meanwhile. */
export async function inTurns<Results extends unknown[]>(
  { threads }: Runner,
  steps: { [At in keyof Results]: () => Promise<Results[At]> },
): Promise<Results> {
  const results: unknown[] = [];
  const waiting = steps.entries();
  const takeSteps = async (): Promise<void> => {
    for (const [at, step] of waiting) results[at] = await step();
  };
  await Promise.all(Array.from({ length: threads }, takeSteps));
  return results as Results;
}
