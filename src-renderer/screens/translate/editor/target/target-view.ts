import { EditorState, Selection, TextSelection, type Transaction } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import {
  MAX_SEGMENT_LENGTH,
  plainSegment,
  type Range,
  type Segment,
  type Tag,
} from '../../../../../src-shared/segment.ts';
import type { Provenance } from '../../../../../src-shared/translation-job.ts';
import type { Marks } from '../../../../text/runs.ts';
import { withNextCase } from './casing.ts';
import { cutAfterWord } from './continuation.ts';
import { offsetAt, positionsOf, toDocument, toSegment } from './document.ts';
import { become, insert, pastedText, placeNextTag, placeTag, withTagsFrom } from './edits.ts';
import { ghostOf, ghostPlugin, isDismissed, isPredicted, predict } from './ghost.ts';
import { mark, marksPlugin } from './marks.ts';
import 'prosemirror-view/style/prosemirror.css';

interface Options {
  source: Segment;
  target: Segment;
  isLocked: boolean;
  attributes: Record<string, string>;
  /** `isTyped` is false for a change that is a step of its own to undo, such as a paste. */
  onChange(target: Segment, isTyped: boolean, provenance?: Provenance): void;
  /** The caret has left by the top (−1) or the bottom (1). */
  onLeave(step: number): void;
  onFocus(): void;
  /** Undo or redo was chosen in one of the browser's menus. */
  onHistory(way: 'historyUndo' | 'historyRedo'): void;
  onTooLong(): void;
}

/** What was last copied from a target. The clipboard has only its text, so this is how tags are cut and pasted. */
let copied: Segment | undefined;

/** The field in which the active target is edited. Its editing methods say whether there was anything to do. */
export class TargetView {
  private readonly view: EditorView;
  /** What waits for an input method to finish, since redrawing would break off its composition. */
  private readonly deferred = new Map<string, () => void>();
  /** How many of the text's characters were accepted from completions. */
  private accepted = 0;

  constructor(
    element: HTMLElement,
    private readonly options: Options,
  ) {
    const doc = toDocument(options.target);
    this.view = new EditorView(element, {
      state: EditorState.create({ doc, selection: Selection.atEnd(doc), plugins: [ghostPlugin, marksPlugin] }),
      attributes: options.attributes,
      editable: () => !options.isLocked,
      dispatchTransaction: (tr) => this.apply(tr),
      handleKeyDown: (_, event) => this.leaveBy(event),
      handlePaste: (_, { clipboardData }) => this.paste(clipboardData?.getData('text/plain') ?? ''),
      clipboardTextSerializer({ content }) {
        copied = toSegment(content);
        return copied.text;
      },
      handleDOMEvents: {
        // A field that cannot be edited gets no keys otherwise.
        keydown: (_, event) => options.isLocked && this.leaveBy(event),
        focus: () => options.onFocus(),
        beforeinput: (_, event) => this.takeInput(event),
        compositionstart: () => void element.classList.add('composing'),
        compositionend: () => {
          element.classList.remove('composing');
          setTimeout(() => {
            for (const [name, update] of [...this.deferred]) this.whenIdle(name, update);
          });
        },
      },
    });
  }

  destroy(): void {
    this.deferred.clear();
    this.view.destroy();
  }

  focus(): void {
    if (this.options.isLocked) this.view.dom.focus({ preventScroll: true });
    else this.view.focus();
  }

  hasFocus(): boolean {
    return document.activeElement === this.view.dom;
  }

  get isComposing(): boolean {
    return this.view.composing;
  }

  /** The selection, in offsets of the text. */
  selection(): Range {
    const { doc, selection } = this.view.state;
    return { start: offsetAt(doc, selection.from), end: offsetAt(doc, selection.to) };
  }

  /** Follows a change made elsewhere, such as an undo. */
  show(target: Segment): void {
    const tr = become(this.view.state, target);
    if (tr) this.update(tr);
  }

  /** The marks are for `text`, and are ignored if more has been typed since. */
  mark(text: string, marks: Marks<string>): void {
    this.whenIdle('marks', () => {
      if (this.view.state.doc.textContent === text) this.apply(mark(this.view.state.tr, marks));
    });
  }

  /** Offers the rest of the first of these whole translations that starts with what has been typed. */
  predict(wholes: Segment[]): void {
    this.whenIdle('ghost', () => {
      if (!isPredicted(this.view.state, wholes)) this.apply(predict(this.view.state.tr, { wholes }));
    });
  }

  hasGhost(): boolean {
    return ghostOf(this.view.state) !== undefined;
  }

