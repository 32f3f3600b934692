import { replaced } from '../../../../src-shared/replacing.ts';
import type { PieceAlternative } from '../../../../src-shared/suggestion.ts';
import { trimRange } from '../../../text/runs.ts';
import type { Composed } from './offers.ts';

/** The translation with another text for one of its pieces. The user chose that, so it is no longer in doubt. */
export function swapped(composed: Composed, index: number, { text, origin, examples }: PieceAlternative): Composed {
  const old = composed.spans[index];
  const start = composed.spans.slice(0, index).reduce((sum, span) => sum + span.text.length, 0);
  const words = trimRange(composed.target.text, { start, end: start + old.text.length });
  // The space before the words is replaced apart, so that a tag between the two stays there.
  const space = text.length - text.trimStart().length;
  const target = replaced(composed.target, [
    { start, end: words.start, becomes: text.slice(0, space) },
    { start: words.start, end: start + old.text.length, becomes: text.slice(space) },
  ]);
  const growth = text.length - old.text.length;
  const spans = composed.spans.map((span, at) => {
    if (at < index) return span;
    const { start, end } = span.target;
    if (at > index) return { ...span, target: { start: start + growth, end: end + growth } };
    return { text, origin, examples, source: span.source, confidence: 1, target: { start, end: end + growth } };
  });
  return { ...composed, target, spans };
}
