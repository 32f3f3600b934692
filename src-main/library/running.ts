import type { Threading, Watching } from '../../src-shared/library.ts';
import type { Progress } from '../../src-shared/progress.ts';
import type { ActivityKind } from '../../src-shared/workspace.ts';
import { ActivityThread } from '../background/activity-thread.ts';
import { inForeground } from '../background/memory-runner.ts';
import type { Work } from '../background/work.ts';
import type { OpenMemory } from '../memory/open-memory.ts';

export type Running = Watching & Threading & { threads: number };

/** Parts the options of a call into what the work is told, which must be plain data, and how it is run. */
export function parted<Options extends Watching & Threading>(
  options: Options,
): [Omit<Options, keyof Running>, Pick<Options, keyof Running>] {
  const { onProgress, signal, threads, foreground, ...rest } = options;
  return [rest, { onProgress, signal, threads, foreground }];
}

/**
 * Does long work, on a memory if there is one. It has stopped by the time that the promise settles. Work that is aborted
 * too late to be taken back gives its result. An error from `onProgress` aborts it too.
 */
export async function perform<Input, Output>(
  memory: OpenMemory | undefined,
  work: Work<ActivityKind, Input, Output>,
  input: Input,
  { threads, foreground, onProgress, signal: given }: Running,
): Promise<Output> {
  given?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void => controller.abort(given?.reason);
  const report = (progress: Progress): void => {
    try {
      if (!signal.aborted) onProgress?.(progress);
    } catch (error) {
      controller.abort(error);
    }
  };
  const lent = { threads, report, signal, inStep: onProgress !== undefined };
  given?.addEventListener('abort', abort);
  try {
    if (foreground) return await inForeground(memory?.place.path, lent, (runner) => work.run(input, runner));
    if (memory) return await memory.activities.perform(work, input, lent);
    return (await new ActivityThread().run(undefined, work.name, input, lent)) as Output;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    given?.removeEventListener('abort', abort);
  }
}
