// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import type { LongList } from '../hooks/use-long-list.ts';
import './long-grid.css';

/** What makes an element one of the grid's rows. */
export type RowAttributes = Pick<ComponentProps<'div'>, 'id' | 'role' | 'aria-rowindex'> & { 'data-current'?: '' };

interface Props extends Omit<ComponentProps<'div'>, 'children'> {
  list: LongList;
  total: number;
  cursor: number;
  /** The class of the row of headings, and its cells. */
  headings: { className: string; cells: ReactNode };
  children(index: number, row: RowAttributes): ReactNode;
}

/** A table of any length that is one stop for Tab, and has a current row. */
export function LongGrid({ list, total, cursor, headings, children, ...attributes }: Props): ReactElement {
  const id = useId();
  const indexes = Array.from({ length: list.end - list.first }, (_, n) => list.first + n);
  return (
    <div
      {...attributes}
      ref={list.scroller}
      className="long-grid"
      role="grid"
      tabIndex={0}
      hidden={total === 0}
      aria-rowcount={total + 1}
      aria-activedescendant={indexes.includes(cursor) ? `${id}-${cursor}` : undefined}
      onScroll={list.onScroll}
    >
      <div className="long-grid-view">
        <div className={`long-grid-headings ${headings.className}`} role="row" aria-rowindex={1}>
          {headings.cells}
        </div>
        <div className="long-grid-rows">
          <div ref={list.rows}>
            {indexes.map((index) =>
              children(index, {
                id: `${id}-${index}`,
                role: 'row',
                'aria-rowindex': index + 2,
                'data-current': index === cursor ? '' : undefined,
              }),
            )}
          </div>
        </div>
      </div>
      <div style={{ height: list.travel }} />
    </div>
  );
}
