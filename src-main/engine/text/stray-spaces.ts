import type { Range, Segment } from '../../../src-shared/segment.ts';
import { isPlaceable, rangeOf, type Token } from './tokens.ts';

/** The space after a French word that has lost its vowel to the next one. A quoted letter is no such word. */
export const AFTER_ELISION = /(?<=(?<![\p{L}\p{N}'‘%_-])(?:[cdjlmnst]|\p{L}{0,6}qu)['’])[ \u00a0](?=\p{L})/giu;

/** Each is stray unless the other side has it too, as in the layout of a program's output. */
const PATTERNS = [
  /(?<=\p{L}[,;]? ) {1,2}(?=\p{L})/gu,
  /(?<=\p{L}{2}) (?=[,.](?:\s|$))/gu,
  /(?<=\p{L}['’]) (?=s\b(?!['’]))/gu,
];

/** The spaces that a text has through a fault of its making, in order. `other` is the other side of its pair. */
export function straySpaces({ text, tags }: Segment, tokens: Token[], other: string, language: string): Range[] {
  const patterns = PATTERNS.filter((pattern) => other.search(pattern) < 0);
  if (/^fr\b/.test(language)) patterns.push(AFTER_ELISION);
  const found = patterns.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ index, 0: space }) => ({ start: index, end: index + space.length })),
  );
  if (found.length === 0) return [];
  // A tag may stand for a word, and a placeable is never touched.
  const fixed = new Set(tags.flatMap(({ at }) => [at - 1, at]));
  for (const token of tokens.filter(({ kind }) => isPlaceable(kind)))
    for (let { start, end } = rangeOf(token); start < end; start++) fixed.add(start);
  const free = new Map(found.filter(({ start }) => !fixed.has(start)).map((range) => [range.start, range]));
  return [...free.values()].sort((a, b) => a.start - b.start);
}
