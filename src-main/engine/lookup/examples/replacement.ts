import type { MarkedPair } from '../../../../src-shared/browsing.ts';
import type { Replacement } from '../../../../src-shared/bulk-change.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import { compilePattern, replacementFor } from '../../../../src-shared/pattern.ts';
import { MAX_SEGMENT_LENGTH, type Range, type Segment, type Tag } from '../../../../src-shared/segment.ts';

interface Replaced {
  segment: Segment;
  /** In the old text and in the new. */
  gone: Range[];
  come: Range[];
}

/**
 * Where a tag that stood `offset` into the found text stands in what replaces it. It stays by the words that the two
 * share at either end. Between those, an opening tag goes to the start and any other to the end.
 */
function offsetAfter({ kind }: Tag, offset: number, found: string, put: string): number {
  if (found.slice(0, offset) === put.slice(0, offset) && /\s/.test(put.slice(offset - 1, offset + 1))) return offset;
  const fromEnd = put.length - (found.length - offset);
  if (put.endsWith(found.slice(offset)) && /\s/.test(put.slice(fromEnd - 1, fromEnd + 1))) return fromEnd;
  return kind === 'open' ? 0 : put.length;
}

function replaceIn(segment: Segment, pattern: RegExp, textFor: (match: RegExpMatchArray) => string): Replaced {
  const { text: old, tags: oldTags } = segment;
  const [gone, come]: Range[][] = [[], []];
  const tags: Tag[] = [];
  let text = '';
  let read = 0;
  const carryTags = (until: number, place: (tag: Tag) => number): void => {
    while (tags.length < oldTags.length && oldTags[tags.length].at <= until) {
      const tag = oldTags[tags.length];
      tags.push({ ...tag, at: Math.max(place(tag), tags.at(-1)?.at ?? 0) });
    }
  };
  for (const match of old.matchAll(pattern)) {
    const { 0: found, index } = match;
    const put = textFor(match);
    if (put === found) continue;
    carryTags(index, ({ at }) => at - read + text.length);
    text += old.slice(read, index);
    read = index + found.length;
    carryTags(read - 1, (tag) => text.length + offsetAfter(tag, tag.at - index, found, put));
    gone.push({ start: index, end: read });
    come.push({ start: text.length, end: text.length + put.length });
    text += put;
    // It cannot be stored as it is, so the rest would only cost memory.
    if (text.length > MAX_SEGMENT_LENGTH) break;
  }
  carryTags(old.length, ({ at }) => at - read + text.length);
  return { segment: gone.length > 0 ? { text: text + old.slice(read), tags } : segment, gone, come };
}

/** Finds across inline tags, and keeps every one of them, in order. */
export class Replacer {
  readonly pattern: RegExp;
  private readonly textFor: (match: RegExpMatchArray) => string;

  constructor(private readonly replacement: Replacement) {
    this.pattern = compilePattern(replacement);
    this.textFor = replacementFor(replacement);
  }

  /** Undefined if nothing changes. */
  apply(pair: Pair): { before: MarkedPair; after: MarkedPair } | undefined {
    const { within = 'both' } = this.replacement;
    const [source, target] = (['source', 'target'] as const).map((side): Replaced => {
      const isWanted = within === 'both' || within === side;
      return isWanted ? replaceIn(pair[side], this.pattern, this.textFor) : { segment: pair[side], gone: [], come: [] };
    });
    if (source.gone.length + target.gone.length === 0) return undefined;
    return {
      before: { source: pair.source, target: pair.target, hits: { source: source.gone, target: target.gone } },
      after: { source: source.segment, target: target.segment, hits: { source: source.come, target: target.come } },
    };
  }
}
