import type { Segment } from '../../../../src-shared/segment.ts';
import type { Job } from '../../job.ts';
import type { Weights } from '../scoring.ts';
import { DECODERS, type DecoderName, type TunedWeights } from '../systems.ts';
import { calibrate, type Outcome } from './calibration.ts';
import { type Entry, nBestTask, type TrainedMemory } from './n-best-task.ts';
import { optimiseWeights } from './optimiser.ts';

export interface TuningCase {
  source: Segment;
  reference: string;
}

const ROUNDS = 3;
const LIST_SIZE = 100;

/** Tunes each engine's weights for expected BLEU on n-best lists that grow round by round, and calibrates its confidence. */
export async function tuneEngines(
  memory: TrainedMemory,
  engines: readonly DecoderName[],
  cases: readonly TuningCase[],
  job: Job,
): Promise<TunedWeights> {
  const tuned: TunedWeights = {};
  for (const engine of engines) tuned[engine] = await tune(memory, engine, cases, job);
  return tuned;
}

async function tune(
  memory: TrainedMemory,
  engine: DecoderName,
  cases: readonly TuningCase[],
  job: Job,
): Promise<Weights> {
  const { featureNames, defaultWeights } = DECODERS[engine];
  const named = (values: Float64Array): Weights =>
    Object.fromEntries(featureNames.map((name, at) => [name, values[at]]));
  const prior = Float64Array.from(featureNames, (name) => defaultWeights[name] ?? 0);
  const lists = cases.map(() => new Map<string, Entry>());
  const share = Math.ceil(cases.length / job.threads);
  let weights: Float64Array = prior;
  let outcomes: Outcome[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    job.report({ stage: `Tuning ${engine}`, done: round, total: ROUNDS });
    const batches = Array.from({ length: job.threads }, (_, thread) =>
      cases.slice(thread * share, (thread + 1) * share),
    );
    const found = await Promise.all(
      batches.map((batch) =>
        job.run(nBestTask, { memory, engine, weights: named(weights), cases: batch, count: LIST_SIZE }),
      ),
    );
    outcomes = found.flat().flatMap((list) => list.outcomes);
    for (const [at, { entries }] of found.flat().entries())
      for (const entry of entries) lists[at].set(entry.key, entry);
    weights = optimiseWeights(
      lists.map((list) => [...list.values()]),
      weights,
      { prior },
    );
  }
  job.report({ stage: `Tuning ${engine}`, done: ROUNDS, total: ROUNDS });
  return { ...named(weights), ...calibrate(outcomes) };
}
