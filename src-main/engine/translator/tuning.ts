import type { Runner, Task } from '../base/runner.ts';
import { ExampleBase } from '../corpus/example-base.ts';
import { FuzzyIndex } from '../corpus/fuzzy/fuzzy-index.ts';
import type { IndexData } from '../corpus/indexing.ts';
import type { Weights } from '../decoding/scoring.ts';
import type { TuningCase } from '../decoding/tuning/held-out.ts';
import { type NBestList, nBestLists, ROUNDS, tune } from '../decoding/tuning/tuner.ts';
import { type ModelData, Models } from '../models/models.ts';
import { DECODERS, type DecoderName, type TunedWeights } from './systems.ts';

export interface TrainedMemory {
  index: IndexData;
  models: ModelData;
}

interface NBestInput {
  memory: TrainedMemory;
  engine: DecoderName;
  weights: Weights;
  cases: readonly TuningCase[];
}

export const nBestTask: Task<NBestInput, NBestList[]> = {
  name: 'n-best lists',
  run({ memory, engine, weights, cases }) {
    const base = new ExampleBase(memory.index.base);
    return nBestLists(
      new Models(base, new FuzzyIndex(base, memory.index.fuzzy), memory.models),
      DECODERS[engine],
      weights,
      cases,
    );
  },
};

/** So many cases go to a thread at a time. */
const BATCH_SIZE = 250;

export async function tuneEngines(
  memory: TrainedMemory,
  engines: readonly DecoderName[],
  cases: readonly TuningCase[],
  runner: Runner,
): Promise<TunedWeights> {
  const batches = Array.from({ length: Math.ceil(cases.length / BATCH_SIZE) }, (_, at) =>
    cases.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE),
  );
  const tuned: TunedWeights = {};
  let done = 0;
  for (const engine of engines) {
    const advance = (count: number): void => {
      done += count;
      runner.report({ stage: 'Tuning', done, total: engines.length * ROUNDS * cases.length });
    };
    const listsOf = async (batch: TuningCase[], weights: Weights): Promise<NBestList[]> => {
      const lists = await runner.run(nBestTask, { memory, engine, weights, cases: batch });
      advance(batch.length);
      return lists;
    };
    advance(0);
    tuned[engine] = await tune(DECODERS[engine], async (weights) =>
      (await Promise.all(batches.map((batch) => listsOf(batch, weights)))).flat(),
    );
  }
  return tuned;
}
