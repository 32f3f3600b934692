import type { ExampleBase } from '../../corpus/example-base.ts';
import { fairSample } from '../../corpus/occurrences.ts';
import { END } from '../../corpus/sentences.ts';
import type { Occurrences } from '../../corpus/suffix-array.ts';
import { LONGEST_SPAN } from './rule.ts';

/** How many occurrences of a pattern's rarest run are looked around. */
const SCANNED = 300;
/** How many of the matches found there are kept. */
const KEPT = 40;

/** An unbroken run of a pattern's words. */
export class Run {
  private sampled?: { positions: number[]; scale: number };

  constructor(
    readonly words: Int32Array,
    readonly fragment: Occurrences,
  ) {}

  /** Positions in live examples, and how many each stands for. */
  sample(base: ExampleBase): { positions: number[]; scale: number } {
    if (!this.sampled) {
      const { all, live } = fairSample(base, this.fragment, SCANNED);
      this.sampled = { positions: live, scale: this.fragment.count / all.length };
    }
    return this.sampled;
  }
}

/** A sample of the places where the examples have a pattern. */
export interface Matches {
  /** For each place, the position of each run among all source words. */
  places: number[][];
  /** How many places each of them stands for. */
  scale: number;
}

/**
 * Finds where live examples have the runs in order, with words between them, within `LONGEST_SPAN`. Rather than
 * intersect the runs' occurrences, it looks around a sample of the rarest run's, so that common words cost no more than rare.
 */
export function findMatches(base: ExampleBase, runs: readonly Run[]): Matches {
  const text = base.source.words;
  const last = runs.length - 1;
  const anchor = runs.reduce((rarest, run, at) => (run.fragment.count < runs[rarest].fragment.count ? at : rarest), 0);
  const { positions, scale } = runs[anchor].sample(base);
  if (last === 0) return { places: thinned(positions).map((position) => [position]), scale: scale * share(positions) };

  const places: number[][] = [];
  const place = runs.map(() => 0);
  const placeRightOf = (run: number): void => {
    if (run === last) {
      placeLeftOf(anchor, place[last] + runs[last].words.length - LONGEST_SPAN);
      return;
    }
    const { words } = runs[run + 1];
    const limit = place[anchor] + LONGEST_SPAN - words.length;
    for (let at = place[run] + runs[run].words.length + 1; at <= limit && text[at - 1] !== END; at++) {
      if (!standsAt(words, text, at)) continue;
      place[run + 1] = at;
      placeRightOf(run + 1);
    }
  };
  const placeLeftOf = (run: number, limit: number): void => {
    if (run === 0) {
      places.push(place.slice());
      return;
    }
    const { words } = runs[run - 1];
    const first = Math.max(limit, 0) + words.length;
    for (let end = place[run] - 1; end >= first && text[end] !== END; end--) {
      if (!standsAt(words, text, end - words.length)) continue;
      place[run - 1] = end - words.length;
      placeLeftOf(run - 1, limit);
    }
  };
  for (const position of positions) {
    place[anchor] = position;
    placeRightOf(anchor);
  }
  return { places: thinned(places), scale: scale * share(places) };
}

function standsAt(words: Int32Array, text: Int32Array, at: number): boolean {
  for (let offset = 0; offset < words.length; offset++) if (text[at + offset] !== words[offset]) return false;
  return true;
}

/** Up to `KEPT` items by even strides that end on the last, since examples added since training come last. */
function thinned<Item>(items: Item[]): Item[] {
  if (items.length <= KEPT) return items;
  return Array.from({ length: KEPT }, (_, step) => items[Math.ceil(((step + 1) * items.length) / KEPT) - 1]);
}

/** How many items each of the thinned ones stands for. */
function share({ length }: readonly unknown[]): number {
  return Math.max(length / KEPT, 1);
}
