import { Plugin, PluginKey, type Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import type { Range } from '../../../../../src-shared/segment.ts';
import type { Marks } from '../../../../text/runs.ts';
import { positionsOf, toSegment } from './document.ts';

const key = new PluginKey<DecorationSet>('marks');

/** Marks ranges of the text, each kind with the class of its name, in place of all earlier marks. */
export function mark(tr: Transaction, marks: Marks<string>): Transaction {
  const segment = toSegment(tr.doc.content);
  const decorations = (Object.entries(marks) as [string, Range[] | undefined][]).flatMap(([kind, ranges = []]) =>
    ranges.map((range) => Decoration.inline(...positionsOf(segment, range), { class: kind })),
  );
  return tr.setMeta(key, DecorationSet.create(tr.doc, decorations));
}

/** Marks stay on their words while the text around them is edited. */
export const marksPlugin = new Plugin<DecorationSet>({
  key,
  state: {
    init: () => DecorationSet.empty,
    apply: (tr, marks) => tr.getMeta(key) ?? marks.map(tr.mapping, tr.doc),
  },
  props: { decorations: (state) => key.getState(state) },
});
