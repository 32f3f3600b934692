import type { Range, Segment, Tag } from '../../src-shared/segment.ts';

export type Marks<Kind extends string> = Partial<Record<Kind, Range[]>>;

/** A stretch of text that looks the same throughout, with the tags that stand before it. */
export interface Run<Kind> {
  start: number;
  tags: Tag[];
  text: string;
  kinds: Kind[];
}

/**
 * Cuts a part of a segment at its tags and at the edges of its marks. Parts that tile the segment show each tag once:
 * a tag on a boundary goes to the part after it, and one at the very end to the last part.
 */
export function splitRuns<Kind extends string>(
  { text, tags }: Segment,
  marks: Marks<Kind>,
  { start, end }: Range = { start: 0, end: text.length },
): Run<Kind>[] {
  const layers = Object.entries(marks) as [Kind, Range[] | undefined][];
  const edges = layers.flatMap(([, ranges = []]) => ranges.flatMap((range) => [range.start, range.end]));
  const cuts = [...new Set([start, ...edges, ...tags.map((tag) => tag.at)])]
    .filter((at) => at >= start && (at < end || (at === end && end === text.length)))
    .sort((a, b) => a - b);
  return cuts
    .map((at, i) => ({
      start: at,
      tags: tags.filter((tag) => tag.at === at),
      text: text.slice(at, cuts[i + 1] ?? end),
      kinds: layers.filter(([, ranges]) => ranges?.some((r) => r.start <= at && at < r.end)).map(([kind]) => kind),
    }))
    .filter((run) => run.text !== '' || run.tags.length > 0);
}

/** Joins ranges that only spaces keep apart, so that a phrase is marked in one stroke. */
export function joinRanges(text: string, ranges: Range[]): Range[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && text.slice(last.end, start).trim() === '') last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** The range without the spaces at its ends. */
export function trimRange(text: string, { start, end }: Range): Range {
  const part = text.slice(start, end);
  const first = end - part.trimStart().length;
  return { start: first, end: first + part.trim().length };
}
