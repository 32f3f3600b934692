import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import { tagName } from './numbering.ts';
import { partnersOf } from './pieces.ts';

/**
 * A target whose tags can be written to a file, with all its text. A tag that is unknown or repeated is dropped, and so
 * is a pair that is not whole and nested. A missing standalone tag, which may be a picture or a note, goes to the end.
 * The tags of `spare` are allowed without being needed.
 */
export function withSoundTags(target: Segment, source: Segment, spare: readonly Tag[] = []): Segment {
  const paired = new Set<string>();
  for (const tags of [spare, source.tags]) {
    const partners = partnersOf(tags);
    for (const [index, tag] of tags.entries()) paired[partners[index] < 0 ? 'delete' : 'add'](tagName(tag));
  }
  const unused = new Map<string, number>(spare.map((tag) => [tagName(tag), 0]));
  for (const name of source.tags.map(tagName)) unused.set(name, (unused.get(name) ?? 0) + 1);
  const needed = new Set(source.tags.map(tagName));
  for (const name of spare.map(tagName)) if (!needed.has(name)) unused.set(name, 1);
  const take = (tag: Tag): boolean => {
    const left = unused.get(tagName(tag)) ?? 0;
    unused.set(tagName(tag), left - 1);
    return left > 0;
  };

  const known = target.tags.filter(take);
  const halves = known.filter((tag) => paired.has(tagName(tag)));
  const partners = partnersOf(halves);
  const broken = new Set(halves.filter((_, index) => partners[index] < 0));
  const missing = source.tags.filter((tag) => !paired.has(tagName(tag)) && take(tag));
  const tags = [
    ...known.filter((tag) => !broken.has(tag)),
    ...missing.map((tag) => ({ ...tag, at: target.text.length })),
  ];
  return { text: target.text, tags };
}
