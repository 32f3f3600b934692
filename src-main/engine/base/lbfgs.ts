/** A smooth function with its gradient. */
export type Objective = (point: Float64Array) => { value: number; gradient: Float64Array };

export interface Limits {
  /** The most calls of the objective. */
  evaluations: number;
  /** The longest move in one step. */
  step: number;
  /** The search ends when a whole step promises less than this. */
  tolerance: number;
}

/** A past step, and by how much the gradient fell along it. */
interface Curvature {
  step: Float64Array;
  fall: Float64Array;
}

/** The share of the promised rise that a step must deliver (Armijo's condition). */
const SUFFICIENT_RISE = 1e-4;

/** Climbs to a local maximum by L-BFGS (Nocedal 1980) with backtracking. Runs are short, so every step is kept. */
export function maximise(objective: Objective, start: Float64Array, limits: Limits): Float64Array {
  const history: Curvature[] = [];
  let point = start;
  let here = objective(point);
  let shortening = 1;
  for (let evaluations = 1; evaluations < limits.evaluations; evaluations++) {
    const whole = history.length > 0 ? newtonStep(here.gradient, history) : withLength(here.gradient, limits.step);
    if (dot(whole, here.gradient) < limits.tolerance) break;
    const step = withLength(whole, shortening * Math.min(norm(whole), limits.step));
    const next = addScaled(point, 1, step);
    const there = objective(next);
    if (there.value >= here.value + SUFFICIENT_RISE * dot(step, here.gradient)) {
      const fall = addScaled(here.gradient, -1, there.gradient);
      if (dot(step, fall) > 0) history.push({ step, fall });
      [point, here, shortening] = [next, there, 1];
    } else {
      shortening /= 3;
    }
  }
  return point;
}

/** The two-loop recursion: the gradient times the inverse Hessian that the history implies. */
function newtonStep(gradient: Float64Array, history: Curvature[]): Float64Array {
  const shares: number[] = [];
  let direction = gradient;
  for (let i = history.length - 1; i >= 0; i--) {
    const { step, fall } = history[i];
    shares[i] = dot(step, direction) / dot(step, fall);
    direction = addScaled(direction, -shares[i], fall);
  }
  const last = history[history.length - 1];
  const scale = dot(last.step, last.fall) / dot(last.fall, last.fall);
  direction = direction.map((value) => value * scale);
  for (const [i, { step, fall }] of history.entries()) {
    direction = addScaled(direction, shares[i] - dot(fall, direction) / dot(step, fall), step);
  }
  return direction;
}

export function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, k) => sum + value * b[k], 0);
}

export function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

/** `a + factor × b`. */
export function addScaled(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  return a.map((value, k) => value + factor * b[k]);
}

/** The vector stretched to a length. The zero vector stays as it is. */
export function withLength(vector: Float64Array, length: number): Float64Array {
  const factor = length / (norm(vector) || 1);
  return vector.map((value) => value * factor);
}
