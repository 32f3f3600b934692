import type { Range } from '../../../../src-shared/segment.ts';
import { editDistance } from './edit-distance.ts';

const KINDS = ['replace', 'delete', 'insert', 'keep'] as const;
const [REPLACE, DELETE, INSERT, KEEP] = [0, 1, 2, 3];

/** A run of like steps, as token positions in the two sequences. An insertion's `from` is empty, as is a deletion's `to`. */
export interface Edit {
  kind: (typeof KINDS)[number];
  from: Range;
  to: Range;
}

/**
 * A shortest script that turns `from` into `to`, as runs that cover both in order. Of the shortest, it is one that
 * keeps the most words, and of those one that keeps them in the fewest runs. Words are equal when their ids are.
 */
export function editScript(from: ArrayLike<number>, to: ArrayLike<number>): Edit[] {
  const stepTo = bestSteps(from, to);
  const script: Edit[] = [];
  for (let i = from.length, j = to.length, step = REPLACE; i > 0 || j > 0; ) {
    step = stepTo(i, j, step === KEEP);
    if (script.at(-1)?.kind !== KINDS[step]) {
      script.push({ kind: KINDS[step], from: { start: i, end: i }, to: { start: j, end: j } });
    }
    const run = script[script.length - 1];
    if (step !== INSERT) run.from.start = --i;
    if (step !== DELETE) run.to.start = --j;
  }
  return script.reverse();
}

/**
 * For each pair of prefixes, the last step of its best script, which depends on whether a kept word follows.
 * Only the diagonals that a shortest script can touch are filled (Ukkonen 1985).
 */
function bestSteps(
  from: ArrayLike<number>,
  to: ArrayLike<number>,
): (i: number, j: number, beforeKeep: boolean) => number {
  const surplus = to.length - from.length;
  const slack = (editDistance(Array.from(from), Array.from(to)) - Math.abs(surplus)) >> 1;
  const [below, above] = [slack + Math.max(0, -surplus), slack + Math.max(0, surplus)];
  const width = Math.min(below + above, to.length) + 1;
  const cell = (i: number, j: number): number => i * width + j - Math.max(0, i - below);
  const steps = new Uint8Array((from.length + 1) * width);

  // The three aims are one cost: an edit outweighs all kept words, and a kept word outweighs all runs, at 1 each.
  const keep = -(from.length + 1);
  const edit = keep * keep;
  let [costs, lastCosts, costsBeforeKeep, lastCostsBeforeKeep] = [0, 1, 2, 3].map(() =>
    new Float64Array(to.length + 1).fill(Infinity),
  );
  for (let i = 0; i <= from.length; i++) {
    for (let j = Math.max(0, i - below), left = Infinity; j <= Math.min(to.length, i + above); j++) {
      const equal = i > 0 && j > 0 && from[i - 1] === to[j - 1];
      const kept = equal ? lastCostsBeforeKeep[j - 1] + keep : Infinity;
      const replaced = j > 0 && !equal ? lastCosts[j - 1] : Infinity;
      const least = Math.min(lastCosts[j], left, replaced);
      const step = least === lastCosts[j] ? DELETE : least === left ? INSERT : REPLACE;
      const edited = i + j > 0 ? least + edit : 0;
      left = costs[j] = Math.min(kept, edited);
      costsBeforeKeep[j] = Math.min(kept, edited + 1);
      steps[cell(i, j)] = (kept <= edited ? KEEP : step) | ((kept <= edited + 1 ? KEEP : step) << 2);
    }
    [costs, lastCosts, costsBeforeKeep, lastCostsBeforeKeep] = [lastCosts, costs, lastCostsBeforeKeep, costsBeforeKeep];
  }
  return (i, j, beforeKeep) => (steps[cell(i, j)] >> (beforeKeep ? 2 : 0)) & 3;
}
