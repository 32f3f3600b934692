import { plainSegment } from '../../../../src-shared/segment.ts';
import { addScaled, dot, maximise, type Objective } from '../../base/lbfgs.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Candidate } from '../candidates.ts';
import { CLUE_NAMES, calibrationIn, chanceOf } from '../confidence.ts';
import type { Weights } from '../scoring.ts';

/** The strength of the pull toward the default coefficients, in pieces. */
const PULL = 2;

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

/** The clues' coefficients under which the outcomes are likeliest. */
export function calibrate(outcomes: readonly Outcome[]): Weights {
  const best = fitted(outcomes, calibrationIn({}));
  return Object.fromEntries(CLUE_NAMES.map((name, at) => [name, best[at]]));
}

/** Logistic regression, with a pull toward the coefficients in `prior`. */
export function fitted(outcomes: readonly Outcome[], prior: Float64Array): Float64Array {
  const likelihood: Objective = (coefficients) => {
    const offset = addScaled(coefficients, -1, prior);
    const gradient = offset.map((value) => -PULL * value);
    let value = (-PULL / 2) * dot(offset, offset);
    for (const { clues, right } of outcomes) {
      const chance = chanceOf(clues, coefficients);
      value += Math.log(right ? chance : 1 - chance);
      for (let at = 0; at < clues.length; at++) gradient[at] += (Number(right) - chance) * clues[at];
    }
    return { value, gradient };
  };
  return maximise(likelihood, prior, { evaluations: 80, step: 0.5, tolerance: 0.001 });
}
