import { useState } from 'react';
import { type LongList, useLongList } from '../../../hooks/use-long-list.ts';

/** The current row of a list that may shrink under it. */
export interface Cursor {
  list: LongList;
  total: number;
  at: number;
  moveTo(index: number): void;
  /** Gives the list the keyboard. */
  focus(): void;
}

export function useCursor(total: number, start = 0): Cursor {
  const list = useLongList(total);
  const [chosen, setChosen] = useState(start);
  return {
    list,
    total,
    at: Math.max(0, Math.min(chosen, total - 1)),
    moveTo(index) {
      setChosen(Math.max(0, index));
      list.reveal(Math.max(0, index));
    },
    focus: () => list.scroller.current?.focus({ preventScroll: true }),
  };
}
