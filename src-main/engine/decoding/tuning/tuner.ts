import type { Decoder } from '../decoder.ts';
import type { Weights } from '../scoring.ts';
import { calibrate } from './calibration.ts';
import type { Entry, NBestList } from './n-best-lists.ts';
import { optimiseWeights } from './optimiser.ts';

/** Finds the n-best list of every tuning case under the given weights. */
export type ListMaker = (weights: Weights) => Promise<NBestList[]>;

export const ROUNDS = 3;
/** A few hundred segments can move dozens of weights only a little before they are fitted to noise. */
const PULL = 40;
/** The lists hold only what the last weights liked, so a full step toward their best overshoots. */
const STEP = 0.6;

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
