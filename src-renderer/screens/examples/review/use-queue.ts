import { useState } from 'react';
import type { ChangeReport } from '../../../../src-shared/bulk-change.ts';
import { useUndoChange } from '../../../api/changes.ts';
import { useToast } from '../../../components/toast.tsx';
import type { ReviewAction } from './review-grid.tsx';
import { type Cursor, useCursor } from './use-cursor.ts';

/** How a decision is taken back: by the id of its bulk change, or by a function. */
type Undoing = number | (() => Promise<void>);

/** Items that leave the list as they are decided on. */
export interface Queue<Item> {
  items: Item[];
  cursor: Cursor;
  current?: Item;
  /** Takes the current item out at once, so that the next key is for the next one. It is back if nothing came of it. */
  decide(outcome: Promise<ChangeReport | (() => Promise<void>)>): void;
  undo: ReviewAction;
}

export function useQueue<Item extends { id: number }>(fetched: Item[] = []): Queue<Item> {
  const toast = useToast();
  const undoChange = useUndoChange();
  const [decided, setDecided] = useState<number[]>([]);
  const [history, setHistory] = useState<{ id: number; undoing: Undoing }[]>([]);
  // Once the server no longer lists an item, it is forgotten here, and can come back through any undo.
  const stillListed = decided.filter((id) => fetched.some((item) => item.id === id));
  if (stillListed.length < decided.length) setDecided(stillListed);
  const items = fetched.filter(({ id }) => !decided.includes(id));
  const cursor = useCursor(items.length);
  const current = items.at(cursor.at);
  const reopen = (id: number): void => setDecided((ids) => ids.filter((each) => each !== id));

  const decide: Queue<Item>['decide'] = async (outcome) => {
    if (!current) return;
    const { id } = current;
    setDecided([...decided, id]);
    const result = await outcome.catch(({ message }: Error) => void toast({ message }));
    const undoing = typeof result === 'function' ? result : result?.change;
    if (undoing !== undefined) setHistory((earlier) => [...earlier, { id, undoing }]);
    // An example in a read-only collection is left alone, and so its finding stands.
    if (undoing === undefined || (typeof result === 'object' && result.readOnly > 0)) reopen(id);
  };

  const last = history.at(-1);
  async function undo({ id, undoing }: { id: number; undoing: Undoing }): Promise<void> {
    setHistory(history.slice(0, -1));
    await Promise.allSettled([typeof undoing === 'number' ? undoChange.mutateAsync(undoing) : undoing()]);
    // Shown any sooner, the item could vanish under the next key, as the list from before the undo arrives.
    reopen(id);
  }
  return { items, cursor, current, decide, undo: { key: 'Mod+Z', label: 'Undo', run: last && (() => undo(last)) } };
}
