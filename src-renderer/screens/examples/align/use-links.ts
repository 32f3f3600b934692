import { useMemo, useState } from 'react';
import { isDoubtful, type RowEdit } from '../../../../src-shared/pairing.ts';
import type { PairingEditor } from '../../../api/pairings.ts';
import type { ReviewAction } from '../review/review-grid.tsx';
import { type Cursor, useCursor } from '../review/use-cursor.ts';
import { aroundDoubts, inverse, judged, merged, moved, type Side, split } from './row-edits.ts';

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
  /** Closes the text's editor. */
  finish(edit?: RowEdit): void;
  actions: ReviewAction[];
}

export function useLinks(editor: PairingEditor): Links {
  const { rows } = editor.pairing;
  const [shown, setShown] = useState<Shown>(() => (rows.some(isDoubtful) ? 'doubtful' : 'all'));
  const [side, setSide] = useState<Side>('target');
  const [editing, setEditing] = useState<number>();
  const [history, setHistory] = useState<RowEdit[]>([]);
  const placesIn = (view: Shown, all = rows): number[] => (view === 'all' ? [...all.keys()] : aroundDoubts(all));
  // biome-ignore lint/correctness/useExhaustiveDependencies: `placesIn` depends on the rows alone.
  const places = useMemo(() => placesIn(shown), [shown, rows]);
  const cursor = useCursor(
    places.length,
    Math.max(
      0,
      places.findIndex((place) => isDoubtful(rows[place])),
    ),
  );
  const at = places.at(cursor.at);

  /** Goes to the first listed row from a place in the document. */
  const goTo = (place: number, listed: number[]): void => cursor.moveTo(listed.filter((each) => each < place).length);

  function make(edit: RowEdit, place: number): void {
    editor.edit(edit);
    goTo(place, placesIn(shown, rows.toSpliced(edit.start, edit.count, ...edit.rows)));
  }
  function apply(edit: RowEdit, place = edit.start): void {
    setHistory([...history, inverse(rows, edit)]);
    make(edit, place);
  }
  function undo(edit: RowEdit): void {
    setHistory(history.slice(0, -1));
    make(edit, edit.start);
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
      { key: 'E', label: 'Edit', run: () => setEditing(at) },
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
      setShown(view);
      goTo(at ?? 0, placesIn(view));
    },
    places,
    cursor,
    side,
    setSide,
    editing,
    finish(edit) {
      if (edit) apply(edit);
      setEditing(undefined);
      cursor.focus();
    },
    // An open editor is tied to its row's place, which another edit would shift.
    actions: editing === undefined ? actions : actions.map(({ key, label }) => ({ key, label })),
  };
}
