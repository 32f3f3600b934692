import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** How far the scroll bar moves for one row, and in all, in pixels. A browser has no element much taller. */
const ROW_TRAVEL = 48;
const MAX_TRAVEL = 16_000_000;

/** No row is lower, in pixels. */
const MIN_ROW_HEIGHT = 32;

const PAGE_ROWS = 10;

export interface LongList {
  /** The element that scrolls. It holds a sticky view as tall as itself, and then a spacer `travel` pixels high. */
  scroller: RefObject<HTMLDivElement | null>;
  /** The element in that view whose children are the rows from `first` up to `end`. */
  rows: RefObject<HTMLDivElement | null>;
  travel: number;
  first: number;
  end: number;
  onScroll(): void;
  /** Scrolls as little as brings a row wholly into view. */
  reveal(index: number): void;
}

/**
 * A list of any length whose rows are as tall as their text. The scroll bar stands for the number of the top row, so no
 * row needs measuring before it is shown, and a million cost as little as twenty.
 */
export function useLongList(count: number): LongList {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const [height, setHeight] = useState(0);
  const [wanted, setWanted] = useState<{ index: number }>();
  const perRow = Math.min(ROW_TRAVEL, MAX_TRAVEL / count);
  const last = Math.max(0, count - 1);
  const position = Math.min(scrolled / perRow, last);
  const first = Math.floor(position);
  const end = Math.min(count, first + Math.ceil(height / MIN_ROW_HEIGHT) + 1);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => contentRect.height > 0 && setHeight(contentRect.height));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!rows.current || !scroller.current) return;
    const shown = [...rows.current.children] as HTMLElement[];
    rows.current.style.translate = `0 ${Math.round((first - position) * (shown[0]?.offsetHeight ?? 0))}px`;
    if (!wanted) return;
    const index = Math.min(wanted.index, last);
    const isFarBelow = index >= end && end > first;
    const room = rows.current.parentElement?.clientHeight ?? 0;
    // A row far below is first brought among the rows drawn, where the ones above it can be measured.
    const target = isFarBelow
      ? index - (end - first) + 1
      : Math.min(index, lowestTop(shown, index - first, room, position - first) + first);
    if (target !== position) scroller.current.scrollTop = Math.ceil(target * perRow);
    const hasMoved = scroller.current.scrollTop !== scrolled;
    setScrolled(scroller.current.scrollTop);
    if (!(isFarBelow && hasMoved)) setWanted(undefined);
  });

  return {
    scroller,
    rows,
    travel: Math.ceil(last * perRow),
    first,
    end,
    onScroll: () => setScrolled(scroller.current?.scrollTop ?? 0),
    reveal: (index) => setWanted({ index }),
  };
}

/** The least position, in rows from the first and no less than `now`, at which a row ends within the room. */
function lowestTop(rows: HTMLElement[], row: number, room: number, now: number): number {
  let left = room;
  for (let n = row; n >= 0 && n < rows.length; n--) {
    left -= rows[n].offsetHeight;
    if (left < 0) return Math.max(now, n - left / rows[n].offsetHeight);
  }
  return now;
}

/** The row that a key leads to, if it is one that moves. It may lie beyond the list's ends. */
export function rowAfterKey(key: string, cursor: number, total: number): number | undefined {
  const moves: Partial<Record<string, number>> = {
    ArrowUp: cursor - 1,
    ArrowDown: cursor + 1,
    PageUp: cursor - PAGE_ROWS,
    PageDown: cursor + PAGE_ROWS,
    Home: 0,
    End: total - 1,
  };
  return moves[key];
}
