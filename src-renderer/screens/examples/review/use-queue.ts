import { useState } from 'react';
import type { ChangeReport } from '../../../../src-shared/bulk-change.ts';
import { useUndoingFor } from '../../../api/changes.ts';
import { useToast } from '../../../components/toast.tsx';
import { type Undoing, useUndoHistory } from '../../../hooks/use-undo-history.ts';
import type { ReviewAction } from './review-grid.tsx';
import { type Cursor, useCursor } from './use-cursor.ts';

/** What a decision came to: a bulk change, or something else that can be taken back. */
type Outcome = Promise<ChangeReport | Undoing>;

/** Items that leave the list as they are decided on. */
export interface Queue<Item> {
  items: Item[];
  cursor: Cursor;
  current?: Item;
  /** Takes the current item out at once, so that the next key is for the next one. It is back if nothing came of it. */
  decide(outcome: Outcome): void;
  undo: ReviewAction;
}

export function useQueue<Item extends { id: number }>(fetched: Item[] = []): Queue<Item> {
  const toast = useToast();
  const undoingFor = useUndoingFor();
  const [decided, setDecided] = useState<number[]>([]);
  const history = useUndoHistory();
  // Once the server no longer lists an item, it is forgotten here, and can come back through any undo.
  const stillListed = decided.filter((id) => fetched.some((item) => item.id === id));
  if (stillListed.length < decided.length) setDecided(stillListed);
  const items = fetched.filter(({ id }) => !decided.includes(id));
  const cursor = useCursor(items.length);
  const current = items.at(cursor.at);
  const reopen = (id: number): void => setDecided((ids) => ids.filter((each) => each !== id));

  async function undoingOf(id: number, outcome: Outcome): Promise<Undoing | undefined> {
    const result = await outcome.catch(({ message }: Error) => void toast({ message }));
    const undoing = typeof result === 'function' ? result : undoingFor(result);
    // An example in a read-only collection is left alone, and so its finding stands.
    if (!undoing || (typeof result === 'object' && result.readOnly > 0)) reopen(id);
    // Shown before the undo is done, the item could vanish under the next key, as the list from before it arrives.
    return undoing && (() => undoing().finally(() => reopen(id)));
  }

  function decide(outcome: Outcome): void {
    if (!current) return;
    setDecided([...decided, current.id]);
    history.record(undoingOf(current.id, outcome));
  }
  return { items, cursor, current, decide, undo: { key: 'Mod+Z', label: 'Undo', run: history.undo } };
}
