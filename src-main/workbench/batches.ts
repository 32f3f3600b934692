import type { DateOrder } from '../../src-shared/import.ts';
import type { Context } from '../../src-shared/memory.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { contextsOf } from '../memory/documents/cutting.ts';
import { mapWithEngines } from '../memory/engines/batch.ts';
import { seedOf } from '../memory/engines/read-update.ts';
import type { EngineSeed } from '../memory/engines/update.ts';
import type { Snapshot } from '../memory/models/snapshot.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment } from '../store/segment-rows.ts';
import { dateOrderOf } from './dates.ts';
import type { Matcher } from './matches.ts';

/** An activity's input: the translation job, and the models that the app has for its direction. */
export interface JobRun {
  job: number;
  snapshot: Snapshot;
}

/** Engines of its own for work on many segments, so that it never holds up the translator's suggestions. */
export interface Batch extends Pick<MemoryRunner, 'threads' | 'report'> {
  memory: Memory;
  seed: EngineSeed;
  direction: Direction;
}

export interface Placed<Kind extends CutSegment> {
  segment: Kind;
  context: Context;
  dateOrder?: DateOrder;
}

export function batchFor(memory: Memory, { job, snapshot }: JobRun, { threads, report }: MemoryRunner): Batch {
  const seed = { ...seedOf(memory, snapshot), scope: memory.translationJobs.settings(job).collections };
  return { memory, seed, direction: snapshot.direction, threads, report };
}

/** Takes the segments of one document. */
export function placed<Kind extends CutSegment>(segments: Kind[]): Placed<Kind>[] {
  const dateOrder = dateOrderOf(segments);
  return contextsOf(segments).map((context, index) => ({ segment: segments[index], context, dateOrder }));
}

/** Streams the result of `work` for each input, in order. */
export async function* mapBatch<Input, Result>(
  { memory, seed, direction, threads, report }: Batch,
  stage: string,
  inputs: Input[],
  work: (input: Input, matcher: Matcher) => Promise<Result>,
): AsyncGenerator<Result> {
  let done = 0;
  for await (const result of mapWithEngines(seed, threads, inputs, (input, ask) =>
    work(input, { memory, ask, direction }),
  )) {
    yield result;
    report({ stage, done: ++done, total: inputs.length });
  }
}