  /** A target that is then more completion than typing has the origin that `provenanceOf` gives for its text. */
  accept(amount: 'word' | 'all', provenanceOf: (text: string) => Provenance | undefined): boolean {
    const ghost = ghostOf(this.view.state);
    if (!ghost) return false;
    const taken = amount === 'all' ? ghost : cutAfterWord(ghost)[0];
    const text = this.view.state.doc.textContent + taken.text;
    this.accepted += taken.text.length;
    const provenance = 2 * this.accepted > text.length ? provenanceOf(text) : undefined;
    return this.edit(insert(this.view.state.tr, taken).setMeta('provenance', provenance));
  }

  dismiss(): void {
    this.apply(predict(this.view.state.tr, { isDismissed: true }));
  }

  isDismissed(): boolean {
    return isDismissed(this.view.state);
  }

  /** In place of a range of the text, or else of the selection. */
  insert(inserted: Segment, range?: Range): boolean {
    const { tr, doc } = this.view.state;
    const [from, to] = range ? positionsOf(toSegment(doc.content), range) : [];
    return this.edit(insert(tr, inserted, from, to));
  }

  /** Without a tag, the next that is missing. */
  placeTag(tag?: Tag): boolean {
    const { state } = this.view;
    return this.edit(tag ? placeTag(state, this.options.source, tag) : placeNextTag(state, this.options.source));
  }

  /** What was selected stays selected, so that the command can be given again. */
  changeCase(language: string): boolean {
    const { state } = this.view;
    const recased = withNextCase(toSegment(state.doc.content), this.selection(), language);
    const tr = recased && become(state, recased.segment);
    if (!tr) return false;
    const [from, to] = positionsOf(recased.segment, recased.range);
    return this.edit(tr.setSelection(TextSelection.create(tr.doc, state.selection.empty ? to : from, to)));
  }

  moveToEnd(): void {
    this.apply(this.view.state.tr.setSelection(Selection.atEnd(this.view.state.doc)));
  }

  moveToPoint(left: number, top: number): void {
    const { tr, doc } = this.view.state;
    const { pos = doc.content.size } = this.view.posAtCoords({ left, top }) ?? {};
    this.apply(tr.setSelection(TextSelection.create(doc, pos)));
  }

  private edit(tr: Transaction | undefined): boolean {
    this.focus();
    if (!tr || this.options.isLocked) return false;
    this.apply(tr.setMeta('isStep', true));
    return true;
  }

  private apply(tr: Transaction): void {
    if (tr.docChanged && tr.doc.textContent.length > MAX_SEGMENT_LENGTH) {
      this.options.onTooLong();
      return;
    }
    this.update(tr);
    if (!tr.docChanged) return;
    const isTyped = !tr.getMeta('isStep') && !tr.getMeta('uiEvent');
    this.options.onChange(toSegment(tr.doc.content), isTyped, tr.getMeta('provenance'));
  }

  private update(tr: Transaction): void {
    const lost = tr.before.textContent.length - tr.doc.textContent.length;
    if (lost > 0) this.accepted = Math.max(0, this.accepted - lost);
    this.view.updateState(this.view.state.apply(tr));
  }

  private takeInput(event: InputEvent): void {
    const { inputType, data } = event;
    if (inputType === 'historyUndo' || inputType === 'historyRedo') {
      event.preventDefault();
      this.options.onHistory(inputType);
    } else if (inputType === 'insertText' && data && this.isAtCaret(event)) {
      // Left to the browser, a letter is laid out twice: as typed, and again with the completion that follows it.
      event.preventDefault();
      this.apply(this.view.state.tr.insertText(data).scrollIntoView());
    }
  }

  /** False where the input replaces text, belongs to an input method, or follows a move that is not known here yet. */
  private isAtCaret(event: InputEvent): boolean {
    const [range] = event.getTargetRanges();
    const { composing, state } = this.view;
    if (!event.cancelable || composing || !range?.collapsed || !state.selection.empty) return false;
    return this.view.posAtDOM(range.startContainer, range.startOffset) === state.selection.from;
  }

  private whenIdle(name: string, update: () => void): void {
    this.deferred.delete(name);
    if (this.view.composing) this.deferred.set(name, update);
    else if (!this.view.isDestroyed) update();
  }

  private paste(text: string): boolean {
    const { source } = this.options;
    this.insert(copied?.text === text ? withTagsFrom(source, copied) : plainSegment(pastedText(text, source)));
    return true;
  }

  private leaveBy(event: KeyboardEvent): boolean {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return false;
    const { doc, selection } = this.view.state;
    const isAtEdge =
      event.key === 'Enter' ||
      this.options.isLocked ||
      (step > 0 && selection.from === doc.content.size) ||
      this.view.endOfTextblock(step > 0 ? 'down' : 'up');
    if (!isAtEdge) return false;
    event.preventDefault();
    this.options.onLeave(step);
    return true;
  }
}
