import type { Range } from '../../../../src-shared/segment.ts';
import type { Input } from '../../decoding/input.ts';
import { supportOf } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { ORIENTATIONS, Projection } from '../../models/phrases/projection.ts';
import type { Occurrence } from '../../models/phrases/support.ts';
import { adapt, around, type Frame, type Pairing, size, widened } from './adaptation.ts';

/** In words, in the input and in the example alike. */
const LONGEST_GAP = 6;
/** Gapped fragments are looked for around the occurrences of fragments this rare. */
const RARE = 40;
const MOST_FRAMES = 2;

/** Where an example has two runs of the input's words with other words between them. */
interface Sighting extends Pairing {
  index: number;
  hole: Pairing;
}

/** The sightings of one gapped fragment that are translated alike. */
interface Reading {
  frame: Frame;
  occurrences: Occurrence[];
  targetPositions: number[];
  orientations: number[];
}

/**
 * Offers fragments with a gap of varying length, such as *gave … up*. Only those are kept whose two parts cannot be
 * translated one after the other around the gap, since contiguous fragments already give the rest.
 */
export function addGappedFragments(pool: OptionPool): void {
  const { input } = pool;
  const frames = [...sightingsByFragment(input).values()].flatMap((sightings) => framesOf(sightings, input));
  const promise = ({ index, support }: Frame): number =>
    (input.neighbourhood?.similarity(index) ?? 0) + 0.1 * Math.log(support.occurrences.length ** 2 / support.sampled);
  const chosen = frames.sort((a, b) => promise(b) - promise(a)).slice(0, MOST_FRAMES);
  // The shorter go first, so that they can fill the gaps of the longer.
  for (const frame of chosen.sort((a, b) => size(a.input) - size(b.input))) pool.table.add(adapt(frame, pool));
}

function sightingsByFragment(input: Input): Map<string, Sighting[]> {
  const { base } = input.models;
  const found = new Map<string, Sighting[]>();
  input.fragments.forEach((fragments, anchor) => {
    const rare = fragments.find(({ count }) => count <= RARE);
    for (const position of rare ? base.source.suffixes.sample(rare, RARE) : []) {
      const index = base.source.sentenceAt(position);
      if (!input.models.soundness.teaches(index)) continue;
      for (const sighting of sightingsIn(index, input, anchor, position - base.source.starts[index])) {
        const key = `${sighting.input.start} ${sighting.hole.input.start} ${sighting.hole.input.end} ${sighting.input.end}`;
        const group = found.get(key);
        if (!group) found.set(key, [sighting]);
        else if (!group.some((other) => other.index === index)) group.push(sighting);
      }
    }
  });
  return found;
}

/**
 * Finds the run of words around input position `anchor` that the example shares, and pairs it with each other shared
 * run a gap away. Each pair is given whole, and also cut down to one word on either side of the gap.
 */
function sightingsIn(index: number, { words, models }: Input, anchor: number, offset: number): Sighting[] {
  const example = models.base.source.sentence(index);
  const agree = (at: number, place: number): boolean =>
    at >= 0 && at < words.length && place >= 0 && place < example.length && words[at] === example[place];
  const runThrough = (at: number, place: number): Pairing => {
    let before = 0;
    let after = 1;
    while (agree(at - before - 1, place - before - 1)) before++;
    while (agree(at + after, place + after)) after++;
    return { input: { start: at - before, end: at + after }, example: { start: place - before, end: place + after } };
  };
  const sightings: Sighting[] = [];
  const pair = (left: Pairing, right: Pairing): void => {
    const hole = { input: between(left.input, right.input), example: between(left.example, right.example) };
    sightings.push({
      index,
      hole,
      input: around(left.input, right.input),
      example: around(left.example, right.example),
    });
    if (size(left.input) + size(right.input) > 2)
      sightings.push({ index, hole, input: widened(hole.input, 1, 1), example: widened(hole.example, 1, 1) });
  };
  const run = runThrough(anchor, offset);
  for (let gap = 1; gap <= LONGEST_GAP; gap++) {
    for (let exampleGap = 1; exampleGap <= LONGEST_GAP; exampleGap++) {
      const right = run.input.end + gap;
      const exampleRight = run.example.end + exampleGap;
      if (agree(right, exampleRight) && !agree(right - 1, exampleRight - 1)) pair(run, runThrough(right, exampleRight));
      const left = run.input.start - gap - 1;
      const exampleLeft = run.example.start - exampleGap - 1;
      if (agree(left, exampleLeft) && !agree(left + 1, exampleLeft + 1)) pair(runThrough(left, exampleLeft), run);
    }
  }
  return sightings;
}

/** One frame for each way in which the sightings are translated, made from the most similar of them. */
function framesOf(sightings: Sighting[], { models, neighbourhood }: Input): Frame[] {
  const { source, target } = models.base;
  const [whole, gap, part] = [0, 1, 2].map(() => new Projection(models.links));
  const readings = new Map<string, Reading>();
  const rivals: Occurrence[] = [];
  const similarity = ({ index }: Sighting): number => neighbourhood?.similarity(index) ?? 0;
  for (const { index, input, example, hole } of sightings.sort((a, b) => similarity(b) - similarity(a))) {
    const length = target.lengthOf(index);
    if (
      !gap.project(index, hole.example.start, hole.example.end, length) ||
      !whole.project(index, example.start, example.end, length)
    )
      continue;
    const occurrence = { example: index, position: source.starts[index] + example.start };
    rivals.push(occurrence);
    const leftFirst = part.project(index, example.start, hole.example.start, length) && part.end <= gap.start;
    if (leftFirst && part.project(index, hole.example.end, example.end, length) && part.start >= gap.end) continue;
    if (size(whole) === size(gap)) continue;

    const words = target.sentence(index);
    const key = `${words.subarray(whole.start, gap.start)}|${words.subarray(gap.end, whole.end)}`;
    let reading = readings.get(key);
    if (!reading) {
      const evidence = { occurrences: [], targetPositions: [], orientations: [0, 0, 0, 0, 0, 0] };
      const support = supportOf({ ...evidence, rivals, sampled: sightings.length, targetCount: sightings.length });
      reading = {
        ...evidence,
        frame: {
          kind: 'gapped',
          index,
          input,
          example,
          target: { start: whole.start, end: whole.end },
          holes: [hole],
          support,
        },
      };
      readings.set(key, reading);
    }
    reading.occurrences.push(occurrence);
    reading.targetPositions.push(target.starts[index] + whole.start);
    reading.orientations[whole.before]++;
    reading.orientations[ORIENTATIONS + whole.after]++;
  }
  return [...readings.values()].map(({ frame }) => frame);
}

function between(left: Range, right: Range): Range {
  return { start: left.end, end: right.start };
}
