import { defaultRangeExtractor, type Range, useVirtualizer, type Virtualizer } from '@tanstack/react-virtual';
import { type MouseEvent, type RefObject, useCallback, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useEditor, useSelected } from '../context.ts';

const USUAL_ROW_HEIGHT = 41;

interface Rows {
  ids: number[];
  virtualizer: Virtualizer<HTMLDivElement, Element>;
  /** Makes a clicked row the active one. */
  pick(id: number, event: MouseEvent): void;
  /** Lets the user scroll away from the active row, until another becomes active. */
  letGo(): void;
}

function scrollTo(scroller: Element | null, row: number, block: ScrollLogicalPosition): void {
  scroller?.querySelector(`[data-index="${row}"]`)?.scrollIntoView({ block });
}

/** The rows in sight. The active one is always among them, so that it keeps its caret while the user looks around. */
export function useRows(scroller: RefObject<HTMLDivElement | null>): Rows {
  const { session } = useEditor();
  const ids = useSelected(({ segments }) => segments.shown);
  const activeRow = useSelected(({ segments, activeId }) => segments.rowOf(activeId));
  const virtualizer = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((row: number) => ids[row], [ids]),
    estimateSize: () => USUAL_ROW_HEIGHT,
    rangeExtractor: useCallback(
      (range: Range) => {
        const rows = defaultRangeExtractor(range);
        return activeRow < 0 || rows.includes(activeRow) ? rows : [...rows, activeRow].sort((a, b) => a - b);
      },
      [activeRow],
    ),
    overscan: 6,
    useFlushSync: false,
  });

  // Rows are measured as they come into sight, which moves the active one, so it is followed through every render.
  const isFollowing = useRef(true);
  const clicked = useRef<number>(undefined);
  useLayoutEffect(() => {
    // A row that was clicked stays under the pointer.
    isFollowing.current = clicked.current !== ids[activeRow];
    clicked.current = undefined;
    const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
    if (activeRow < startIndex - 2 || activeRow > endIndex + 2) scrollTo(scroller.current, activeRow, 'center');
  }, [scroller, virtualizer, ids, activeRow]);
  useLayoutEffect(() => {
    if (isFollowing.current) scrollTo(scroller.current, activeRow, 'nearest');
  });

  // A pane that opens or grows under the grid must not cover the active row, if that was in sight.
  useLayoutEffect(() => {
    const grid = scroller.current;
    if (!grid) return;
    let { bottom: was } = grid.getBoundingClientRect();
    const observer = new ResizeObserver(() => {
      const { bottom } = grid.getBoundingClientRect();
      const row = grid.querySelector('[aria-current="true"]')?.getBoundingClientRect();
      if (row && row.top < was && row.bottom > bottom && bottom < was) grid.scrollTop += row.bottom - bottom;
      was = bottom;
    });
    observer.observe(grid);
    return () => observer.disconnect();
  }, [scroller]);

  const pick = useCallback(
    (id: number, { target, clientX, clientY }: MouseEvent) => {
      const isInField = (target as Element).closest('.target-field');
      // Text is being selected to copy it or to look it up.
      if (isInField || (getSelection()?.isCollapsed === false && !(target as Element).matches('.tag'))) return;
      const isInTarget = (target as Element).closest('.target-cell');
      if (id !== session.activeId) clicked.current = id;
      flushSync(() => session.activate(id));
      if (isInTarget) session.field?.moveToPoint(clientX, clientY);
    },
    [session],
  );

  function letGo(): void {
    isFollowing.current = false;
  }

  return { ids, virtualizer, pick, letGo };
}
