/** A half-open range of UTF-16 offsets in a text, or of token positions where the name says so. */
export interface Range {
  start: number;
  end: number;
}

/** An inline tag. It has no width: it stands before the character at `at`. */
export interface Tag {
  kind: 'open' | 'close' | 'empty';
  /** Shared by an opening tag and its closing tag, and by the same tag in a source and its target. */
  id: number;
  at: number;
  /** The tag as its file wrote it, kept for export. Only the format that made it reads it. */
  code: string;
}

/** Plain text plus inline tags in document order: the one model for every format. */
export interface Segment {
  text: string;
  tags: Tag[];
}

/** The longest segment that Exempla stores or translates, in UTF-16 units. */
export const MAX_SEGMENT_LENGTH = 50_000;

export function plainSegment(text: string): Segment {
  return { text, tags: [] };
}

export function sameSegment(a: Segment, b: Segment): boolean {
  return (
    a.text === b.text &&
    a.tags.length === b.tags.length &&
    a.tags.every(({ id, kind, at }, i) => id === b.tags[i].id && kind === b.tags[i].kind && at === b.tags[i].at)
  );
}
