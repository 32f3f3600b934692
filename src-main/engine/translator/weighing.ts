// Finds out what the neural scorer's judgement should count for, and whether it helps at all.

import { AlignmentsBuilder } from '../alignment/bitext.ts';
import { positions } from '../base/arrays.ts';
import type { Runner } from '../base/runner.ts';
import { buildIndex } from '../corpus/indexing.ts';
import { candidatesFor } from '../decoding/candidates.ts';
import { chanceOf } from '../decoding/confidence.ts';
import { RecentParts } from '../decoding/parts.ts';
import { NO_CALIBRATION, RESCORED, rivalling, withScorer } from '../decoding/rescoring.ts';
import type { Weights } from '../decoding/scoring.ts';
import {
  DOUBT_CLUE,
  doubtOf,
  POSTERIOR_CLUE,
  posteriorOf,
  RIVALS,
  SEGMENT_CLUE_NAMES,
  segmentCalibrationIn,
} from '../decoding/segment-confidence.ts';
import { fitted, type Outcome, outcomesOf, SEGMENT_PULL, segmentOutcomeOf } from '../decoding/tuning/calibration.ts';
import type { TuningCase } from '../decoding/tuning/held-out.ts';
import { optimiseWeights } from '../decoding/tuning/optimiser.ts';
import { wordsOf } from '../decoding/tuning/tuner.ts';
import { bleu, prepareBleu } from '../metrics/bleu.ts';
import { pairedBootstrap } from '../metrics/bootstrap.ts';
import type { Statistics } from '../metrics/metric.ts';
import { estimateModels, type Models } from '../models/models.ts';
import { NeuralScorer, SCORER_FEATURES, type ScorerData } from '../models/scorer.ts';
import type { NetworkData } from '../neural/reader.ts';
import { Termbase } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';
import { Engine } from './engine.ts';
import { BINDING, DECODERS } from './systems.ts';

/**
 * The weight of the search's own score, and those that the scorer's are pulled toward. They lie between those that
 * the dev sets of `multi30k`, `software` and `software-de` give.
 */
const PRIOR = [1, 0.7, 0.6, 0.5, 0.5];
const PULL = 3;
/** With fewer cases, no gain could be told from chance. */
export const LEAST_CASES = 50;
/** The cases have at most this many source tokens, and the trial's examples about as many target tokens. */
const [MOST_CASE_TOKENS, MOST_TRIAL_TOKENS] = [20_000, 3_000_000];
/** The scorer is used if chance alone would give its gain less often than this. */
const SIGNIFICANCE = 0.1;
const FOLDS = 4;

export interface Verdict {
  /** In BLEU points. Each case is translated with weights that were tuned on the others. */
  gain: number;
  cases: number;
  helps: boolean;
}

/** The memory as the scorer is tried on it: models that have seen none of the cases. */
export interface Trial {
  models: Models;
  cases: readonly TuningCase[];
}

interface Entry {
  features: number[];
  statistics: Statistics;
}

/** One translation of a case, and what the reference makes of its pieces and of the whole. */
interface Judged {
  entries: Entry[];
  choice: number;
  pieces: Outcome[];
  whole?: Outcome;
}

/** A trial on the `held` examples, with models that are estimated anew without them. It keeps the word links. */
export async function heldOutTrial(
  { base, links, data }: Models,
  held: readonly number[],
  extraText: readonly string[],
  runner: Runner,
): Promise<Trial> {
  const hidden = new Set(held);
  const step = Math.ceil(base.target.starts[base.count] / MOST_TRIAL_TOKENS);
  const kept = positions(0, base.count).filter((at) => at % step === 0 && base.isLive(at) && !hidden.has(at));
  kept.sort((a, b) => base.idOf(a) - base.idOf(b));
  const index = buildIndex(kept.map((at) => base.example(at)));
  const alignments = new AlignmentsBuilder();
  for (const at of kept) alignments.add(links.of(at));
  const linked = { aligner: data.aligner, alignments: alignments.build() };
  const engine = new Engine(index, await estimateModels(index.base, linked, extraText, runner));
  engine.setLanguages({ source: base.source.language, target: base.target.language });
  const examples = new Map(held.map((at) => [base.source.sentence(at).join(), base.example(at)]));
  const cases = [...examples.values()].map(({ source, target }) => ({ source, reference: target.text }));
  return { models: engine.models, cases };
}

/** A trial on the user's own set, without the segments whose source words are those of an example. */
export function givenTrial(models: Models, set: readonly TuningCase[]): Trial {
  const { source } = models.base;
  const isKnown = (words: Int32Array): boolean => {
    const found = source.suffixes.find(words);
    const places = source.suffixes.sample(found, found.count);
    return places.some((place) => source.lengthOf(source.sentenceAt(place)) === words.length);
  };
  const cases = set.filter((each) => {
    const words = source.encode(tokenise(each.source));
    return words.length > 0 && !isKnown(words);
  });
  return { models, cases };
}

