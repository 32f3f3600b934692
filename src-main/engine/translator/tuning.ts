import { inTurns, type Runner, type Task } from '../base/runner.ts';
import { ExampleBase } from '../corpus/example-base.ts';
import { FuzzyIndex } from '../corpus/fuzzy/fuzzy-index.ts';
import type { IndexData } from '../corpus/indexing.ts';
import type { Weights } from '../decoding/scoring.ts';
import type { TuningCase } from '../decoding/tuning/held-out.ts';
import { type NBestList, nBestLists, Tuner } from '../decoding/tuning/tuner.ts';
import { type ModelData, Models } from '../models/models.ts';
import { DECODERS, type DecoderName, type TunedWeights } from './systems.ts';

export interface TrainedMemory {
  index: IndexData;
  models: ModelData;
}

interface NBestInput {
  /** The same in all tasks of one tuning, and in no others. */
  tuning: string;
  memory: TrainedMemory;
  trials: { engine: DecoderName; weights: Weights }[];
  cases: readonly TuningCase[];
}

/** The models of this thread's last task, whose caches are warm. They are held weakly, since no task knows that it is the last. */
let last: { tuning: string; models: WeakRef<Models> } | undefined;

/** Gives the lists by case, and then by trial. */
export const nBestTask: Task<NBestInput, NBestList[][]> = {
  name: 'n-best lists',
  run({ tuning, memory, trials, cases }) {
    const models = (last?.tuning === tuning && last.models.deref()) || opened(memory);
    last = { tuning, models: new WeakRef(models) };
    const decoders = trials.map(({ engine, weights }) => ({ decoder: DECODERS[engine], weights }));
    return cases.map((each) => nBestLists(models, decoders, each));
  },
};

function opened({ index, models }: TrainedMemory): Models {
  const base = new ExampleBase(index.base);
  return new Models(base, new FuzzyIndex(base, index.fuzzy), models);
}

/** So many cases go to a thread at a time. */
const BATCH_SIZE = 75;

/** Tunes the engines side by side, each until its weights have settled. */
export async function tuneEngines(
  memory: TrainedMemory,
  engines: readonly DecoderName[],
  cases: readonly TuningCase[],
  runner: Runner,
): Promise<TunedWeights> {
  const tuning = crypto.randomUUID();
  const tuners = engines.map((engine) => ({ engine, tuner: new Tuner(DECODERS[engine]) }));
  const batches = Array.from({ length: Math.ceil(cases.length / BATCH_SIZE) }, (_, at) =>
    cases.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE),
  );
  const progress = { stage: 'Tuning', done: 0, total: 0 };
  for (let active = tuners; active.length > 0; ) {
    progress.total += cases.length;
    runner.report({ ...progress });
    const trials = active.map(({ engine, tuner }) => ({ engine, weights: tuner.weights }));
    const listsOf = async (batch: TuningCase[]): Promise<NBestList[][]> => {
      const lists = await runner.run(nBestTask, { tuning, memory, trials, cases: batch });
      progress.done += batch.length;
      runner.report({ ...progress });
      return lists;
    };
    const steps = batches.map((batch) => () => listsOf(batch));
    const lists = (await inTurns<NBestList[][][]>(runner, steps)).flat();
    for (const [at, { tuner }] of active.entries()) tuner.learn(lists.map((ofCase) => ofCase[at]));
    active = active.filter(({ tuner }) => !tuner.isDone);
  }
  return Object.fromEntries(tuners.map(({ engine, tuner }) => [engine, tuner.result()]));
}
