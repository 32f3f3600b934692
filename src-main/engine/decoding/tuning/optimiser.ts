import { addScaled, dot, maximise, norm, type Objective, withLength } from '../../base/lbfgs.ts';
import { expectedLogBleu } from './expected-bleu.ts';
import { type Candidate, standardise } from './lists.ts';

export type { Candidate };

export interface OptimiserSettings {
  /** The weights to be pulled toward, whose overall scale the result takes. By default, the starting weights. */
  prior?: ArrayLike<number>;
  /** The strength of the pull. It stays the same as segments are added, so more data outweighs it. */
  pull?: number;
  /** How far the softmax favours a list's best candidates. Lower is smoother, higher is closer to one-best BLEU. */
  sharpness?: number;
}

const LIMITS = { evaluations: 30, step: 0.2, tolerance: 0.05 };

/**
 * Log-linear weights that maximise expected BLEU on n-best lists, one list for each segment, without duplicates.
 *
 * Only the direction of the weights is tuned. Their length, with each feature measured in its spread, is the prior's,
 * so beam thresholds keep their meaning. A feature that never varies within a list keeps its starting weight.
 */
export function optimiseWeights(
  lists: readonly (readonly Candidate[])[],
  start: ArrayLike<number>,
  { prior = start, pull = 10, sharpness = 10 }: OptimiserSettings = {},
): Float64Array {
  const standard = standardise(lists, start.length);
  const { spreads } = standard;
  const anchor = spreads.map((spread, k) => spread * prior[k]);
  const first = spreads.map((spread, k) => spread * start[k]);
  const scale = norm(anchor) || norm(first) || 1;
  const logBleu = expectedLogBleu(standard);

  const priorDirection = withLength(anchor, 1);
  const objective: Objective = (direction) => {
    const { value, gradient } = logBleu(direction.map((weight) => weight * sharpness));
    const offset = addScaled(direction, -1, priorDirection);
    const rise = gradient.map((slope) => slope * sharpness * lists.length);
    return { value: value * lists.length - (pull / 2) * dot(offset, offset), gradient: addScaled(rise, -pull, offset) };
  };

  // All-zero weights have no direction, so the gradient's is taken to start from.
  const heading = norm(first) > 0 ? first : objective(first).gradient;
  if (norm(heading) === 0) return Float64Array.from(start);
  const best = withLength(maximise(onUnitSphere(objective), withLength(heading, 1), LIMITS), scale);
  return best.map((weight, k) => (spreads[k] > 0 ? weight / spreads[k] : start[k]));
}

/** The objective at a point's direction, whatever its length. */
function onUnitSphere(objective: Objective): Objective {
  return (point) => {
    const direction = withLength(point, 1);
    const { value, gradient } = objective(direction);
    const tangent = addScaled(gradient, -dot(gradient, direction), direction);
    const length = norm(point);
    return { value, gradient: tangent.map((slope) => slope / length) };
  };
}
