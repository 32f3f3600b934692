import { useEffect, useMemo, useState } from 'react';
import { isDoubtful, type RowEdit } from '../../../../src-shared/pairing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { useMemory } from '../../../api/memory.ts';
import type { PairingEditor } from '../../../api/pairings.ts';
import { hasText, type Subject } from '../../../drafts/draft-store.ts';
import { drafts } from '../../../drafts/use-draft.ts';
import type { ReviewAction } from '../review/review-grid.tsx';
import { type Cursor, useCursor } from '../review/use-cursor.ts';
import { aroundDoubts, inverse, judged, merged, moved, replacing, rowOf, type Side, split } from './row-edits.ts';
import { sentencesOf } from './row-text.ts';
import { useRowDrafts } from './use-row-drafts.ts';

export type Shown = 'doubtful' | 'all';

/** The review of one alignment. */
export interface Links {
  shown: Shown;
  show(shown: Shown): void;
  /** The places in the document of the rows that are listed. */
  places: number[];
  cursor: Cursor;
  side: Side;
  setSide(side: Side): void;
  /** The place of the row whose text is being edited. */
  editing?: number;
  /** False for an editor that is on show only because it holds a draft. */
  isOpened: boolean;
  subjectAt(place: number): Subject;
  /** Saves and closes the text's editor, if one is open. False if the edit was refused, and the editor is then back. */
  finish(): Promise<boolean>;
  cancel(): void;
  actions: ReviewAction[];
}

export function useLinks(editor: PairingEditor): Links {
  const { rows } = editor.pairing;
  const memory = useMemory().key;
  const [opened, setOpened] = useState<number>();
  const { subjectAt, drafted } = useRowDrafts(editor.pairing, opened !== undefined);
  const editing = opened ?? drafted;
  const [shown, setShown] = useState<Shown>(() => (rows.some(isDoubtful) ? 'doubtful' : 'all'));
  const [side, setSide] = useState<Side>('target');
  const [history, setHistory] = useState<RowEdit[]>([]);
  const placesIn = (view: Shown, all = rows): number[] => (view === 'all' ? [...all.keys()] : aroundDoubts(all));
  // biome-ignore lint/correctness/useExhaustiveDependencies: `placesIn` depends on the rows alone.
  const places = useMemo(() => placesIn(shown), [shown, rows]);
  if (editing !== undefined && shown !== 'all' && !places.includes(editing)) setShown('all');
  const start = places.findIndex((place) => (editing === undefined ? isDoubtful(rows[place]) : place === editing));
  const cursor = useCursor(places.length, Math.max(0, start));
  const at = places.at(cursor.at);

  /** Goes to the first listed row from a place in the document. */
  const goTo = (place: number, listed: number[]): void => cursor.moveTo(listed.filter((each) => each < place).length);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a draft's row is shown once, and the user may scroll on.
  useEffect(() => {
    if (editing !== undefined) goTo(editing, places);
  }, [editing, shown]);

  function make(edit: RowEdit, place: number): Promise<void> {
    const saving = editor.edit(edit);
    // A refusal brings back other rows than those that the history and an open editor were made for.
    saving.catch(() => {
      setHistory([]);
      setOpened(undefined);
    });
    goTo(place, placesIn(shown, rows.toSpliced(edit.start, edit.count, ...edit.rows)));
    return saving;
  }
  function apply(edit: RowEdit, place = edit.start): Promise<void> {
    setHistory([...history, inverse(rows, edit)]);
    return make(edit, place);
  }
  function undo(edit: RowEdit): void {
    setHistory(history.slice(0, -1));
    make(edit, edit.start);
  }

  function close(): void {
    setOpened(undefined);
    cursor.focus();
  }
  function cancel(): void {
    if (editing !== undefined) drafts.drop(memory, subjectAt(editing).key);
    close();
  }
  async function finish(): Promise<boolean> {
    if (editing === undefined) return true;
    const draft = drafts.get(memory, subjectAt(editing).key);
    if (!draft || !hasText(draft)) {
      cancel();
      return true;
    }
    const edited = (of: Side): Segment[] =>
      of in draft.typed ? sentencesOf(draft.typed[of], rows[editing][of]) : rows[editing][of];
    const saving = apply(replacing(editing, 1, [rowOf(edited('source'), edited('target'))]));
    close();
    // The draft goes at once, since the next row with the same words takes over its key.
    drafts.drop(memory, draft.key);
    try {
      await saving;
      return true;
    } catch {
      drafts.put(draft);
      return false;
    }
  }

  function actionsAt(at: number): ReviewAction[] {
    const applying = (edit?: RowEdit, place?: number): (() => void) | undefined => edit && (() => apply(edit, place));
    const judge = (verdict?: 'confirmed' | 'left-out'): void => {
      const next = rows.findIndex((row, place) => place > at && isDoubtful(row));
      apply(judged(rows, at, verdict), next < 0 || shown === 'all' ? at + 1 : next);
    };
    const isLeftOut = rows[at].verdict === 'left-out';
    return [
      { key: 'Enter', label: 'Confirm', run: () => judge('confirmed') },
      { key: 'X', label: isLeftOut ? 'Put back' : 'Leave out', run: () => judge(isLeftOut ? undefined : 'left-out') },
      { key: 'M', label: 'Merge with next', run: applying(merged(rows, at)) },
      { key: 'S', label: 'Split', run: applying(split(rows, at)) },
      { key: 'U', label: 'Sentence up', run: applying(moved(rows, at, side, 'up')) },
      { key: 'D', label: 'Down', run: applying(moved(rows, at, side, 'down')) },
      { key: 'E', label: 'Edit', run: () => setOpened(at) },
      { key: 'ArrowLeft', run: () => setSide('source') },
      { key: 'ArrowRight', run: () => setSide('target') },
    ];
  }

  const last = history.at(-1);
  const actions = [
    ...(at === undefined ? [] : actionsAt(at)),
    { key: 'Mod+Z', label: 'Undo', run: last && (() => undo(last)) },
  ];
  return {
    shown,
    show(view) {
      void finish();
      setShown(view);
      goTo(at ?? 0, placesIn(view));
    },
    places,
    cursor,
    side,
    setSide,
    editing,
    isOpened: opened !== undefined,
    subjectAt,
    finish,
    cancel,
    // An open editor is tied to its row's place, which another edit would shift.
    actions: editing === undefined ? actions : actions.map(({ key, label }) => ({ key, label })),
  };
}
