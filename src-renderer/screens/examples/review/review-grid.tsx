// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys.
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect } from 'react';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { LongGrid } from '../../../components/long-grid.tsx';
import { IS_MAC } from '../../../hooks/shortcuts.ts';
import { rowAfterKey } from '../../../hooks/use-long-list.ts';
import { languageName } from '../../../text/format.ts';
import { keyOf, spellKey } from '../../../text/keys.ts';
import type { Cursor } from './use-cursor.ts';
import './review.css';

/** Something to do with the current row. Without `run` it is greyed out, and without `label` it has no button. */
export interface ReviewAction {
  key: string;
  label?: string;
  run?(): void;
}

interface Props {
  label: string;
  /** The heading of the column before the two texts. */
  firstColumn: string;
  cursor: Cursor;
  actions: ReviewAction[];
  /** A row's cells. */
  children(index: number): ReactNode;
}

/** Pairs to decide on one by one, each decision a key. */
export function ReviewGrid({ label, firstColumn, cursor, actions, children }: Props): ReactElement {
  const { languages } = useMemory();
  const { list, total, at, moveTo, focus } = cursor;

  // The keys work as soon as there are rows, unless the user is typing, or is walking along the tabs.
  const hasRows = total > 0;
  useEffect(() => {
    const isBusy = document.activeElement?.matches('input, select, textarea, [role="tab"]');
    if (hasRows && !isBusy) list.scroller.current?.focus({ preventScroll: true });
  }, [hasRows, list.scroller]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const action = actions.find(({ key }) => key === keyOf(event, IS_MAC));
    const next = rowAfterKey(event.key, at, total);
    // Held down, a key would go on to decide on rows that the user has not looked at.
    if (action) {
      if (!event.repeat) action.run?.();
    } else if (next !== undefined) moveTo(next);
    else return;
    event.preventDefault();
  }

  const cells = [firstColumn, languageName(languages.source), languageName(languages.target)].map((heading) => (
    <div key={heading} role="columnheader" className="caption">
      {heading}
    </div>
  ));
  const buttons = actions.filter((action) => action.label);
  return (
    <>
      {buttons.length > 0 && (
        <fieldset className="review-actions row" aria-label="Decisions">
          {buttons.map(({ key, label: name, run }) => (
            <Button
              key={key}
              variant="quiet"
              isSingle
              isDisabled={!run}
              onPress={() => {
                focus();
                run?.();
              }}
            >
              {name} <kbd>{spellKey(key, IS_MAC)}</kbd>
            </Button>
          ))}
        </fieldset>
      )}
      <LongGrid
        list={list}
        total={total}
        cursor={at}
        headings={{ className: 'review-row', cells }}
        aria-label={label}
        onKeyDown={onKeyDown}
      >
        {(index, row) => (
          <div key={index} {...row} role="row" className="review-row" onClick={() => moveTo(index)}>
            {children(index)}
          </div>
        )}
      </LongGrid>
    </>
  );
}
