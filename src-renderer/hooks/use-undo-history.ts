import { useRef, useState } from 'react';

/** Takes a change back, and tells the user itself if it cannot. */
export type Undoing = () => Promise<unknown>;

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
  const forget = (change: Promise<unknown>): void => setChanges((all) => all.filter((each) => each !== change));

  async function record(change: Promise<Undoing | undefined>): Promise<void> {
    setChanges((earlier) => [...earlier, change]);
    if (!(await change)) forget(change);
  }

  function undo(change: Promise<Undoing | undefined>): void {
    forget(change);
    undone.current = Promise.allSettled([undone.current.then(async () => (await change)?.())]);
  }

  const last = changes.at(-1);
  return { record, undo: last && (() => undo(last)) };
}
