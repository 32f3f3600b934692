import { UNSPACED } from '../../../../../src-shared/scripts.ts';
import type { Segment } from '../../../../../src-shared/segment.ts';
import { tagLabel } from '../../../../text/tag-notation.ts';

/** Nobody types a curly apostrophe or a no-break space to follow a completion. The length stays the same. */
function asTyped(text: string): string {
  return text.replace(/[’ʼ]/g, "'").replace(/[\u00a0\u202f]/g, ' ');
}

/** Whether what has been typed is the start of a whole translation, or all of it. */
export function follows(whole: Segment, typed: string): boolean {
  return asTyped(whole.text).startsWith(asTyped(typed));
}

/** What a whole translation adds to the start of it that has been typed, if anything. Tags already placed are left out. */
export function restOf(whole: Segment, typed: Segment): Segment | undefined {
  if (!follows(whole, typed.text)) return undefined;
  const { length } = typed.text;
  const placed = new Set(typed.tags.map(tagLabel));
  const tags = whole.tags.filter((tag) => tag.at >= length && !placed.has(tagLabel(tag)));
  if (whole.text.length === length && tags.length === 0) return undefined;
  return { text: whole.text.slice(length), tags: tags.map((tag) => ({ ...tag, at: tag.at - length })) };
}

const ANY_UNSPACED = new RegExp(UNSPACED, 'u');

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Cuts a completion after its first word. A tag on the cut stays with the word only if it closes it, or nothing follows. */
export function cutAfterWord({ text, tags }: Segment): [word: Segment, rest: Segment] {
  const [, space, run] = /^(\s*)(\S*)/.exec(text) as string[];
  const word = ANY_UNSPACED.test(run) ? (segmenter.segment(run).containing(0)?.segment ?? run) : run;
  const end = space.length + word.length;
  const later = tags.findIndex(({ at, kind }) => at > end || (at === end && kind !== 'close' && end < text.length));
  const cut = later < 0 ? tags.length : later;
  return [
    { text: text.slice(0, end), tags: tags.slice(0, cut) },
    { text: text.slice(end), tags: tags.slice(cut).map((tag) => ({ ...tag, at: tag.at - end })) },
  ];
}
