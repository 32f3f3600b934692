import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { prepareBleu } from '../../metrics/bleu.ts';
import { words13a } from '../../metrics/words.ts';
import type { Models } from '../../models/models.ts';
import { Termbase } from '../../text/terms.ts';
import { candidatesFor } from '../candidates.ts';
import type { Decoder } from '../decoder.ts';
import type { Weights } from '../scoring.ts';
import { calibrate, type Outcome, outcomesOf } from './calibration.ts';
import type { TuningCase } from './held-out.ts';
import { type Candidate, optimiseWeights } from './optimiser.ts';

/** A few hundred segments can move dozens of weights only a little before they are fitted to noise. */
const PULL = 40;
/** The lists hold only what the last weights liked, so a full step toward their best overshoots. */
const STEP = 0.6;
const LIST_SIZE = 60;

/** Finds the n-best list of every tuning case under the given weights. */
export type ListMaker = (weights: Weights) => Promise<NBestList[]>;

export const ROUNDS = 3;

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

export interface Entry extends Candidate {
  /** The same for the same translation reached in the same way. */
  key: string;
}

export interface NBestList {
  entries: Entry[];
  /** Those of the best entry's pieces. */
  outcomes: Outcome[];
}

const UNSPACED_LETTERS = new RegExp(UNSPACED, 'gu');

/** BLEU's words, where each letter of a script without spaces is one. */
function wordsOf(text: string): string[] {
  return words13a(text.replace(UNSPACED_LETTERS, ' $& '));
}

/** The n-best list of each case, with every entry's feature values and BLEU statistics. */
export function nBestLists(
  models: Models,
  decoder: Decoder,
  weights: Weights,
  cases: readonly TuningCase[],
): NBestList[] {
  const settings = { decoder, weights, terms: new Termbase(), count: LIST_SIZE, quick: true };
  return cases.map(({ source, reference }) => {
    const statisticsOf = prepareBleu([wordsOf(reference)]);
    const candidates = candidatesFor(models, source, settings);
    const entries = candidates.map((candidate) => {
      const { text } = candidate;
      const features = Float32Array.from(candidate.values());
      return {
        key: `${features.reduce((sum, value) => sum + value, 0).toFixed(2)} ${text}`,
        features,
        statistics: statisticsOf(wordsOf(text)),
      };
    });
    return { entries, outcomes: outcomesOf(candidates[0], reference) };
  });
}
