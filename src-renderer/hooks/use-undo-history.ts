import { useRef, useState } from 'react';

/** Takes a change back, and tells the user itself if it cannot. */
export type Undoing = () => Promise<unknown>;

/** What an `Undoing` gives if its change was taken back in another way. Undo then goes on to the change before. */
export const ALREADY_UNDONE = Symbol('already undone');

export interface UndoHistory {
  /** Takes a change as it is sent. Its promise gives nothing if the change was refused or left all as it was. */
  record(change: Promise<Undoing | undefined>): void;
  /** Undoes the latest change, once the server has made it. It is missing while there is none. */
  undo?(): void;
}

/** The keys are quicker than the server: a change counts from its key, or Undo would reach past it to an older one. */
export function useUndoHistory(): UndoHistory {
  const [changes, setChanges] = useState<Promise<Undoing | undefined>[]>([]);
  const undone = useRef<Promise<unknown>>(Promise.resolve());
  // Two quick presses of Undo can both come to one change, if the first has to pass over another.
  const [taken] = useState(() => new WeakSet<Promise<unknown>>());
  const forget = (change: Promise<unknown>): void => setChanges((all) => all.filter((each) => each !== change));

  async function record(change: Promise<Undoing | undefined>): Promise<void> {
    setChanges((earlier) => [...earlier, change]);
    if (!(await change)) forget(change);
  }

  async function undoLatest(): Promise<void> {
    for (const change of changes.toReversed()) {
      if (taken.has(change)) continue;
      taken.add(change);
      forget(change);
      if ((await (await change)?.()) !== ALREADY_UNDONE) return;
    }
  }

  function undo(change: Promise<Undoing | undefined>): void {
    forget(change);
    undone.current = Promise.allSettled([undone.current.then(undoLatest)]);
  }

  const last = changes.at(-1);
  return { record, undo: last && (() => undo(last)) };
}
