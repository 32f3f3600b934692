import { decapitalise } from '../../../../src-shared/casing.ts';
import type { LanguageSide } from '../../../../src-shared/models.ts';
import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import type { Side } from '../../corpus/side.ts';
import { withoutAccelerator } from '../../text/tokens.ts';

/** Unlinked words between linked ones are taken in, up to this many in a row. */
const LONGEST_FILLED_GAP = 2;

/** The offsets on the other side of an example that translate the tokens at `own`, in rising order. */
export function renderingOf(links: Uint32Array, side: LanguageSide, own: number[]): number[] {
  const [ownEnd, otherEnd] = side === 'source' ? [linkSource, linkTarget] : [linkTarget, linkSource];
  const linked: number[] = [];
  for (const link of links) {
    if (own.includes(ownEnd(link)) && !linked.includes(otherEnd(link))) linked.push(otherEnd(link));
  }
  const offsets: number[] = [];
  for (const offset of linked.sort((a, b) => a - b)) {
    const next = (offsets.at(-1) ?? offset) + 1;
    const isTaken = (link: number): boolean => otherEnd(link) >= next && otherEnd(link) < offset;
    if (next < offset && offset - next <= LONGEST_FILLED_GAP && !links.some(isTaken)) {
      for (let at = next; at < offset; at++) offsets.push(at);
    }
    offsets.push(offset);
  }
  return offsets;
}

/** Counts the ways in which one phrase is written. */
export class Spellings {
  count = 0;
  private readonly votes = new Map<string, number>();

  /**
   * A spelling counts for almost nothing at the start of an example, and for less if it has capitals, as in a title.
   */
  add(side: Side, example: number, offsets: number[]): void {
    const text = writtenAt(side, example, offsets);
    const [first, ...rest] = text.split(' ');
    const [spelling, weight] = offsets[0] === 0 ? [[decapitalise(first), ...rest].join(' '), 0.001] : [text, 1];
    this.votes.set(spelling, (this.votes.get(spelling) ?? 0) + weight * (text === text.toLowerCase() ? 3 : 1));
    this.count++;
  }

  get usual(): string {
    return [...this.votes].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
  }
}

/** Tokens as they were written, but for accelerator marks. A gap is " … ". */
export function writtenAt(side: Side, example: number, offsets: number[]): string {
  let text = '';
  offsets.forEach((offset, rank) => {
    const place = side.starts[example] + offset;
    if (rank > 0) text += offset > offsets[rank - 1] + 1 ? ' … ' : side.spaceAt(place) && ' ';
    text += side.kinds[side.words[place]] === 'word' ? withoutAccelerator(side.formAt(place)) : side.formAt(place);
  });
  return text;
}
