import type { Range } from '../../../../../src-shared/segment.ts';
import type { Input } from '../../../decoding/input.ts';
import { supportOf } from '../../../decoding/option.ts';
import { ORIENTATIONS, Projection } from '../../../models/phrases/projection.ts';
import type { Occurrence, Support } from '../../../models/phrases/support.ts';
import { type Pairing, size, widened } from '../adaptation.ts';
import type { CategoryMatch, Slot } from './matching.ts';

/** A match is also cut down to so many of the words beside its slots, since more examples agree on a short template. */
const MARGINS = [0, 1, 2];

/** One way in which examples translate a run of the input around its slots, as the most similar of them has it. */
export interface Template extends CategoryMatch {
  target: Range;
  support: Support;
}

/** A template whose occurrences are still being collected. */
interface Draft extends Omit<Template, 'support'> {
  support: { occurrences: Occurrence[]; targetPositions: number[]; orientations: number[]; rivals: Occurrence[] };
}

/** Pools matches, and their parts, by how they are translated. */
export class Templates {
  private readonly templates = new Map<string, Draft>();
  /** By run of the input. */
  private readonly rivals = new Map<number, Occurrence[]>();
  private readonly projection: Projection;

  constructor(private readonly input: Input) {
    this.projection = new Projection(input.models.links);
  }

  /** Adds every part of the match that holds a slot and something else. The most similar example should come first. */
  addParts(match: CategoryMatch): void {
    const { slots, index } = match;
    for (let first = 0; first < slots.length; first++) {
      const lefts = marginsWithin(slots[first].input.start - (slots[first - 1]?.input.end ?? match.input.start));
      for (let last = first; last < slots.length; last++) {
        const rights = marginsWithin((slots[last + 1]?.input.start ?? match.input.end) - slots[last].input.end);
        const core = (side: keyof Pairing): Range => ({ start: slots[first][side].start, end: slots[last][side].end });
        const [input, example, inner] = [core('input'), core('example'), slots.slice(first, last + 1)];
        for (const left of lefts) {
          for (const right of rights) {
            if (left + right + last - first === 0) continue;
            this.add({
              index,
              slots: inner,
              input: widened(input, left, right),
              example: widened(example, left, right),
            });
          }
        }
      }
    }
  }

  add(match: CategoryMatch): void {
    const { projection } = this;
    const { source, target } = this.input.models.base;
    const { index, example, input } = match;
    const length = target.lengthOf(index);
    const whole = size(example) === source.lengthOf(index);
    if (!projection.project(index, example.start, example.end, length)) return;
    const range = whole ? { start: 0, end: length } : { start: projection.start, end: projection.end };

    const run = input.start * (this.input.length + 1) + input.end;
    const rivals = this.rivals.get(run) ?? [];
    this.rivals.set(run, rivals);
    const occurrence = { example: index, position: source.starts[index] + example.start };
    if (rivals.some(({ position }) => position === occurrence.position)) return;
    rivals.push(occurrence);

    const key = `${run}${this.patternOf(index, range, match.slots)}`;
    let template = this.templates.get(key);
    if (!template) {
      const evidence = { occurrences: [], targetPositions: [], orientations: [0, 0, 0, 0, 0, 0] };
      template = { ...match, target: range, support: { ...evidence, rivals } };
      this.templates.set(key, template);
    }
    const { support } = template;
    support.occurrences.push(occurrence);
    support.targetPositions.push(target.starts[index] + range.start);
    support.orientations[projection.before]++;
    support.orientations[ORIENTATIONS + projection.after]++;
  }

  all(): Template[] {
    return Array.from(this.templates.values(), (template) => {
      const { length } = template.support.rivals;
      return { ...template, support: supportOf({ ...template.support, sampled: length, targetCount: length }) };
    });
  }

  private patternOf(index: number, { start, end }: Range, slots: readonly Slot[]): string {
    const { base, categories } = this.input.models;
    const places = slots.map(({ bracket }) => categories.members.targetRange(bracket));
    let pattern = '';
    for (let at = start; at < end; ) {
      const slot = places.findIndex((place) => place.start === at);
      if (slot < 0) pattern += ` ${base.target.words[base.target.starts[index] + at]}`;
      else pattern += ` ${slots[slot].input.start}-${slots[slot].input.end}:${slots[slot].category}`;
      at = slot < 0 ? at + 1 : places[slot].end;
    }
    return pattern;
  }
}

function marginsWithin(room: number): number[] {
  return [...MARGINS.filter((margin) => margin < room), room];
}
