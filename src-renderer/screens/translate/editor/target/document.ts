// A segment as a ProseMirror document: one run of text in which each tag is an atom. A position in it counts the
// characters and the tags before it, whereas an offset in a segment counts characters only.
import { Fragment, type Node, Schema } from 'prosemirror-model';
import type { Range, Segment, Tag } from '../../../../../src-shared/segment.ts';
import { tagMeaning } from '../../../../text/tag-meaning.ts';
import { tagLabel } from '../../../../text/tag-notation.ts';

const schema = new Schema({
  nodes: {
    doc: { content: 'inline*', whitespace: 'pre' },
    text: { group: 'inline' },
    tag: {
      group: 'inline',
      inline: true,
      atom: true,
      selectable: false,
      attrs: { kind: {}, id: {}, code: {} },
      toDOM: ({ attrs }) => [
        'bdi',
        { class: 'tag', dir: 'ltr', title: attrs.code, 'data-meaning': tagMeaning(attrs as Tag) },
        tagLabel(attrs as Tag),
      ],
    },
  },
});

export function toFragment({ text, tags }: Segment): Fragment {
  const nodes: Node[] = [];
  let done = 0;
  for (const { at, ...attrs } of tags) {
    if (at > done) nodes.push(schema.text(text.slice(done, at)));
    nodes.push(schema.node('tag', attrs));
    done = at;
  }
  if (done < text.length) nodes.push(schema.text(text.slice(done)));
  return Fragment.from(nodes);
}

export function toDocument(segment: Segment): Node {
  return schema.node('doc', null, toFragment(segment));
}

export function toSegment(content: Fragment): Segment {
  const segment: Segment = { text: '', tags: [] };
  for (const { text, attrs } of content.content) {
    if (text !== undefined) segment.text += text;
    else segment.tags.push({ kind: attrs.kind, id: attrs.id, at: segment.text.length, code: attrs.code });
  }
  return segment;
}

/** The positions of a range of the text, leaving out the tags at its ends. */
export function positionsOf({ tags }: Segment, { start, end }: Range): [from: number, to: number] {
  const from = start + tags.filter(({ at }) => at <= start).length;
  return [from, Math.max(from, end + tags.filter(({ at }) => at < end).length)];
}

export function offsetAt(document: Node, position: number): number {
  return document.textBetween(0, position).length;
}
