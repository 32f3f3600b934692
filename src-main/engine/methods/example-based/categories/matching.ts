import type { Range } from '../../../../../src-shared/segment.ts';
import type { Input } from '../../../decoding/input.ts';
import { offsetOf, START, STOP } from '../../../models/categories/brackets.ts';
import type { Pairing } from '../adaptation.ts';
import type { Chart } from './chart.ts';

/** Matches are grown from the occurrences of the input's fragments of up to so many words. */
const LONGEST_ANCHOR = 3;
/** How many occurrences of each are tried, for familiar words and for scarce ones. */
const [LEAST_SAMPLE, MOST_SAMPLE] = [10, 40];
const MOST_SLOTS = 3;

/** A place where the input has one member of a category and the example has another. */
export interface Slot extends Pairing {
  bracket: number;
  category: number;
}

/** A run of the input that an example matches word for word, but for its slots. */
export interface CategoryMatch extends Pairing {
  index: number;
  /** In order, and never none. */
  slots: Slot[];
}

/** How far a match reaches in one direction. */
interface Reach {
  at: number;
  place: number;
  slots: Slot[];
  sharedWords: number;
}

/** The longest matches around a sample of the places where the examples have the input's words. */
export function categoryMatches(input: Input, chart: Chart): CategoryMatch[] {
  const sample = Math.round(LEAST_SAMPLE + input.familiarity.scarcity * (MOST_SAMPLE - LEAST_SAMPLE));
  const { source } = input.models.base;
  const matches = new Map<number, CategoryMatch>();
  const tried = new Set<number>();
  input.fragments.forEach((fragments, anchor) => {
    for (const fragment of fragments.slice(0, LONGEST_ANCHOR)) {
      if (chart.ending[anchor].length + chart.starting[anchor + fragment.length].length === 0) continue;
      for (const position of source.suffixes.sample(fragment, sample)) {
        const index = source.sentenceAt(position);
        const key = position * input.length + anchor;
        if (tried.has(key) || !input.models.soundness.teaches(index)) continue;
        tried.add(key);
        const match = new Matcher(input, chart, index).around(anchor, position - source.starts[index]);
        if (match) matches.set((source.starts[index] + match.example.start) * input.length + match.input.start, match);
      }
    }
  });
  return [...matches.values()];
}

class Matcher {
  private readonly first: number;
  private readonly brackets: Range;

  constructor(
    private readonly input: Input,
    private readonly chart: Chart,
    private readonly index: number,
  ) {
    this.first = input.models.base.source.starts[index];
    this.brackets = input.models.categories.members.bracketsIn(index);
  }

  around(at: number, place: number): CategoryMatch | undefined {
    const right = this.reach(at, place, 1, MOST_SLOTS - 1);
    const left = this.reach(at, place, -1, Math.min(MOST_SLOTS - 1, MOST_SLOTS - right.slots.length));
    if (left.slots.length + right.slots.length === 0) return undefined;
    return {
      index: this.index,
      input: { start: left.at, end: right.at },
      example: { start: left.place, end: right.place },
      slots: [...left.slots.reverse(), ...right.slots],
    };
  }

  /** Extends a match in one direction. It takes the extension with the most words in common, and then the longest. */
  private reach(from: number, offset: number, step: 1 | -1, spare: number): Reach {
    const { words, models } = this.input;
    const stored = models.base.source.words;
    const { members, membership } = models.categories;
    const { brackets } = members.data;
    const look = step > 0 ? 0 : -1;
    let [at, place] = [from, offset];
    while (at + look >= 0 && at + look < words.length && words[at + look] === stored[this.first + place + look]) {
      at += step;
      place += step;
    }
    const shared = Math.abs(at - from);
    let best: Reach = { at, place, slots: [], sharedWords: shared };
    const constituents = step > 0 ? this.chart.starting[at] : this.chart.ending[at];
    if (spare === 0 || constituents.length === 0) return best;
    for (let bracket = this.brackets.start; bracket < this.brackets.end; bracket++) {
      if (offsetOf(brackets, bracket, step > 0 ? START : STOP) !== place) continue;
      const category = membership.categoryOf(members.memberOf(bracket));
      for (const constituent of constituents) {
        if (constituent.category !== category) continue;
        const slot = { input: constituent, example: members.sourceRange(bracket), bracket, category };
        const edge = step > 0 ? 'end' : 'start';
        const rest = this.reach(constituent[edge], slot.example[edge], step, spare - 1);
        const gain = shared + rest.sharedWords - best.sharedWords || step * (rest.at - best.at);
        if (gain > 0) best = { ...rest, slots: [slot, ...rest.slots], sharedWords: shared + rest.sharedWords };
      }
    }
    return best;
  }
}