/**
 * Tunes the scorer's weights beside the `weights` of `best`, which stay as they are, and calibrates its confidence.
 * `between` is awaited before each case.
 */
export async function weigh(
  network: NetworkData,
  { models, cases }: Trial,
  weights: Weights,
  between: (done: number, total: number) => Promise<void>,
): Promise<{ scorer: ScorerData; verdict: Verdict }> {
  // With no weight it leaves the search's order, and only adds its values.
  const silent = { network, weights: SCORER_FEATURES.map(() => 0), calibration: NO_CALIBRATION, segments: {} };
  const scorer = new NeuralScorer(silent, BINDING);
  models.scorer = scorer;
  const decoder = withScorer(DECODERS.best);
  const lists: Entry[][] = [];
  const judged: Judged[] = [];
  let tokens = 0;
  const taken = cases.filter(({ source }) => {
    tokens += tokenise(source).length;
    return tokens <= MOST_CASE_TOKENS;
  });
  for (const { source, reference } of taken) {
    await between(lists.length, taken.length);
    const settings = { decoder, weights, terms: new Termbase(), count: RESCORED, recent: new RecentParts() };
    const candidates = candidatesFor(models, source, settings);
    const isRival = rivalling(candidates[0].attempts[0].derivation, scorer, { names: decoder.featureNames, weights });
    const rivals = candidates.filter(({ attempts }) => isRival(attempts[0].derivation));
    const measure = prepareBleu([wordsOf(reference)]);
    const entries = rivals.map(({ attempts: [{ derivation }], text }) => ({
      features: [derivation.score, ...derivation.values().slice(-SCORER_FEATURES.length)],
      statistics: measure(wordsOf(text)),
    }));
    lists.push(entries);
    const choice = chosen(entries, PRIOR);
    const pieces = outcomesOf(rivals[choice], reference).filter(({ clues }) => clues.length === NO_CALIBRATION.length);
    judged.push({ entries, choice, pieces, whole: segmentOutcomeOf(rivals[choice], reference) });
  }

  const tuned = tunedOn(lists);
  const byFold = positions(0, FOLDS).map((fold) => tunedOn(lists.filter((_, at) => at % FOLDS !== fold)));
  const { value: gain, p } = pairedBootstrap(
    bleu,
    lists.map((list, at) => list[chosen(list, byFold[at % FOLDS])].statistics),
    lists.map(([first]) => first.statistics),
  );
  // The bootstrap's chance is two-sided.
  const helps = lists.length >= LEAST_CASES && gain > 0 && p / 2 < SIGNIFICANCE && tuned[1] > 0;
  return {
    scorer: { network, weights: tuned.slice(1), ...calibrated(judged, tuned, weights) },
    verdict: { gain, cases: lists.length, helps },
  };
}

/** The coefficients of the pieces' confidence and of the segments', under the `tuned` weights. */
function calibrated(
  judged: readonly Judged[],
  tuned: readonly number[],
  weights: Weights,
): Pick<ScorerData, 'calibration' | 'segments'> {
  const calibration = fitted(
    judged.flatMap(({ pieces }) => pieces),
    Float64Array.from(NO_CALIBRATION),
  );
  const wholes = judged.flatMap(({ entries, choice, pieces, whole }) => {
    const scores = scoresOf(entries, tuned);
    const posterior = posteriorOf(scores[choice], scores.toSorted((a, b) => b - a).slice(0, RIVALS));
    const doubt = doubtOf(pieces.map(({ clues }) => chanceOf(clues, calibration)));
    return whole ? { ...whole, clues: whole.clues.with(POSTERIOR_CLUE, posterior).with(DOUBT_CLUE, doubt) } : [];
  });
  const coefficients = fitted(wholes, segmentCalibrationIn(weights, true), SEGMENT_PULL);
  const segments = Object.fromEntries(SEGMENT_CLUE_NAMES.map((name, at) => [name, coefficients[at]]));
  return { calibration: [...calibration], segments };
}

/** Scaled so that the search's own score counts once. */
function tunedOn(lists: readonly Entry[][]): number[] {
  const weights = [...optimiseWeights(lists, PRIOR, { pull: PULL })];
  // A scorer that alone knows best must still leave the search some say.
  const own = Math.max(weights[0], Math.abs(weights[1]) / 4);
  return [1, ...weights.slice(1).map((weight) => weight / own)];
}

function scoresOf(list: readonly Entry[], weights: readonly number[]): number[] {
  return list.map(({ features }) => features.reduce((sum, value, at) => sum + value * weights[at], 0));
}

function chosen(list: readonly Entry[], weights: readonly number[]): number {
  const scores = scoresOf(list, weights);
  return scores.indexOf(Math.max(...scores));
}
