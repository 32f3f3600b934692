import { notifyManager } from '@tanstack/react-query';
import { useState } from 'react';
import { useStep } from '../../../api/changes.ts';
import { useToast } from '../../../components/toast.tsx';
import type { ReviewAction } from './review-grid.tsx';
import { type Cursor, useCursor } from './use-cursor.ts';

/** Items that leave the list as they are decided on. */
export interface Queue<Item> {
  items: Item[];
  cursor: Cursor;
  current?: Item;
  /** Takes the current item out at once, so that the next key is for the next one. It is back if it is still open. */
  decide(request: Promise<unknown>): void;
  /** Undo and Redo, while there is an item or after a decision. */
  steps: ReviewAction[];
}

/** `isStale` tells that the memory has changed since the items were fetched. */
export function useQueue<Item extends { id: number }>(fetched: Item[] | undefined, isStale: boolean): Queue<Item> {
  const toast = useToast();
  const stepping = useStep();
  const [decided, setDecided] = useState<{ id: number; isAnswered: boolean }[]>();
  // A list from after the server's answer tells by itself whether an item is open, as it is again after an undo.
  if (!isStale && decided?.some(({ isAnswered }) => isAnswered)) setDecided(decided.filter((each) => !each.isAnswered));
  const items = (fetched ?? []).filter(({ id }) => !decided?.some((each) => each.id === id));
  const cursor = useCursor(items.length);
  const current = items.at(cursor.at);

  async function decide(request: Promise<unknown>): Promise<void> {
    if (!current) return;
    const { id } = current;
    setDecided((all = []) => [...all, { id, isAnswered: false }]);
    await request.catch(({ message }: Error) => toast({ message }));
    // This comes after the screen is told of the memory's new version, which makes the list stale.
    notifyManager.schedule(() =>
      setDecided((all) => all?.map((each) => (each.id === id ? { id, isAnswered: true } : each))),
    );
  }

  const steps = [
    { key: 'Mod+Z', label: 'Undo', run: () => stepping.mutate({ way: 'undo' }) },
    { key: 'Mod+Y', label: 'Redo', run: () => stepping.mutate({ way: 'redo' }) },
  ];
  return { items, cursor, current, decide, steps: current || decided ? steps : [] };
}
