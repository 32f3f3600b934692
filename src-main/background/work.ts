import type { ActivityKind } from '../../src-shared/workspace.ts';
import type { MemoryRunner } from './memory-runner.ts';

/** Something that an activity can do on a thread of its own. Input and output cross threads, so they are plain data. */
export interface Work<Kind extends ActivityKind = ActivityKind, Input = never, Output = unknown> {
  kind: Kind;
  /** What the thread finds it by. */
  name: string;
  run(input: Input, runner: MemoryRunner): Promise<Output>;
}

/** Declares a piece of work, which must also be listed in `worker/work.ts`. Two of one kind need names of their own. */
export function work<Kind extends ActivityKind, Input, Output>(
  kind: Kind,
  run: (input: Input, runner: MemoryRunner) => Promise<Output>,
  name: string = kind,
): Work<Kind, Input, Output> {
  return { kind, name, run };
}
