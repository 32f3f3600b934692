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
  if (tags.length === 0) return [];
  const links = new Links(words);
  const placed: { tag: number; at: number }[] = [];

  const placePairs = (pairs: TagPair[], room: Range): void => {
    const taken: { pair: TagPair; range: Range }[] = [];
    const free = [room];
    for (const pair of pairs) {
      const wanted = { start: tags[pair.open].at, end: tags[pair.close].at };
      const whole =
        source.text.slice(0, wanted.start).trim() === '' &&
        source.text.slice(wanted.end).trim() === '' &&
        wanted.start < wanted.end;
      const { range, gap } =
        whole && taken.length === 0
          ? { range: room, gap: room }
          : rangeFor(links.wordsFor(wanted), free, placeOf(wanted.start, source, links, length));
      free.splice(free.lastIndexOf(gap), 1, { start: gap.start, end: range.start }, { start: range.end, end: gap.end });
      taken.push({ pair, range });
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
    const at = links.wordOfTag(tag)?.start ?? placeOf(tags[tag].at, source, links, length);
    const after = placed.findLastIndex((other) => other.at < at || (other.at === at && other.tag < tag));
    placed.splice(after + 1, 0, { tag, at });
  }
  return placed.map(({ tag, at }) => ({ ...tags[tag], at }));
}

/** The words of a translation by the source tokens that they translate, so that a tag need not look at all of them. */
class Links {
  /** In the order of the source. `rank` is the word's place in the translation. */
  private readonly links: (Range & { rank: number })[];
  private readonly tagWords = new Map<number, PlacedWord>();

  constructor(private readonly words: readonly PlacedWord[]) {
    this.links = words
      .flatMap(({ sources }, rank) => sources.map((token) => ({ ...rangeOf(token), rank })))
      .sort((a, b) => a.start - b.start || a.end - b.end);
    for (const word of words.toReversed())
      for (const { tag } of word.sources) if (tag !== undefined) this.tagWords.set(tag, word);
  }

  /** The first word that stands for an empty tag. */
  wordOfTag(tag: number): PlacedWord | undefined {
    return this.tagWords.get(tag);
  }

  /** Those that translate any of a range of the source, in their order. */
  wordsFor({ start, end }: Range): PlacedWord[] {
    return this.wordsOf(this.countUpTo('end', start), this.countUpTo('start', end - 1));
  }

  /** The last word for the last translated token that starts before a place in the source. */
  before(at: number): PlacedWord | undefined {
    const end = this.countUpTo('start', at - 1);
    return end > 0 ? this.wordsOf(this.countUpTo('start', this.links[end - 1].start - 1), end).at(-1) : undefined;
  }

  /** The first word for the first translated token that ends after it. */
  after(at: number): PlacedWord | undefined {
    const start = this.countUpTo('end', at);
    return this.links[start] && this.wordsOf(start, this.countUpTo('end', this.links[start].end))[0];
  }

  private wordsOf(start: number, end: number): PlacedWord[] {
    const ranks = Int32Array.from(this.links.slice(start, end).map(({ rank }) => rank)).sort();
    return Array.from(ranks.filter((rank, at) => rank !== ranks[at - 1])).map((rank) => this.words[rank]);
  }

  /** How many links have their token's start or end no later than `at`. */
  private countUpTo(edge: keyof Range, at: number): number {
    let low = 0;
    for (let high = this.links.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.links[middle][edge] <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }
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

/** The `linked` words within the free gap that has most of them; failing any, an empty range near `fallback`. */
function rangeFor(linked: readonly PlacedWord[], free: Range[], fallback: number): { range: Range; gap: Range } {
  let most: PlacedWord[] = [];
  let fullest = free[0];
  for (const gap of linked.length > 0 ? free : []) {
    if (gap.end < linked[0].end || linked[linked.length - 1].start < gap.start) continue;
    const inside = linked.filter((word) => gap.start <= word.start && word.end <= gap.end);
    if (inside.length > most.length) [most, fullest] = [inside, gap];
  }
  if (most.length > 0) return { range: { start: most[0].start, end: most[most.length - 1].end }, gap: fullest };
  const gap = free.find(({ end }) => fallback <= end) ?? free[free.length - 1];
  const at = Math.min(Math.max(fallback, gap.start), gap.end);
  return { range: { start: at, end: at }, gap };
}

/** Where a place in the source lies in the translation: beside the translation of the word that it clings to. */
function placeOf(at: number, { text }: Segment, links: Links, length: number): number {
  if (text.slice(0, at).trim() === '') return 0;
  if (text.slice(at).trim() === '') return length;
  const clingsLeft = /\s/.test(text[at]) && !/\s/.test(text[at - 1]);
  return clingsLeft ? (links.before(at)?.end ?? 0) : (links.after(at)?.start ?? length);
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
