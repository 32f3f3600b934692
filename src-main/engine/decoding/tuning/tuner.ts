import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { bleu, prepareBleu } from '../../metrics/bleu.ts';
import type { Statistics } from '../../metrics/metric.ts';
import { words13a } from '../../metrics/words.ts';
import type { Models } from '../../models/models.ts';
import { Termbase } from '../../text/terms.ts';
import { candidatesFor } from '../candidates.ts';
import type { Decoder } from '../decoder.ts';
import { RecentParts } from '../parts.ts';
import type { Weights } from '../scoring.ts';
import { calibrate, calibrateSegments, type Outcome, outcomesOf, segmentOutcomeOf } from './calibration.ts';
import type { TuningCase } from './held-out.ts';
import { type Candidate, optimiseWeights } from './optimiser.ts';

/** A few hundred segments can move dozens of weights only a little before they are fitted to noise. */
const PULL = 40;
/**
 * The lists hold only what the last weights liked, so a full step toward their best overshoots. With this step and a softer
 * choice among the candidates, one round did as well as three on the dev sets of `multi30k` and `software-zh`.
 */
const STEP = 0.7;
const SHARPNESS = 6;
/** On the same sets, longer lists gave no better weights. */
const LIST_SIZE = 40;

const MOST_ROUNDS = 3;
/** A step that gains less BLEU than this on the lists stays among translations that they hold, so new lists would add little. */
const LARGE_GAIN = 2.5;

/**
 * Tunes a decoder's weights for expected BLEU on n-best lists, and calibrates its confidence. The cases are translated
 * once, and again only while the weights take large steps. The lists grow round by round.
 */
export class Tuner {
  private readonly prior: Float64Array;
  private values: Float64Array;
  private readonly seen: Map<string, Entry>[] = [];
  private lists: readonly NBestList[] = [];
  private rounds = 0;
  private gain = Infinity;

  constructor(private readonly decoder: Decoder) {
    this.prior = Float64Array.from(decoder.featureNames, (name) => decoder.defaultWeights[name] ?? 0);
    this.values = this.prior;
  }

  /** What the next round is to translate with. */
  get weights(): Weights {
    return Object.fromEntries(this.decoder.featureNames.map((name, at) => [name, this.values[at]]));
  }

  get isDone(): boolean {
    return this.gain < LARGE_GAIN || this.rounds === MOST_ROUNDS;
  }

  /** Takes a round's lists, one for each case, and moves the weights. */
  learn(lists: readonly NBestList[]): void {
    const { prior, values, seen } = this;
    lists.forEach(({ entries }, at) => {
      seen[at] ??= new Map();
      for (const entry of entries) seen[at].set(entry.key, entry);
    });
    const all = seen.map((entries) => [...entries.values()]);
    const best = optimiseWeights(all, values, { prior, pull: PULL, sharpness: SHARPNESS });
    this.values = values.map((weight, at) => weight + STEP * (best[at] - weight));
    this.gain = bleuUnder(this.values, all) - bleuUnder(values, all);
    this.lists = lists;
    this.rounds++;
  }

  result(): Weights {
    const pieces = calibrate(this.lists.flatMap(({ outcomes }) => outcomes));
    return { ...this.weights, ...pieces, ...calibrateSegments(this.lists, pieces, this.decoder.usesExamples) };
  }
}

/** The BLEU of the candidates that these weights choose. */
function bleuUnder(weights: Float64Array, lists: readonly (readonly Candidate[])[]): number {
  const totals = new Float64Array(bleu.size);
  for (const list of lists) {
    const scores = list.map(({ features }) => weights.reduce((sum, weight, at) => sum + weight * features[at], 0));
    const { statistics } = list[scores.indexOf(Math.max(...scores))];
    for (let at = 0; at < totals.length; at++) totals[at] += statistics[at];
  }
  return bleu.score(totals);
}

export interface Entry extends Candidate {
  /** The same for the same translation reached in the same way. */
  key: string;
}

export interface NBestList {
  entries: Entry[];
  /** Those of the best entry's pieces. */
  outcomes: Outcome[];
  /** That of the best entry as a whole. */
  whole?: Outcome;
}

const UNSPACED_LETTERS = new RegExp(UNSPACED, 'gu');

/** BLEU's words, where each letter of a script without spaces is one. */
export function wordsOf(text: string): string[] {
  return words13a(text.replace(UNSPACED_LETTERS, ' $& '));
}

/** A case's n-best list for each of some decoders, which share what they can of the work. */
export function nBestLists(
  models: Models,
  trials: readonly { decoder: Decoder; weights: Weights }[],
  { source, reference }: TuningCase,
): NBestList[] {
  const settings = { terms: new Termbase(), count: LIST_SIZE, quick: true, recent: new RecentParts() };
  const measure = prepareBleu([wordsOf(reference)]);
  const statistics = new Map<string, Statistics>();
  return trials.map((trial) => {
    const candidates = candidatesFor(models, source, { ...settings, ...trial });
    const entries = candidates.map((candidate) => {
      const { text } = candidate;
      const features = new Float32Array(candidate.values());
      const measured = statistics.get(text) ?? measure(wordsOf(text));
      statistics.set(text, measured);
      return {
        key: `${features.reduce((sum, value) => sum + value, 0).toFixed(2)} ${text}`,
        features,
        statistics: measured,
      };
    });
    return {
      entries,
      outcomes: outcomesOf(candidates[0], reference),
      whole: segmentOutcomeOf(candidates[0], reference),
    };
  });
}
