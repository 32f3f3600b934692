import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { prepareBleu } from '../../metrics/bleu.ts';
import { words13a } from '../../metrics/words.ts';
import type { Models } from '../../models/models.ts';
import { Termbase } from '../../text/terms.ts';
import { candidatesFor } from '../candidates.ts';
import type { Decoder } from '../decoder.ts';
import type { Weights } from '../scoring.ts';
import { type Outcome, outcomesOf } from './calibration.ts';
import type { TuningCase } from './held-out.ts';
import type { Candidate } from './optimiser.ts';

export interface Entry extends Candidate {
  /** The same for the same translation reached in the same way. */
  key: string;
}

export interface NBestList {
  entries: Entry[];
  /** Those of the best entry's pieces. */
  outcomes: Outcome[];
}

const LIST_SIZE = 60;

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
