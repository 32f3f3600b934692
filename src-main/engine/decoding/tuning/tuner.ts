import type { Segment } from '../../../../src-shared/segment.ts';
import type { Runner } from '../../base/runner.ts';
import { DECODERS, type DecoderName, type TunedWeights } from '../../translator/systems.ts';
import { type Entry, type NBestList, nBestTask, type TrainedMemory } from '../../translator/tuning.ts';
import type { Decoder } from '../decoder.ts';
import type { Weights } from '../scoring.ts';
import { calibrate } from './calibration.ts';
import { optimiseWeights } from './optimiser.ts';

export interface TuningCase {
  source: Segment;
  reference: string;
}

/** Finds the n-best list of every tuning case under the given weights. */
export type ListMaker = (weights: Weights) => Promise<NBestList[]>;

const ROUNDS = 3;
/** So many cases go to a thread at a time. */
const BATCH_SIZE = 250;
/** A few hundred segments can move dozens of weights only a little before they are fitted to noise. */
const PULL = 40;
/** The lists hold only what the last weights liked, so a full step toward their best overshoots. */
const STEP = 0.6;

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

/** Tunes a decoder's weights for expected BLEU on n-best lists that grow round by round, and calibrates its confidence. */
export async function tune({ featureNames, defaultWeights }: Decoder, makeLists: ListMaker): Promise<Weights> {
  const named = (values: Float64Array): Weights =>
    Object.fromEntries(featureNames.map((name, at) => [name, values[at]]));
  const prior = Float64Array.from(featureNames, (name) => defaultWeights[name] ?? 0);
  const seen: Map<string, Entry>[] = [];
  let weights: Float64Array = prior;
  let lists: NBestList[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    lists = await makeLists(named(weights));
    lists.forEach(({ entries }, at) => {
      seen[at] ??= new Map();
      for (const entry of entries) seen[at].set(entry.key, entry);
    });
    const best = optimiseWeights(
      seen.map((entries) => [...entries.values()]),
      weights,
      { prior, pull: PULL },
    );
    weights = weights.map((weight, at) => weight + STEP * (best[at] - weight));
  }
  return { ...named(weights), ...calibrate(lists.flatMap(({ outcomes }) => outcomes)) };
}
