import { plainSegment } from '../../../../src-shared/segment.ts';
import { addScaled, dot, maximise, type Objective } from '../../base/lbfgs.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Candidate } from '../candidates.ts';
import { CLUE_NAMES, calibrationIn, chanceOf } from '../confidence.ts';
import type { Weights } from '../scoring.ts';
import {
  DOUBT_CLUE,
  doubtOf,
  SEGMENT_CLUE_NAMES,
  segmentCalibrationIn,
  segmentCluesOf,
} from '../segment-confidence.ts';

/** The strength of the pull toward the default coefficients, in pieces. */
const PULL = 2;
/** Likewise in segments. The default coefficients rest on several times as many as a tuning has. */
export const SEGMENT_PULL = 100;

/** A piece of a held-out segment's translation, and whether the reference has its words. */
export interface Outcome {
  clues: Float64Array;
  right: boolean;
}

export function outcomesOf({ attempts }: Candidate, reference: string): Outcome[] {
  const wanted = ` ${tokenise(plainSegment(reference))
    .map(({ key }) => key)
    .join(' ')} `;
  return attempts.flatMap(({ input, derivation }) =>
    derivation
      .pieces()
      .flatMap(({ clues, words }) =>
        clues ? { clues, right: wanted.includes(` ${input.keysOf(words).join(' ')} `) } : [],
      ),
  );
}

/** A held-out segment's translation, and whether it equals the reference. Undefined for one that was cut into parts. */
export function segmentOutcomeOf({ attempts, text }: Candidate, reference: string): Outcome | undefined {
  if (attempts.length !== 1) return undefined;
  return { clues: segmentCluesOf(attempts[0], 0), right: needsNoEdit(text, reference) };
}

/** Spaces and the shape of apostrophes vary even within one memory, and count for nothing. */
export function needsNoEdit(translation: string, reference: string): boolean {
  const bare = (text: string): string => text.replace(/\s/g, '').replaceAll('’', "'");
  return bare(translation) === bare(reference);
}

/** The coefficients for whole segments. `pieces` has those for their pieces, which one of the clues rests on. */
export function calibrateSegments(
  segments: readonly { outcomes: Outcome[]; whole?: Outcome }[],
  pieces: Weights,
  usesExamples: boolean,
): Weights {
  const coefficients = calibrationIn(pieces);
  const outcomes = segments.flatMap(({ outcomes, whole }) => {
    const doubt = doubtOf(outcomes.map(({ clues }) => chanceOf(clues, coefficients)));
    return whole ? { ...whole, clues: whole.clues.with(DOUBT_CLUE, doubt) } : [];
  });
  const best = fitted(outcomes, segmentCalibrationIn({}, usesExamples), SEGMENT_PULL);
  return Object.fromEntries(SEGMENT_CLUE_NAMES.map((name, at) => [name, best[at]]));
}

/** The clues' coefficients under which the outcomes are likeliest. */
export function calibrate(outcomes: readonly Outcome[]): Weights {
  const best = fitted(outcomes, calibrationIn({}));
  return Object.fromEntries(CLUE_NAMES.map((name, at) => [name, best[at]]));
}

/** Logistic regression, with a pull toward the coefficients in `prior`. */
export function fitted(outcomes: readonly Outcome[], prior: Float64Array, pull = PULL): Float64Array {
  const likelihood: Objective = (coefficients) => {
    const offset = addScaled(coefficients, -1, prior);
    const gradient = offset.map((value) => -pull * value);
    let value = (-pull / 2) * dot(offset, offset);
    for (const { clues, right } of outcomes) {
      const chance = chanceOf(clues, coefficients);
      value += Math.log(right ? chance : 1 - chance);
      for (let at = 0; at < clues.length; at++) gradient[at] += (Number(right) - chance) * clues[at];
    }
    return { value, gradient };
  };
  return maximise(likelihood, prior, { evaluations: 80, step: 0.5, tolerance: 0.001 });
}
