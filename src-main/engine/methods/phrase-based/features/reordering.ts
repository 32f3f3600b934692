import { positions } from '../../../base/arrays.ts';
import type { Feature } from '../../../decoding/feature.ts';
import { APART, MONOTONE, ORIENTATIONS, SWAP } from '../../../models/phrases/projection.ts';

/** Counts that are added to a pair's own, by orientation. */
const PRIOR = [1.2, 0.15, 0.15];
const PRIOR_TOTAL = 1.5;
/** The state keeps log probabilities in steps of this size, a byte each, so that like pieces still recombine. */
const STEP = -0.5;

const [LAST_END, LAST_ODDS] = [0, 1];

/** Most pairs have few occurrences, so the logarithms of small counts are worked out once. */
const SMALL = 512;
const LOGS = Float64Array.from(
  [...PRIOR, PRIOR_TOTAL].flatMap((prior) => positions(0, SMALL).map((count) => Math.log(count + prior))),
);

/** The log of a count with the prior of an orientation added, or with that of all of them. */
function logWithPrior(count: number, orientation: number): number {
  return count < SMALL ? LOGS[orientation * SMALL + count] : Math.log(count + (PRIOR[orientation] ?? PRIOR_TOTAL));
}

/** The distance jumped, and how usual each piece's orientation toward its neighbours is for it (Tillmann 2004). */
export const reordering: Feature = {
  names: [
    'distortion',
    'after monotone',
    'after swap',
    'after apart',
    'before monotone',
    'before swap',
    'before apart',
    'jumps',
    'jumped punctuation',
  ],
  stateSize: 2,
  prepare(input) {
    /** By option id: where its log probabilities toward what comes before lie, and its steps toward what comes after. */
    const firsts: number[] = [];
    const befores: number[] = [];
    const afters: number[] = [];
    const marksBefore = [0];
    for (const { kind, key } of input.tokens)
      marksBefore.push(marksBefore[marksBefore.length - 1] + (kind === 'punctuation' && key !== '‐' ? 1 : 0));
    return {
      estimate({ id, support: { occurrences, orientations } }, values) {
        const total = logWithPrior(occurrences.length, ORIENTATIONS);
        let [likeliest, fewestSteps] = [-Infinity, Infinity];
        firsts[id] = befores.length;
        afters[id] = 0;
        for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
          const before = logWithPrior(orientations[orientation], orientation) - total;
          const steps = Math.round(
            (logWithPrior(orientations[ORIENTATIONS + orientation], orientation) - total) / STEP,
          );
          befores.push(before);
          afters[id] |= steps << (8 * orientation);
          likeliest = Math.max(likeliest, before);
          fewestSteps = Math.min(fewestSteps, steps);
        }
        values[1] += likeliest;
        values[4] += fewestSteps * STEP;
      },
      start(state, position) {
        state[LAST_END] = position;
      },
      step({ id, start, end }, covered, state, values) {
        const lastEnd = state[LAST_END];
        const forward = start >= lastEnd;
        const before = forward ? (covered.has(start - 1) ? MONOTONE : APART) : covered.has(end) ? SWAP : APART;
        const after = forward ? (covered.has(lastEnd) ? APART : MONOTONE) : SWAP;
        values[0] += Math.abs(start - lastEnd);
        values[1 + before] += befores[firsts[id] + before];
        values[4 + after] += ((state[LAST_ODDS] >> (8 * after)) & 0xff) * STEP;
        if (start !== lastEnd) values[7] += 1;
        if (!forward) values[8] += marksBefore[lastEnd] - marksBefore[start];
        state[LAST_END] = end;
        state[LAST_ODDS] = afters[id];
      },
      finish(state, values) {
        values[0] += input.length - state[LAST_END];
        if (state[LAST_END] === input.length) values[4] += (state[LAST_ODDS] & 0xff) * STEP;
        else values[6] += ((state[LAST_ODDS] >> 16) & 0xff) * STEP;
      },
    };
  },
};
