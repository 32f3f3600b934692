/**
 * A small text has too few counts to judge one pair by the others, so several methods change with its size. This is the
 * size, in tokens, at which its maturity is one half.
 */
const HALF_MATURE = 500;
/** The maturity, reached at about 25,000 tokens, from which a text needs no allowance for being small. */
const GROWN = 0.98;
/** The youth above which a text, of under about 500 tokens, is a handful of examples and has no statistics. */
export const TINY = 0.5;

/** From 0 for an empty text towards 1 for a large one. */
export function maturityOf(tokens: number): number {
  return tokens / (tokens + HALF_MATURE);
}

/** From 1 for an empty text down to exactly 0 for any large one. */
export function youthOf(tokens: number): number {
  return Math.max(0, 1 - maturityOf(tokens) / GROWN);
}
