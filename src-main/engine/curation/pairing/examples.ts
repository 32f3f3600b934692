import type { Pair } from '../../../../src-shared/memory.ts';
import type { PairingRow } from '../../../../src-shared/pairing.ts';
import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { numbered } from '../../text/segmenting/numbering.ts';

/** The end of a Chinese or Japanese sentence, which no space follows. */
const WIDE_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303f\uff01-\uff65]$/u;

/** Sentences as one segment, with its tags numbered from 1. */
export function joined(sentences: readonly Segment[]): Segment {
  const whole = plainSegment('');
  for (const sentence of sentences) {
    if (whole.text && !WIDE_END.test(whole.text.slice(-2))) whole.text += ' ';
    const [offset, before] = [whole.text.length, whole.tags.length];
    for (const tag of numbered(sentence).tags) whole.tags.push({ ...tag, id: tag.id + before, at: tag.at + offset });
    whole.text += sentence.text;
  }
  return numbered(whole);
}

/**
 * The example that a row makes, with the sentences around it for its context. Two documents' tags are known to
 * correspond only if they come in the same order, and are otherwise dropped.
 */
export function exampleOf(rows: readonly PairingRow[], at: number): Pair {
  const sides = [joined(rows[at].source), joined(rows[at].target)];
  const [one, other] = sides.map(({ tags }) => tags.map(({ kind, id }) => kind + id).join());
  const [source, target] = one === other ? sides : sides.map(({ text }) => plainSegment(text));
  const neighbour = (step: number): string => {
    let row = at + step;
    while (rows[row]?.source.length === 0) row += step;
    return rows[row]?.source.at(step < 0 ? -1 : 0)?.text ?? '';
  };
  return { source, target, metadata: { contexts: [{ before: neighbour(-1), after: neighbour(1) }] } };
}
