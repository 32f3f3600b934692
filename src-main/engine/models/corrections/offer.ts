import { plainSegment, type Range } from '../../../../src-shared/segment.ts';
import { type Change, changesBetween } from '../../alignment/edited-links.ts';
import { tokenise } from '../../text/tokens.ts';
import type { Usage } from './usage.ts';

/** In tokens, on either side. It leaves room for an article that changes with its noun. */
const LONGEST_SWAP = 5;
/** Beside its first swap, a confirmation may have one more for each so many tokens, and still count as the offer. */
const TOKENS_PER_SWAP = 10;

/** What was suggested for a sentence, held against the target that the user then confirmed. */
export class Offer {
  /** Token keys, and their ids, which are negative for words that no example has. */
  readonly keys: string[];
  readonly words: number[];
  /** The few runs in which words of content gave way to others. None if the user worded the sentence otherwise. */
  private readonly swaps: Change[];
  private readonly changes: Change[];

  constructor(
    private readonly usage: Usage,
    text: string,
    private readonly target: Int32Array,
  ) {
    const { vocabulary } = usage.base.target;
    this.keys = tokenise(plainSegment(text)).map(({ key }) => key);
    this.words = this.keys.map((key) => vocabulary.find(key));
    const changes = changesBetween(
      this.keys,
      Array.from(target, (word) => vocabulary.words[word]),
    );
    this.changes = changes;
    const size = ({ start, end }: Range): number => end - start;
    const contentIn = (words: ArrayLike<number>, { start, end }: Range): number[] =>
      Array.from(words)
        .slice(start, end)
        .filter((word) => word < 0 || usage.isContent('target', word));
    const weighty = changes.filter(({ from, to }) => {
      const [gone, brought] = [contentIn(this.words, from), contentIn(target, to)];
      return gone.length !== brought.length || !usage.standsAt('target', brought, gone, 0);
    });
    const isClose =
      weighty.length <= 1 + target.length / TOKENS_PER_SWAP &&
      weighty.every(({ from, to }) => Math.max(size(from), size(to)) <= LONGEST_SWAP);
    this.swaps = isClose ? weighty.filter(({ from, to }) => size(from) > 0 && size(to) > 0) : [];
  }

  get hasSwaps(): boolean {
    return this.swaps.length > 0;
  }

  /** The words that the user put in the place of just this translation, without function words at their edges. */
  swapOf(translation: readonly number[]): Range | undefined {
    const { usage, target } = this;
    const trimmed = (words: ArrayLike<number>, range: Range): Range => {
      let { start, end } = range;
      const isFunction = (at: number): boolean => words[at] >= 0 && !usage.isContent('target', words[at]);
      while (start < end && isFunction(start)) start++;
      while (start < end && isFunction(end - 1)) end--;
      return { start, end };
    };
    const swap = this.swaps.find(({ from }) => {
      const { start, end } = trimmed(this.words, from);
      return end - start === translation.length && usage.standsAt('target', translation, this.words, start);
    });
    const place = swap && trimmed(target, swap.to);
    return place && place.end > place.start ? place : undefined;
  }

  /** Whether a translation in the offer gave way to a run of the target that has this place. */
  gaveWayAt(translation: readonly number[], place: Range): boolean {
    return this.changes.some(
      ({ from, to }) =>
        to.start <= place.start &&
        place.start < to.end &&
        this.usage.holds('target', this.words.slice(from.start, from.end), translation),
    );
  }

  /** On how many sides, from 0 to 2, this place in the target has the neighbour that a translation has in the offer. */
  likeSides(translation: readonly number[], { start, end }: Range): number {
    const { usage, words, target } = this;
    const areAlike = (own?: number, other?: number): number =>
      Number(own === undefined || other === undefined ? own === other : usage.standsAt('target', [own], [other], 0));
    const sides = words.map((_, at) =>
      usage.standsAt('target', translation, words, at)
        ? areAlike(target[start - 1], words[at - 1]) + areAlike(target[end], words[at + translation.length])
        : 0,
    );
    return Math.max(0, ...sides);
  }
}
