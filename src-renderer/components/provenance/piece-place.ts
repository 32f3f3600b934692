import type { Span } from '../../../src-shared/suggestion.ts';

/** A piece of a translation, in a form that outlasts a change to the translation. */
export interface PiecePlace {
  index: number;
  sourceStart?: number;
}

/** Long enough for the pointer to cross other pieces on its way to the examples. */
export const DWELL_MS = 110;

/** Where a piece is among the spans. If an edit has cut them anew, it is the piece for the same source words. */
export function findPiece(spans: Span[], piece: PiecePlace | undefined): number {
  if (!piece) return -1;
  const { index, sourceStart } = piece;
  if (spans[index] && spans[index].source[0]?.start === sourceStart) return index;
  return spans.findIndex(({ source }) =>
    source.some(({ start, end }) => sourceStart !== undefined && start <= sourceStart && sourceStart < end),
  );
}
