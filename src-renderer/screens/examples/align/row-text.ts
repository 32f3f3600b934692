// A side of a row as its editor shows it: one sentence a line, with tags in their notation.
import type { PairingRow } from '../../../../src-shared/pairing.ts';
import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import type { Sides } from '../../../drafts/example.ts';
import { fromNotation, toNotation } from '../../../text/tag-notation.ts';

/** Each sentence numbers its tags by itself. Here the numbers run on, so that a marker names one tag of the side. */
function numberedThrough(sentences: Segment[]): Segment[] {
  let count = 0;
  return sentences.map(({ text, tags }) => {
    const ids = [...new Set(tags.map(({ id }) => id))];
    const first = count + 1;
    count += ids.length;
    return { text, tags: tags.map((tag) => ({ ...tag, id: first + ids.indexOf(tag.id) })) };
  });
}

function linesOf(sentences: Segment[]): string[] {
  return numberedThrough(sentences).map((sentence) => toNotation(sentence).replaceAll('\n', ' '));
}

export function textOf({ source, target }: PairingRow): Sides {
  return { source: linesOf(source).join('\n'), target: linesOf(target).join('\n') };
}

/** A pair of tags that a new line cuts is closed at the end of one sentence, and opened again in the next. */
function balanced(sentences: Segment[]): Segment[] {
  let carried: Tag[] = [];
  return sentences.map(({ text, tags: own }, at) => {
    const tags = [...carried.map((tag) => ({ ...tag, at: 0 })), ...own];
    const closing = (open: Tag, among: Tag[]): Tag | undefined =>
      among.find(({ kind, id }) => kind === 'close' && id === open.id);
    const later = sentences.slice(at + 1).flatMap((sentence) => sentence.tags);
    carried = tags.filter((tag) => tag.kind === 'open' && !closing(tag, tags) && closing(tag, later));
    const closed = carried.toReversed().flatMap((tag) => closing(tag, later) ?? []);
    return { text, tags: [...tags, ...closed.map((tag) => ({ ...tag, at: text.length }))] };
  });
}

/** The sentences of an edited side. One whose line is unchanged keeps the line breaks that it had. */
export function sentencesOf(text: string, old: Segment[]): Segment[] {
  const [lines, sentences] = [linesOf(old), numberedThrough(old)];
  const tags = sentences.flatMap((sentence) => sentence.tags);
  const typed = text.split('\n').filter((line) => line.trim());
  return balanced(typed.map((line) => sentences[lines.indexOf(line)] ?? fromNotation(line.trim(), tags)));
}
