import type { Range, Segment, Tag } from '../../../../src-shared/segment.ts';

/** A stretch of a unit that is translated as one segment. All its tags have the unit's ids. */
export interface Piece extends Range {
  source: Segment;
  /** The opening and the closing tags that only wrap it, which the translator does not see. */
  opening: Tag[];
  closing: Tag[];
}

/** A unit taken apart. A pair of tags that spans a cut is closed before it and opened again after it. */
export interface CutUnit {
  pieces: Piece[];
  /** What lies before each piece, and after the last. */
  gaps: Segment[];
}

/** For each tag, the place in the list of the one that it forms a properly nested pair with, or -1. */
export function partnersOf(tags: readonly Tag[]): number[] {
  const partners = tags.map(() => -1);
  const open: number[] = [];
  tags.forEach(({ kind, id }, tag) => {
    if (kind === 'open') open.push(tag);
    const depth = kind === 'close' ? open.findLastIndex((other) => tags[other].id === id) : -1;
    if (depth < 0) return;
    const [partner] = open.splice(depth);
    partners[tag] = partner;
    partners[partner] = tag;
  });
  return partners;
}

/** A unit that its file has fixed: one piece, with nothing hidden. */
export function uncut(source: Segment): CutUnit {
  const piece = { start: 0, end: source.text.length, source, opening: [], closing: [] };
  return { pieces: [piece], gaps: [0, 1].map(() => ({ text: '', tags: [] })) };
}

/** Stretches ranges over the standalone tags beside them, since such a tag may stand for a word. */
export function reachingTags({ tags }: Segment, ranges: readonly Range[]): Range[] {
  const places = tags.filter(({ kind }) => kind === 'empty').map(({ at }) => at);
  let next = 0;
  return ranges.map(({ start, end }, index) => {
    while (index > 0 && places[next] <= ranges[index - 1].end) next++;
    const last = index === ranges.length - 1 ? places.at(-1) : undefined;
    return { start: Math.min(start, places[next] ?? start), end: Math.max(end, last ?? end) };
  });
}

/** `ranges` are in order, and do not overlap. */
export function cutUnit({ text, tags }: Segment, ranges: readonly Range[]): CutUnit {
  const partners = partnersOf(tags);
  const spanning: number[] = [];
  let offset = 0;
  let next = 0;

  /** Goes on to the offset `end`, and there to the tag `endTag`. */
  function take(end: number, endTag: number): Segment {
    const taken = spanning.map((tag) => ({ ...tags[tag], at: 0 }));
    for (; next < endTag; next++) {
      taken.push({ ...tags[next], at: tags[next].at - offset });
      if (partners[next] > next) spanning.push(next);
      else if (partners[next] >= 0) spanning.pop();
    }
    for (const tag of spanning.toReversed()) taken.push({ ...tags[partners[tag]], at: end - offset });
    const slice = { text: text.slice(offset, end), tags: taken };
    offset = end;
    return slice;
  }

  /** Of the tags at a piece's start, those that close earlier text stay before it. */
  function firstTag(start: number): number {
    let first = next;
    for (let tag = next; tags[tag]?.at <= start; tag++) {
      if (tags[tag].at < start || tags[partners[tag]]?.at < start) first = tag + 1;
    }
    return first;
  }

  /** Of the tags at a piece's end, those that open later text come after it. */
  function endTag(end: number): number {
    let tag = next;
    while (tags[tag]?.at < end || (tags[tag]?.at === end && !(tags[partners[tag]]?.at > end))) tag++;
    return tag;
  }

  const gaps: Segment[] = [];
  const pieces = ranges.map(({ start, end }) => {
    gaps.push(take(start, firstTag(start)));
    return { start, end, ...unwrapped(take(end, endTag(end))) };
  });
  return { pieces, gaps: [...gaps, take(text.length, tags.length)] };
}

function unwrapped({ text, tags }: Segment): Omit<Piece, keyof Range> {
  const partners = partnersOf(tags);
  const last = tags.length - 1;
  let depth = 0;
  while (partners[depth] === last - depth && tags[depth].at === 0 && tags[last - depth].at === text.length) {
    if (depth > last - depth) break;
    depth++;
  }
  const inner = tags.slice(depth, tags.length - depth);
  return { source: { text, tags: inner }, opening: tags.slice(0, depth), closing: tags.slice(tags.length - depth) };
}
