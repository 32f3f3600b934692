import type { Range } from '../../../../src-shared/segment.ts';
import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import { type Input, NO_SOURCES } from '../../decoding/input.ts';
import type { Option, OptionKind } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { byEstimate } from '../../decoding/option-table.ts';
import { type TargetWord, targetWord } from '../../models/ngrams/target-model.ts';
import { Projection } from '../../models/phrases/projection.ts';
import type { Support } from '../../models/phrases/support.ts';

/** Input words and the example's source words that they stand for. */
export interface Pairing {
  input: Range;
  example: Range;
}

/**
 * A part of an example whose words are the input's, except in its holes. For *open the red door*, the example *open the
 * big door* is a frame with one hole.
 */
export interface Frame extends Pairing {
  kind: OptionKind;
  index: number;
  /** The example's target words that translate the part. */
  target: Range;
  /** In order. Either side of a hole may be empty. */
  holes: Pairing[];
  support: Support;
}

/** One way to fill a hole, which it may have widened. */
interface Patch extends Pairing {
  target: Range;
  fillers: readonly Option[];
}

/**
 * A hole may take in so many of the words to its left and right. An article can then be chosen again for a new noun.
 */
const WIDENINGS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 0],
  [0, 2],
];
const MOST_SHAPES = 3;
const MOST_OPTIONS = 6;

/** The best options that keep the frame's target and put translations of the input's words in its holes. */
export function adapt(frame: Frame, pool: OptionPool): Option[] {
  const choices = frame.holes.map((_, hole) => patchesFor(frame, hole, pool));
  const stuck = choices.findIndex((patches) => patches.length === 0);
  if (stuck >= 0) return frame.holes.length > 1 ? adapt({ ...frame, holes: merged(frame.holes, stuck) }, pool) : [];

  // Each hole's patches are tried in turn, with the best so far in the others.
  const options: Option[] = [];
  let chosen = choices.map(([first]) => first);
  let best = -Infinity;
  const attempt = (patches: Patch[]): void => {
    const option = patched(frame, patches, pool.input);
    if (!option || !pool.admit(option)) return;
    options.push(option);
    if (option.estimate <= best) return;
    best = option.estimate;
    chosen = patches;
  };
  attempt(chosen);
  for (const [hole, patches] of choices.entries())
    for (const patch of patches.slice(1)) attempt(chosen.with(hole, patch));
  return options.sort(byEstimate).slice(0, MOST_OPTIONS);
}

/**
 * The holes after one of them is merged with its nearer neighbour. The words between the two become part of the hole.
 */
function merged(holes: readonly Pairing[], hole: number): Pairing[] {
  const between = (left: number): number =>
    left < 0 || left + 1 >= holes.length ? Infinity : holes[left + 1].input.start - holes[left].input.end;
  const first = between(hole - 1) < between(hole) ? hole - 1 : hole;
  const [left, right] = [holes[first], holes[first + 1]];
  return holes.toSpliced(first, 2, {
    input: around(left.input, right.input),
    example: around(left.example, right.example),
  });
}

function patchesFor(frame: Frame, hole: number, pool: OptionPool): Patch[] {
  const { models } = pool.input;
  const projection = new Projection(models.links);
  const { input, example } = frame.holes[hole];
  const roomLeft = input.start - (frame.holes[hole - 1]?.input.end ?? frame.input.start);
  const roomRight = (frame.holes[hole + 1]?.input.start ?? frame.input.end) - input.end;
  const patches: Patch[] = [];
  let shapes = 0;
  for (const [left, right] of WIDENINGS) {
    if (left > roomLeft || right > roomRight || shapes === (pool.mendsSeams ? MOST_SHAPES : 1)) continue;
    const wide = { input: widened(input, left, right), example: widened(example, left, right) };
    if (size(wide.input) >= size(frame.input)) continue;
    const targets: Range[] = [];
    if (
      projection.project(frame.index, wide.example.start, wide.example.end, models.base.target.lengthOf(frame.index))
    ) {
      const { start, end, widestStart } = projection;
      targets.push({ start, end });
      if (Math.max(widestStart, frame.target.start) < start) targets.push({ start: start - 1, end });
    } else if (projection.firstLink === projection.endLink && size(wide.input) === 0)
      targets.push({ start: 0, end: 0 });
    if (targets.length > 0) shapes++;
    for (const target of targets) {
      for (const fillers of size(wide.input) === 0 ? [[]] : pool.fillersFor(wide.input))
        patches.push({ input: wide.input, example: wide.example, target, fillers });
    }
  }
  return patches;
}

/** The frame with the patches in place, or nothing if two of them collide. */
export function patched(frame: Frame, patches: readonly Patch[], input: Input): Option | undefined {
  if (patches.some((patch, at) => at > 0 && patch.input.start < patches[at - 1].input.end)) return undefined;
  const { base, links } = input.models;
  const sources = new Array<readonly number[]>(size(frame.target)).fill(NO_SOURCES);
  let [passed, shift] = [0, frame.input.start - frame.example.start];
  for (let at = links.starts[frame.index]; at < links.starts[frame.index + 1]; at++) {
    const offset = linkSource(links.links[at]);
    const place = linkTarget(links.links[at]) - frame.target.start;
    for (; passed < patches.length && patches[passed].example.end <= offset; passed++)
      shift = patches[passed].input.end - patches[passed].example.end;
    if (place >= 0 && place < sources.length) sources[place] = input.and(sources[place], offset + shift);
  }
  const words: TargetWord[] = [];
  const first = base.target.starts[frame.index];
  for (let offset = frame.target.start; offset < frame.target.end; offset++) {
    let patch: Patch | undefined;
    for (const each of patches) if (each.target.start <= offset && offset < each.target.end) patch ??= each;
    if (!patch) words.push(targetWord(base.target.words[first + offset], sources[offset - frame.target.start]));
    else if (offset === patch.target.start)
      for (const filler of patch.fillers) for (const word of filler.words) words.push(word);
  }
  const fillers: Option[] = [];
  for (const patch of patches) for (const filler of patch.fillers) fillers.push(filler);
  if (words.length === 0) return undefined;
  return input.frame(frame.kind, frame.input.start, frame.input.end, words, frame.support, fillers);
}

export function widened({ start, end }: Range, left: number, right: number): Range {
  return { start: start - left, end: end + right };
}

export function around(left: Range, right: Range): Range {
  return { start: left.start, end: right.end };
}

export function size({ start, end }: Range): number {
  return end - start;
}
