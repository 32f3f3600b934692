import { DOMSerializer } from 'prosemirror-model';
import { type EditorState, Plugin, PluginKey, type Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import type { Segment } from '../../../../../src-shared/segment.ts';
import { toNotation } from '../../../../text/tag-notation.ts';
import { cutAfterWord, restOf } from './continuation.ts';
import { toFragment, toSegment } from './document.ts';

interface Prediction {
  /** Whole translations, the likeliest first. */
  wholes: Segment[];
  /** Lasts until the text changes. */
  isDismissed: boolean;
}

const key = new PluginKey<Prediction>('ghost');

export function predict(tr: Transaction, change: Partial<Prediction>): Transaction {
  return tr.setMeta(key, change);
}

export function isDismissed(state: EditorState): boolean {
  return (key.getState(state) as Prediction).isDismissed;
}

export function isPredicted(state: EditorState, wholes: Segment[]): boolean {
  const known = (key.getState(state) as Prediction).wholes;
  return known.length === wholes.length && known.every((whole, at) => whole === wholes[at]);
}

/** The completion on offer. It is worked out from the text at hand, so it is never a keystroke behind. */
export function ghostOf(state: EditorState): Segment | undefined {
  const { wholes, isDismissed } = key.getState(state) as Prediction;
  if (isDismissed || state.selection.from !== state.doc.content.size) return undefined;
  const typed = toSegment(state.doc.content);
  return wholes.map((whole) => restOf(whole, typed)).find(Boolean);
}

function draw({ schema }: EditorState, ghost: Segment): HTMLElement {
  const serializer = DOMSerializer.fromSchema(schema);
  const [word, rest] = cutAfterWord(ghost).map((part) => serializer.serializeFragment(toFragment(part)));
  const next = Object.assign(document.createElement('span'), { className: 'ghost-word' });
  const element = Object.assign(document.createElement('span'), { className: 'ghost', ariaHidden: 'true' });
  next.append(word);
  element.append(next, rest);
  return element;
}

/** Shows the completion after the caret, as text that is not part of the document. */
export const ghostPlugin = new Plugin<Prediction>({
  key,
  state: {
    init: () => ({ wholes: [], isDismissed: false }),
    apply: (tr, now) => ({ ...now, isDismissed: now.isDismissed && !tr.docChanged, ...tr.getMeta(key) }),
  },
  props: {
    decorations(state) {
      const ghost = ghostOf(state);
      if (!ghost) return null;
      const spec = { side: 1, key: toNotation(ghost) };
      return DecorationSet.create(state.doc, [
        Decoration.widget(state.doc.content.size, () => draw(state, ghost), spec),
      ]);
    },
  },
});
