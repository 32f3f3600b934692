import type { Link } from '../../../src-shared/suggestion.ts';
import { withRoom } from '../base/arrays.ts';
import { PairCounts } from '../base/pair-counts.ts';
import { type Both, both, SIDES, SOURCE, TARGET, type Wordbook, type Words } from './wordbook.ts';

/** What one pair of sentences teaches. Each of its stems and links is there once, however often it occurs. */
export interface Lesson {
  stems: Both<Set<number>>;
  /** Keys of `linkKey`. */
  links: Set<number>;
}

const KEY_BASE = 2 ** 26;

export function linkKey(source: number, target: number): number {
  return source * KEY_BASE + target;
}

export function linkedStems(key: number): Both<number> {
  return [Math.floor(key / KEY_BASE), key % KEY_BASE];
}

export function lessonOf(book: Wordbook, pair: Both<Words>, links: readonly Link[]): Lesson {
  const stems = both((side) => book.stemsOf(side, pair[side]));
  return {
    stems: both((side) => new Set(stems[side])),
    links: new Set(links.map(([source, target]) => linkKey(stems[SOURCE][source], stems[TARGET][target]))),
  };
}

/** In how many pairs of sentences each stem occurs, and each two stems are linked. */
export class Lexicon {
  readonly links = new PairCounts();
  /** By stem. The arrays may be shorter than the wordbook. */
  readonly occurrences: Both<Int32Array> = both(() => new Int32Array(0));

  /** A `weight` of -1 takes a lesson back. */
  learn({ stems, links }: Lesson, weight = 1): void {
    for (const side of SIDES) {
      for (const stem of stems[side]) {
        this.occurrences[side] = withRoom(this.occurrences[side], stem + 1);
        this.occurrences[side][stem] += weight;
      }
    }
    for (const key of links) this.links.add(...linkedStems(key), weight);
  }
}
