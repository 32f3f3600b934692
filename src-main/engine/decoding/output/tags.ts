import type { Pair } from '../../../../src-shared/memory.ts';
import type { Range, Segment, Tag } from '../../../../src-shared/segment.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { editScript } from '../../corpus/fuzzy/edit-script.ts';
import { rangeOf, type Token, tokenise } from '../../text/tokens.ts';

/** A word of the translation: where it stands in the text, and the source tokens that it translates. */
export interface PlacedWord extends Range {
  sources: readonly Token[];
}

/** An opening tag, its closing tag, and the pairs between them. Tags are named by their place in the source's list. */
interface TagPair {
  open: number;
  close: number;
  inner: TagPair[];
}

/** Carries the source's tags over to a translation: each once, around the same words, and nested as they were. */
export function placeTags(source: Segment, words: readonly PlacedWord[], length: number): Tag[] {
  const { tags } = source;
  const placed: { tag: number; at: number }[] = [];

  const placePairs = (pairs: TagPair[], room: Range): void => {
    const taken: { pair: TagPair; range: Range }[] = [];
    for (const pair of pairs) {
      const wanted = { start: tags[pair.open].at, end: tags[pair.close].at };
      const whole =
        source.text.slice(0, wanted.start).trim() === '' &&
        source.text.slice(wanted.end).trim() === '' &&
        wanted.start < wanted.end;
      const free = freeRanges(
        room,
        taken.map(({ range }) => range),
      );
      taken.push({
        pair,
        range:
          whole && taken.length === 0
            ? room
            : rangeFor(wanted, words, free, placeOf(wanted.start, source, words, length)),
      });
    }
    for (const { pair, range } of taken.sort((a, b) => a.range.start - b.range.start || a.range.end - b.range.end)) {
      placed.push({ tag: pair.open, at: range.start });
      placePairs(pair.inner, range);
      placed.push({ tag: pair.close, at: range.end });
    }
  };
  const { pairs, singles } = nest(tags);
  placePairs(pairs, { start: 0, end: length });

  for (const tag of singles) {
    const own = words.find(({ sources }) => sources.some((token) => token.tag === tag));
    const at = own?.start ?? placeOf(tags[tag].at, source, words, length);
    const after = placed.findLastIndex((other) => other.at < at || (other.at === at && other.tag < tag));
    placed.splice(after + 1, 0, { tag, at });
  }
  return placed.map(({ tag, at }) => ({ ...tags[tag], at }));
}

/** Sorts tags into properly nested pairs, and those that have no such partner. */
function nest(tags: readonly Tag[]): { pairs: TagPair[]; singles: number[] } {
  const stack: TagPair[] = [{ open: -1, close: -1, inner: [] }];
  const singles: number[] = [];
  const giveUpAbove = (depth: number): void => {
    for (const { open, inner } of stack.splice(depth + 1)) {
      singles.push(open);
      stack[depth].inner.push(...inner);
    }
  };
  tags.forEach(({ kind, id }, tag) => {
    const depth = kind === 'close' ? stack.findLastIndex(({ open }) => tags[open]?.id === id) : -1;
    if (kind === 'open') stack.push({ open: tag, close: -1, inner: [] });
    else if (depth < 0) singles.push(tag);
    else {
      giveUpAbove(depth);
      stack[depth - 1].inner.push({ ...stack.splice(depth)[0], close: tag });
    }
  });
  giveUpAbove(0);
  return { pairs: stack[0].inner, singles: singles.sort((a, b) => a - b) };
}

function freeRanges(room: Range, taken: Range[]): Range[] {
  const free: Range[] = [];
  let start = room.start;
  for (const range of taken.sort((a, b) => a.start - b.start || a.end - b.end)) {
    free.push({ start, end: range.start });
    start = range.end;
  }
  return [...free, { start, end: room.end }];
}

/** The words that translate `wanted`, within the free range that has most of them; failing any, an empty range near `fallback`. */
function rangeFor(wanted: Range, words: readonly PlacedWord[], free: Range[], fallback: number): Range {
  const within = (token: Token): boolean => token.start < wanted.end && wanted.start < rangeOf(token).end;
  const linked = words.filter(({ sources }) => sources.some(within));
  const [most] = free
    .map(({ start, end }) => linked.filter((word) => start <= word.start && word.end <= end))
    .sort((a, b) => b.length - a.length);
  if (most.length > 0) return { start: most[0].start, end: most[most.length - 1].end };
  const { start, end } = free.find((range) => fallback <= range.end) ?? free[free.length - 1];
  const at = Math.min(Math.max(fallback, start), end);
  return { start: at, end: at };
}

/** Where a place in the source lies in the translation: beside the translation of the word that it clings to. */
function placeOf(at: number, { text }: Segment, words: readonly PlacedWord[], length: number): number {
  if (text.slice(0, at).trim() === '') return 0;
  if (text.slice(at).trim() === '') return length;
  const clingsLeft = /\s/.test(text[at]) && !/\s/.test(text[at - 1]);
  let nearest: PlacedWord | undefined;
  let least = Infinity;
  for (const word of words) {
    for (const token of word.sources) {
      const distance = clingsLeft ? at - token.start - 1 : rangeOf(token).end - at - 1;
      if (distance >= 0 && (distance < least || (distance === least && clingsLeft)))
        [nearest, least] = [word, distance];
    }
  }
  return clingsLeft ? (nearest?.end ?? 0) : (nearest?.start ?? length);
}

/** An example's target with all the tags of `source` in place of its own, each round the translation of its words. */
export function withCarriedTags(source: Segment, example: Pair, links: readonly Link[]): Segment {
  const counterparts = counterpartsIn(tokenise(source), tokenise(example.source));
  const { text } = example.target;
  const words = tokenise(example.target).map((token) => ({ ...rangeOf(token), sources: [] as Token[] }));
  for (const [from, to] of links) words[to].sources.push(...counterparts[from]);
  return { text, tags: placeTags(source, words, text.length) };
}

/** For each of the example's tokens, the segment's token that repeats or replaces it, if there is one. */
function counterpartsIn(ours: Token[], theirs: Token[]): Token[][] {
  const ids = new Map([...ours, ...theirs].map(({ key }, id) => [key, id]));
  const [before, after] = [theirs, ours].map((tokens) => tokens.map(({ key }) => ids.get(key) ?? -1));
  return editScript(before, after).flatMap(({ kind, from, to }) =>
    theirs.slice(from.start, from.end).map((_, step) => (kind === 'delete' ? [] : [ours[to.start + step]])),
  );
}
