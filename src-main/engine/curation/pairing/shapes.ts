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
