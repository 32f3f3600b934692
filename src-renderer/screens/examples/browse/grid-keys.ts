import type { KeyboardEvent } from 'react';
import { IS_MAC } from '../../../hooks/shortcuts.ts';
import { keyOf } from '../../../text/keys.ts';
import type { Commands } from './use-commands.ts';
import type { Results } from './use-results.ts';
import type { Selecting } from './use-selection.ts';

const PAGE_ROWS = 10;

/** The keys of the list itself. Those pressed in a field or on a button inside it are left alone. */
export function onGridKey(event: KeyboardEvent, results: Results, selecting: Selecting, commands: Commands): void {
  if (event.target !== event.currentTarget) return;
  const { cursor, current, total, query } = results;
  const moves: Record<string, number> = {
    ArrowUp: cursor - 1,
    ArrowDown: cursor + 1,
    PageUp: cursor - PAGE_ROWS,
    PageDown: cursor + PAGE_ROWS,
    Home: 0,
    End: total - 1,
  };
  const remove = (): void => commands.apply({ kind: 'delete' });
  const open = (): void => {
    results.moveTo(cursor);
    if (query.inBin) commands.apply({ kind: 'restore' });
    else commands.edit(current);
  };
  const actions: Record<string, (() => void) | undefined> = {
    Enter: open,
    F2: open,
    Space: () => current && selecting.toggle(current.id),
    Escape: selecting.clear,
    'Mod+A': selecting.selectAll,
    'Mod+Z': commands.undo,
    Delete: query.inBin ? undefined : remove,
    'Mod+Backspace': query.inBin ? undefined : remove,
  };
  const action = actions[keyOf(event, IS_MAC) ?? ''];
  if (event.key in moves) {
    if (event.shiftKey) selecting.addRange(cursor, moves[event.key]);
    results.moveTo(moves[event.key]);
  } else if (action) action();
  else return;
  event.preventDefault();
}
