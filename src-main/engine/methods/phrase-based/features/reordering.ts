import type { Feature } from '../../../decoding/feature.ts';
import type { Option } from '../../../decoding/option.ts';
import { APART, MONOTONE, ORIENTATIONS, SWAP } from '../../../models/phrases/projection.ts';

/** Counts that are added to a pair's own, by orientation. */
const PRIOR = [1.2, 0.15, 0.15];
const PRIOR_TOTAL = 1.5;
/** The state keeps log probabilities in steps of this size, a byte each, so that like pieces still recombine. */
const STEP = -0.5;

const [LAST_END, LAST_ODDS] = [0, 1];

function logProbability({ support }: Option, side: number, orientation: number): number {
  return Math.log(
    (support.orientations[side + orientation] + PRIOR[orientation]) / (support.occurrences.length + PRIOR_TOTAL),
  );
}

function stepsAfter(option: Option, orientation: number): number {
  return Math.round(logProbability(option, ORIENTATIONS, orientation) / STEP);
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
    const known: { before: number[]; after: number }[] = [];
    const marksBefore = [0];
    for (const { kind, key } of input.tokens)
      marksBefore.push(marksBefore[marksBefore.length - 1] + (kind === 'punctuation' && key !== '‐' ? 1 : 0));
    return {
      estimate(option, values) {
        const before = [
          logProbability(option, 0, MONOTONE),
          logProbability(option, 0, SWAP),
          logProbability(option, 0, APART),
        ];
        const [monotone, swap, apart] = [
          stepsAfter(option, MONOTONE),
          stepsAfter(option, SWAP),
          stepsAfter(option, APART),
        ];
        known[option.id] = { before, after: monotone | (swap << 8) | (apart << 16) };
        values[1] += Math.max(before[MONOTONE], before[SWAP], before[APART]);
        values[4] += Math.min(monotone, swap, apart) * STEP;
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
        values[1 + before] += known[id].before[before];
        values[4 + after] += ((state[LAST_ODDS] >> (8 * after)) & 0xff) * STEP;
        if (start !== lastEnd) values[7] += 1;
        if (!forward) values[8] += marksBefore[lastEnd] - marksBefore[start];
        state[LAST_END] = end;
        state[LAST_ODDS] = known[id].after;
      },
      finish(state, values) {
        values[0] += input.length - state[LAST_END];
        if (state[LAST_END] === input.length) values[4] += (state[LAST_ODDS] & 0xff) * STEP;
        else values[6] += ((state[LAST_ODDS] >> 16) & 0xff) * STEP;
      },
    };
  },
};
