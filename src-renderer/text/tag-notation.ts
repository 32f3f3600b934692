// Tags as a plain text field shows them: ⟨1⟩bold⟨/1⟩ and ⟨2/⟩.
import type { Segment, Tag } from '../../src-shared/segment.ts';
import { splitRuns } from './runs.ts';

export function tagLabel({ kind, id }: Tag): string {
  return { open: `${id}`, close: `/${id}`, empty: `${id}/` }[kind];
}

function tagMarker(tag: Tag): string {
  return `⟨${tagLabel(tag)}⟩`;
}

export function toNotation(segment: Segment): string {
  return splitRuns(segment, {})
    .map(({ tags, text }) => tags.map(tagMarker).join('') + text)
    .join('');
}

/** Reads the markers of the given tags back. Anything else, a tag's second marker included, stays text. */
export function fromNotation(notation: string, known: Tag[]): Segment {
  const unplaced = new Map(known.map((tag) => [tagMarker(tag), tag]));
  const segment: Segment = { text: '', tags: [] };
  for (const part of notation.split(/(⟨[^⟨⟩]*⟩)/)) {
    const tag = unplaced.get(part);
    if (tag) segment.tags.push({ ...tag, at: segment.text.length });
    else segment.text += part;
    unplaced.delete(part);
  }
  return segment;
}

/** The markers of the given tags that the notation lacks. */
export function missingMarkers(notation: string, tags: Tag[]): string[] {
  return tags.map(tagMarker).filter((marker) => !notation.includes(marker));
}
