import type { SentenceLink } from '../../../../src-shared/pairing.ts';
import type { Band } from './band.ts';

/** The log chance of an unmatched sentence after a link, and after another: captions and omissions come in runs. */
const GAP_OPENING = -5;
const GAP_EXTENSION = -0.7;
/** Confidence is counted with the scores softened, since the model is surer of itself than it is right. */
const SOFTENING = 0.5;

/** How many source and target sentences a link holds, and how common such links are among those with both sides. */
export interface Shape {
  source: number;
  target: number;
  share: number;
}

/** The most sentences that one side of a link can hold. */
export const LONGEST = 5;

function eitherWay(source: number, target: number, share: number): Shape[] {
  const shape = { source, target, share };
  return source === target ? [shape] : [shape, { source: target, target: source, share }];
}

/** Enough to find the way through a document. */
export const COMMON_SHAPES: readonly Shape[] = [...eitherWay(1, 1, 0.8), ...eitherWay(1, 2, 0.07)];

export const ALL_SHAPES: readonly Shape[] = [
  ...COMMON_SHAPES,
  ...eitherWay(2, 2, 0.018),
  ...eitherWay(1, 3, 0.012),
  ...eitherWay(2, 3, 0.004),
  ...eitherWay(1, 4, 0.003),
  ...eitherWay(3, 3, 0.001),
  ...eitherWay(1, LONGEST, 0.001),
];

/** The log odds for the link of a shape that ends at a point. */
export type Scorer = (row: number, column: number, shape: Shape) => number;

export interface ScoredLink extends SentenceLink {
  /** The scorer's, or 0 for an unmatched sentence. */
  score: number;
}

/** Each point has two states: reached by a link, or by an unmatched sentence. */
const [LINKED, GAP] = [0, 1];
const GAP_SHAPES: readonly Shape[] = [
  { source: 1, target: 0, share: 1 },
  { source: 0, target: 1, share: 1 },
];

function logSum(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return high - low < 20 ? high + Math.log1p(Math.exp(low - high)) : high;
}

function span(end: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => end - count + at);
}

/** The best path through a band (Viterbi), with each link's share of all paths (forward-backward). */
export function bestPath(
  band: Band,
  linkShapes: readonly Shape[],
  scorer: Scorer,
  onRow: (row: number) => void,
): ScoredLink[] {
  const shapes = [...linkShapes, ...GAP_SHAPES];
  const priors = shapes.map(({ share }) => Math.log(share));
  const scores = new Float32Array(band.size * linkShapes.length);
  const [best, forward, backward] = [0, 1, 2].map(() => new Float64Array(2 * band.size).fill(-Infinity));
  const steps = new Uint8Array(2 * band.size);
  const isGap = (shape: number): boolean => shape >= linkShapes.length;
  const gain = (cell: number, shape: number, state: number): number => {
    if (!isGap(shape)) return priors[shape] + scores[cell * linkShapes.length + shape];
    return state === GAP ? GAP_EXTENSION : GAP_OPENING;
  };
  /** Visits every step into a point, as the nodes that it joins and its gain. */
  const eachStep = (
    row: number,
    column: number,
    visit: (from: number, to: number, gain: number, shape: number) => void,
  ): void => {
    const cell = band.cell(row, column);
    for (let shape = 0; shape < shapes.length; shape++) {
      const from = band.cell(row - shapes[shape].source, column - shapes[shape].target);
      if (from < 0) continue;
      const to = 2 * cell + (isGap(shape) ? GAP : LINKED);
      for (let state = LINKED; state <= GAP; state++) visit(2 * from + state, to, gain(cell, shape, state), shape);
    }
  };

  const [rows, columns] = band.end;
  best[LINKED] = forward[LINKED] = 0;
  const advance = (from: number, to: number, added: number, shape: number): void => {
    forward[to] = logSum(forward[to], forward[from] + SOFTENING * added);
    if (best[from] + added <= best[to]) return;
    best[to] = best[from] + added;
    steps[to] = 2 * shape + (from & 1);
  };
  for (let row = 0; row <= rows; row++) {
    onRow(row);
    for (let column = band.low[row]; column <= band.high[row]; column++) {
      const first = band.cell(row, column) * linkShapes.length;
      linkShapes.forEach((shape, at) => {
        if (band.cell(row - shape.source, column - shape.target) >= 0) scores[first + at] = scorer(row, column, shape);
      });
      eachStep(row, column, advance);
    }
  }
  const last = 2 * band.size - 2;
  backward.fill(0, last);
  const retreat = (from: number, to: number, added: number): void => {
    backward[from] = logSum(backward[from], backward[to] + SOFTENING * added);
  };
  for (let row = rows; row >= 0; row--) {
    for (let column = band.high[row]; column >= band.low[row]; column--) eachStep(row, column, retreat);
  }

  const shareOf = (row: number, column: number, wanted: number): number => {
    let share = 0;
    eachStep(row, column, (from, to, added, shape) => {
      if (shape === wanted) share += Math.exp(forward[from] + SOFTENING * added + backward[to] - backward[LINKED]);
    });
    return share;
  };
  /** For an unmatched sentence, sum over all the places on the other side where its gap could lie. */
  const confidenceOf = (row: number, column: number, shape: number): number => {
    if (!isGap(shape)) return shareOf(row, column, shape);
    let share = 0;
    if (shapes[shape].source) for (let at = band.low[row]; at <= band.high[row]; at++) share += shareOf(row, at, shape);
    else {
      for (let at = row; band.cell(at, column) >= 0; at--) share += shareOf(at, column, shape);
      for (let at = row + 1; band.cell(at, column) >= 0; at++) share += shareOf(at, column, shape);
    }
    return share;
  };
  const links: ScoredLink[] = [];
  for (let [row, column, state] = [rows, columns, best[last + GAP] > best[last] ? GAP : LINKED]; row + column > 0; ) {
    const cell = band.cell(row, column);
    const step = steps[2 * cell + state];
    const shape = step >> 1;
    const { source, target } = shapes[shape];
    links.push({
      source: span(row, source),
      target: span(column, target),
      confidence: Math.min(1, confidenceOf(row, column, shape)),
      score: isGap(shape) ? 0 : scores[cell * linkShapes.length + shape],
    });
    [row, column, state] = [row - source, column - target, step & 1];
  }
  return links.reverse();
}
