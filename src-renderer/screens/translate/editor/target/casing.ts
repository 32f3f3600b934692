import type { Range, Segment } from '../../../../../src-shared/segment.ts';

/** Placeholders, paths and addresses, whose case is part of their meaning. */
const CODE = /[%${}\\_<>@/&]/;

type Casing = (text: string, startsWord: boolean, language: string) => string;

const lower: Casing = (text, _, language) => text.toLocaleLowerCase(language);
const upper: Casing = (text, _, language) => text.toLocaleUpperCase(language);
const capitalised: Casing = (text, startsWord, language) =>
  lower(text, startsWord, language).replace(/\p{L}/u, (first) => (startsWord ? upper(first, true, language) : first));

/** The word that the caret touches. */
function wordAt(text: string, caret: number, language: string): Range {
  const words = new Intl.Segmenter(language, { granularity: 'word' }).segment(text);
  const word = [caret, caret - 1].map((at) => words.containing(at)).find((found) => found?.isWordLike);
  return word ? { start: word.index, end: word.index + word.segment.length } : { start: caret, end: caret };
}

function recased({ text, tags }: Segment, { start, end }: Range, casing: Casing, language: string): Recased {
  const places = [...new Set(tags.map(({ at }) => at))];
  const moved = new Map<number, number>();
  let result = '';
  let next = 0;
  for (const { 0: run, index } of text.matchAll(/\S+|\s+/g)) {
    // A letter can become two, so the text is changed in pieces that end wherever a tag or the range does.
    const cuts = [start, end].filter((at) => at > index && at < index + run.length);
    while (places[next] < index + run.length) cuts.push(places[next++]);
    const starts = [...new Set([index, ...cuts])].sort((a, b) => a - b);
    for (const [order, at] of starts.entries()) {
      const piece = text.slice(at, starts[order + 1] ?? index + run.length);
      const startsWord = !/\p{L}/u.test(text.slice(Math.max(index, start), at));
      moved.set(at, result.length);
      result += at >= start && at < end && !CODE.test(run) ? casing(piece, startsWord, language) : piece;
    }
  }
  const place = (at: number): number => moved.get(at) ?? result.length;
  return {
    segment: { text: result, tags: tags.map((tag) => ({ ...tag, at: place(tag.at) })) },
    range: { start: place(start), end: place(end) },
  };
}

export interface Recased {
  segment: Segment;
  /** Where the changed text lies in it. */
  range: Range;
}

/** Takes the selection, or else the word at the caret, from lower case to Capitalised to UPPER CASE, and round again. */
export function withNextCase(segment: Segment, selection: Range, language: string): Recased | undefined {
  const range = selection.start < selection.end ? selection : wordAt(segment.text, selection.start, language);
  const all = [lower, capitalised, upper].map((casing) => recased(segment, range, casing, language));
  const now = all.findLastIndex((each) => each.segment.text === segment.text);
  // Mixed case goes to upper case first.
  const next = all[now < 0 ? 2 : (now + 1) % all.length];
  return next.segment.text === segment.text ? undefined : next;
}
