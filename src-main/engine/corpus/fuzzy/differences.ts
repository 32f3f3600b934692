import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { type Token, withoutAccelerator } from '../../text/tokens.ts';

/** The ways in which two segments with the same words can differ. Each costs one point. */
type Difference = 'case' | 'punctuation' | 'placeables' | 'tags';

/** A segment cut into its counted tokens and the gaps around them. */
export interface Layout {
  tokens: readonly Token[];
  /** A gap, a token's text, a gap and so on, ending with a gap. */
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
  const firsts = new Map<number, number>();
  let piece = 0;
  return {
    tokens,
    pieces: starts.map((start, index) => text.slice(start, starts[index + 1]).normalize('NFC')),
    tags: tags.map(({ kind, id, at }, index) => {
      // A tag at either edge of a token stands in the gap there.
      while (piece % 2 === 0 ? starts[piece + 1] < at : starts[piece + 1] <= at) piece++;
      if (!firsts.has(id)) firsts.set(id, index);
      return { kind, partner: firsts.get(id) ?? index, piece, offset: at - starts[piece] };
    }),
  };
}

/** What sets apart two segments whose tokens have the same keys. */
export function differences(a: Layout, b: Layout): Set<Difference> {
  const found = new Set<Difference>();
  for (const [piece, ours] of a.pieces.entries()) {
    const theirs = b.pieces[piece];
    if (ours === theirs) continue;
    if (piece % 2 === 0) found.add('punctuation');
    else if (a.tokens[piece >> 1].kind !== 'word') found.add('placeables');
    else for (const [difference, aspect] of WORD_ASPECTS) if (aspect(ours) !== aspect(theirs)) found.add(difference);
  }
  if (!sameTags(a, b)) found.add('tags');
  return found;
}

/** All that a word's key leaves out: its case, its apostrophes and soft hyphens, and its accelerator mark. */
const WORD_ASPECTS: [Difference, (word: string) => string][] = [
  ['case', (word) => withoutAccelerator(word).replace(/['’\u00ad]/g, '')],
  ['punctuation', (word) => withoutAccelerator(word).toLowerCase()],
  ['placeables', (word) => word.replace(/['’\u00ad]/g, '').toLowerCase()],
];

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
