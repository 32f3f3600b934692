import type { Segment, Tag } from '../../../../src-shared/segment.ts';

/** The tags of `segment` numbered from 1, in the order of `source`'s. Any that `source` lacks come after those. */
export function numbered(segment: Segment, source: Segment = segment): Segment {
  if (segment.tags.length === 0) return segment;
  const numbers = new Map<number, number>();
  for (const { id } of [...source.tags, ...segment.tags]) if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
  return { text: segment.text, tags: segment.tags.map((tag) => ({ ...tag, id: numbers.get(tag.id) ?? 0 })) };
}

export function tagName({ kind, id }: Pick<Tag, 'kind' | 'id'>): string {
  return `${kind} ${id}`;
}

/**
 * Gives a translation of `from` the tags of `to`, which has the same tags under other ids or with other codes. Any that
 * `from` lacks is dropped.
 */
export function retagged(target: Segment, from: Segment, to: Segment): Segment {
  const twins = new Map(from.tags.map((tag, index) => [tagName(tag), to.tags[index]]));
  const tags = target.tags.flatMap((tag) => {
    const twin = twins.get(tagName(tag));
    return twin ? { ...twin, at: tag.at } : [];
  });
  return { text: target.text, tags };
}
