import { asCapitalsShow, lowerCase } from '../../../../src-shared/casing.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { type Token, withoutAccelerator } from '../../text/tokens.ts';
import { inOrdinaryWidth } from '../../text/width.ts';

/** All that can set apart two segments with the same words. */
export interface Layout {
  /** The segment's case and width, its punctuation and spacing, and its placeables' values, each as one string. */
  aspects: string[];
  /** A gap, a counted token's text, a gap and so on, ending with a gap. */
  pieces: string[];
  tags: PlacedTag[];
}

interface PlacedTag {
  kind: Tag['kind'];
  /** Where the first tag with the same id stands in the list: ids and codes differ from format to format. */
  partner: number;
  piece: number;
  offset: number;
}

/** `tokens` are the segment's words and placeables. */
export function layoutOf({ text, tags }: Segment, tokens: readonly Token[]): Layout {
  const starts = [0];
  for (const token of tokens) starts.push(token.start, token.start + token.text.length);
  const pieces = starts.map((start, index) => text.slice(start, starts[index + 1]).normalize('NFC'));
  return { aspects: aspectsOf(pieces, tokens), pieces, tags: placeTags(tags, starts) };
}

/** In how many of four ways two segments with the same words differ: case, punctuation, placeable values and tags. */
export function countDifferences(a: Layout, b: Layout): number {
  return a.aspects.filter((aspect, index) => aspect !== b.aspects[index]).length + Number(!sameTags(a, b));
}

/** Within a word, apostrophes and soft hyphens are punctuation, and an accelerator mark is a placeable. */
function aspectsOf(pieces: string[], tokens: readonly Token[]): string[] {
  const isWord = (piece: number): boolean => piece % 2 === 1 && tokens[piece >> 1].kind === 'word';
  const words = pieces.filter((_, piece) => isWord(piece)).join(' ');
  const gaps = pieces.filter((_, piece) => piece % 2 === 0);
  const values = pieces.filter((_, piece) => piece % 2 === 1 && !isWord(piece));
  const letters = words.replace(/['’\u00ad]/g, '');
  const caseless = (text: string): string => asCapitalsShow(lowerCase(inOrdinaryWidth(text)));
  return [
    withoutAccelerator(letters),
    JSON.stringify([caseless(withoutAccelerator(words)), gaps]),
    JSON.stringify([caseless(letters), values]),
  ];
}

function placeTags(tags: Tag[], starts: number[]): PlacedTag[] {
  const firsts = new Map<number, number>();
  let piece = 0;
  return tags.map(({ kind, id, at }, index) => {
    // A tag at either edge of a token stands in the gap there.
    while (piece % 2 === 0 ? starts[piece + 1] < at : starts[piece + 1] <= at) piece++;
    if (!firsts.has(id)) firsts.set(id, index);
    return { kind, partner: firsts.get(id) ?? index, piece, offset: at - starts[piece] };
  });
}

function sameTags(a: Layout, b: Layout): boolean {
  return (
    a.tags.length === b.tags.length &&
    a.tags.every(({ kind, partner, piece, offset }, index) => {
      const other = b.tags[index];
      // Offsets cannot be compared in pieces that differ, and those have cost their point already.
      const samePlace = piece === other.piece && (offset === other.offset || a.pieces[piece] !== b.pieces[piece]);
      return kind === other.kind && partner === other.partner && samePlace;
    })
  );
}
