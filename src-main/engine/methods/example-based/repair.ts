import { editScript } from '../../corpus/fuzzy/edit-script.ts';
import type { Input } from '../../decoding/input.ts';
import { supportOf } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { adapt, type Frame, type Pairing, size } from './adaptation.ts';

const MOST_MATCHES = 2;
const LEAST_SIMILARITY = 0.3;
const MOST_HOLES = 5;

/** Fuzzy-match repair: offers the nearest examples' whole translations, with only what differs replaced. */
export function addRepairs(pool: OptionPool): void {
  for (const { example, similarity } of pool.input.neighbourhood?.neighbours.slice(0, MOST_MATCHES) ?? []) {
    const frame = similarity >= LEAST_SIMILARITY && frameOf(example, pool.input);
    if (frame) pool.table.add(adapt(frame, pool));
  }
}

/** The pool in which the search has no choice but to repair this example. Undefined if that cannot be repaired. */
export function imposingRepair(pool: OptionPool, example: number): OptionPool | undefined {
  const frame = frameOf(example, pool.input);
  const options = frame ? adapt(frame, pool) : [];
  return options.length > 0 ? pool.imposing(options) : undefined;
}

function frameOf(index: number, input: Input): Frame | undefined {
  const { source, target } = input.models.base;
  const holes: Pairing[] = [];
  let afterKept = true;
  for (const { kind, from, to } of editScript(source.sentence(index), input.words)) {
    if (kind !== 'keep' && afterKept) holes.push({ example: from, input: to });
    else if (kind !== 'keep') {
      holes[holes.length - 1].example.end = from.end;
      holes[holes.length - 1].input.end = to.end;
    }
    afterKept = kind === 'keep';
  }

  // Words that the input adds at either end need no place in the frame.
  const covered = { start: 0, end: input.length };
  if (holes[0]?.example.end === 0) covered.start = holes.splice(0, 1)[0].input.end;
  if (holes.at(-1)?.example.start === source.lengthOf(index)) covered.end = holes.splice(-1)[0].input.start;
  const kept = holes.reduce((count, hole) => count - size(hole.input), size(covered));
  if (holes.length > MOST_HOLES || kept < 2) return undefined;

  const occurrences = [{ example: index, position: source.starts[index] }];
  const support = supportOf({
    occurrences,
    rivals: occurrences,
    targetPositions: [target.starts[index]],
    sampled: 1,
    targetCount: 1,
    orientations: [1, 0, 0, 1, 0, 0],
  });
  return {
    kind: 'repair',
    index,
    input: covered,
    example: { start: 0, end: source.lengthOf(index) },
    target: { start: 0, end: target.lengthOf(index) },
    holes,
    support,
  };
}
