import { addScaled, dot, maximise, type Objective } from '../../base/lbfgs.ts';
import { logistic } from '../evidence.ts';
import type { Candidate } from './candidates.ts';
import { USUAL_WEIGHTS } from './features.ts';

/** The strength of the pull toward the usual weights, which decide where a memory has few examples. */
const PULL = 1;
/**
 * The share of training labels that is taken to be wrong: a memory has some false pairs, and some of the pairs that are
 * made by crossing its examples are true. Without this, they would pull all odds toward even.
 */
const FALSE_PAIRS = 0.05;
const MISSED_PAIRS = 0.01;
/** Rounds of estimating the share of sentences that have a translation. */
const ROUNDS = 20;

/**
 * The log odds of a candidate, given that its source has a translation in the pool. The weights alone give the odds
 * against a random pair, so they carry over to a pool of any size.
 */
function logOdds(weights: Float64Array, { features, pool }: Candidate): number {
  let total = -Math.log(pool);
  for (let at = 0; at < features.length; at++) total += weights[at] * features[at];
  return total;
}

/** Trains a maximum-entropy classifier on candidates from the memory, where a source's translation has its number. */
export function trainClassifier(candidates: readonly Candidate[]): Float64Array {
  const likelihood: Objective = (weights) => {
    const offset = addScaled(weights, -1, USUAL_WEIGHTS);
    const gradient = offset.map((value) => -PULL * value);
    let value = (-PULL / 2) * dot(offset, offset);
    for (const candidate of candidates) {
      const sign = candidate.source === candidate.target ? 1 : -1;
      const margin = sign * logOdds(weights, candidate);
      const [right, noise] = [logistic(margin), sign > 0 ? FALSE_PAIRS : MISSED_PAIRS];
      value += Math.log(right + noise);
      const pull = (sign * right * (1 - right)) / (right + noise);
      for (let at = 0; at < gradient.length; at++) gradient[at] += pull * candidate.features[at];
    }
    return { value, gradient };
  };
  return maximise(likelihood, USUAL_WEIGHTS, { evaluations: 120, step: 1, tolerance: 0.001 });
}

/**
 * Each candidate's probability. It competes with the other candidates of its two sentences, and with there being no
 * translation, whose share is estimated from the text by expectation-maximisation.
 */
export function judge(weights: Float64Array, candidates: readonly Candidate[], sourceCount: number): number[] {
  const odds = candidates.map((candidate) => Math.exp(Math.min(logOdds(weights, candidate), 200)));
  const [bySource, byTarget] = (['source', 'target'] as const).map((side) => {
    const totals = new Map<number, number>();
    for (const [at, candidate] of candidates.entries())
      totals.set(candidate[side], (totals.get(candidate[side]) ?? 0) + odds[at]);
    return totals;
  });
  let none = 1;
  for (let round = 0; round < ROUNDS; round++) {
    let translated = 0;
    for (const total of bySource.values()) translated += total / (total + none);
    none = (sourceCount - translated + 1) / (translated + 1);
  }
  return candidates.map(
    ({ source, target }, at) => odds[at] / (none + Math.max(bySource.get(source) ?? 0, byTarget.get(target) ?? 0)),
  );
}
