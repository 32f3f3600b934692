import fc from 'fast-check';
import { CLASSES, estimateDisplacements, SPAN } from '../../../../src-main/engine/alignment/ladder/displacements.ts';
import { estimateFertilities, FERTILITIES } from '../../../../src-main/engine/alignment/ladder/fertility.ts';
import type { ModelParameters } from '../../../../src-main/engine/alignment/ladder/model.ts';
import { createModel } from '../../../../src-main/engine/alignment/ladder/models.ts';
import { MAX_CELLS, Pair } from '../../../../src-main/engine/alignment/ladder/pair.ts';
import {
  lengthsKey,
  Positions,
  uniformPositions,
} from '../../../../src-main/engine/alignment/ladder/position-table.ts';
import { estimateT, uniformTTable } from '../../../../src-main/engine/alignment/ladder/t-table.ts';
import { type ModelName, parseSchedule } from '../../../../src-main/engine/alignment/schedule.ts';
import { seededRandom } from '../../../../src-main/engine/base/random.ts';

/** Both languages have the words 1 to 3, each in a class of its own. */
export const WORDS = [1, 2, 3];

/** Every table of every model, estimated from random counts. */
function randomParameters(): ModelParameters {
  const random = seededRandom(7);
  const counts = (length: number) => Float64Array.from({ length }, () => 0.5 + 40 * random() ** 2);
  const displacements = (contexts: number, least = -6) =>
    estimateDisplacements(
      counts(contexts * SPAN).map((count, index) => {
        const displacement = (index % SPAN) - (SPAN - 1) / 2;
        return displacement >= least && displacement <= 6 ? count : 0;
      }),
      least,
    );
  const lengths = new Int32Array(MAX_CELLS);
  for (const l of [1, 2, 3]) for (const m of [2, 3, 4]) lengths[lengthsKey(l, m)] = 100;
  const positions = (predicts: 'i' | 'j') => {
    const uniform = uniformPositions(predicts, lengths);
    return new Positions(uniform).estimate(counts(uniform.probabilities.length));
  };
  const t = uniformTTable(4, 4, (_, visit) => visit(Int32Array.from(WORDS)));
  estimateT(
    t,
    counts(t.words.length).map((count, slot) => (t.words[slot] ? count : 0)),
  );
  const classes = Uint8Array.of(0, ...WORDS);
  return {
    t,
    fertilities: estimateFertilities({ n: counts(4 * FERTILITIES), p: Float64Array.of(80, 20) }),
    a: positions('i'),
    jump: displacements(1),
    d: positions('j'),
    head: displacements(4 * CLASSES),
    nonHead: displacements(4, 1),
    vacantHead: displacements(4),
    vacantNonHead: displacements(4, 1),
    eClasses: classes,
    fClasses: classes,
  };
}

export const parameters = randomParameters();

/** A model on the random tables, and the way to load a pair into it. */
export function open(name: ModelName, pegging = false) {
  const pair = new Pair();
  const model = createModel(name, pair, parameters, { schedule: parseSchedule('1-2-3-4-5'), viterbi: false, pegging });
  return {
    pair,
    model,
    load: (e: number[], f: number[]) => pair.load(parameters.t, Int32Array.from(e), Int32Array.from(f)),
  };
}

export const sentence = (maxLength: number) =>
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength, size: 'max' });

/** Every list of `length` values. */
export function lists(values: number[], length: number): number[][] {
  return length === 0 ? [[]] : lists(values, length - 1).flatMap((list) => values.map((value) => [...list, value]));
}

export const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, k) => first + k);

export const alignments = (l: number, m: number) => lists(range(0, l), m).map((a) => Uint8Array.of(0, ...a));

export const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
export const product = (values: number[]) => values.reduce((sum, value) => sum * value, 1);
