// Changes to the target being edited. Each takes the editor's state and gives the transaction that makes it.
import { type EditorState, TextSelection, type Transaction } from 'prosemirror-state';
import type { Segment, Tag } from '../../../../../src-shared/segment.ts';
import { tagLabel } from '../../../../text/tag-notation.ts';
import { toFragment, toSegment } from './document.ts';

/** The tags of the source that the target lacks. */
export function missingTags(source: Segment, target: Segment): Tag[] {
  const placed = new Set(target.tags.map(tagLabel));
  return source.tags.filter((tag) => !placed.has(tagLabel(tag)));
}

function tagsAlone(tags: Tag[]): Segment {
  return { text: '', tags: tags.map((tag) => ({ ...tag, at: 0 })) };
}

/** Puts a segment in place of a range, with the caret after it. A tag that stood elsewhere moves here. */
export function insert(
  tr: Transaction,
  inserted: Segment,
  from = tr.selection.from,
  to = tr.selection.to,
): Transaction {
  const content = toFragment(inserted);
  const end = from + content.size;
  tr.replaceWith(from, to, content).setSelection(TextSelection.create(tr.doc, end));
  const labels = new Set(inserted.tags.map(tagLabel));
  const doubles: number[] = [];
  tr.doc.forEach((node, at) => {
    if (!node.isText && (at < from || at >= end) && labels.has(tagLabel(node.attrs as Tag))) doubles.push(at);
  });
  for (const at of doubles.reverse()) tr.delete(at, at + 1);
  return tr;
}

/** Puts a tag of the source at the caret. Selected words are kept: a pair goes round them, and a single tag before. */
export function placeTag({ tr, selection: { from, to } }: EditorState, source: Segment, tag: Tag): Transaction {
  const pair = source.tags.filter(({ id }) => id === tag.id);
  if (from === to || pair.length !== 2) return insert(tr, tagsAlone([tag]), from, from);
  insert(tr, tagsAlone([pair[0]]), from, from);
  const end = tr.mapping.map(to);
  return insert(tr, tagsAlone([pair[1]]), end, end);
}

export function placeNextTag(state: EditorState, source: Segment): Transaction | undefined {
  const [tag] = missingTags(source, toSegment(state.doc.content));
  return tag && placeTag(state, source, tag);
}

/** Makes the document the given segment, with the caret at the end of what differs. */
export function become({ tr, doc }: EditorState, segment: Segment): Transaction | undefined {
  const content = toFragment(segment);
  const start = doc.content.findDiffStart(content);
  const end = doc.content.findDiffEnd(content);
  if (start === null || end === null) return undefined;
  // In "aa" and "aaa", the shared start and the shared end overlap.
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  tr.replaceWith(start, end.a + overlap, content.cut(start, end.b + overlap));
  return tr.setSelection(TextSelection.create(tr.doc, end.b + overlap));
}

/**
 * Text from the clipboard. Its line breaks are those of the page that it was copied from, unless the source has some
 * too. No document can hold control characters.
 */
export function pastedText(text: string, source: Segment): string {
  const lines = text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
  if (source.text.includes('\n')) return lines;
  return lines
    .split('\n')
    .filter((line) => line !== '')
    .reduce((joined, line) => (joined === '' ? line : `${joined.trimEnd()} ${line.trimStart()}`), '');
}

/** The segment with only those tags that the source has, in the source's own code. */
export function withTagsFrom(source: Segment, segment: Segment): Segment {
  const own = new Map(source.tags.map((tag) => [tagLabel(tag), tag]));
  const tags = segment.tags.flatMap((tag) => {
    const known = own.get(tagLabel(tag));
    return known ? { ...known, at: tag.at } : [];
  });
  return { text: segment.text, tags };
}
