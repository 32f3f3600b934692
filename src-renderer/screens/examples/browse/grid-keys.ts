import type { KeyboardEvent } from 'react';
import { IS_MAC } from '../../../hooks/shortcuts.ts';
import { rowAfterKey } from '../../../hooks/use-long-list.ts';
import { keyOf } from '../../../text/keys.ts';
import type { Commands } from './use-commands.ts';
import type { Results } from './use-results.ts';
import type { Selecting } from './use-selection.ts';

/** The keys of the list itself. Those pressed in a field or on a button inside it are left alone. */
export function onGridKey(event: KeyboardEvent, results: Results, selecting: Selecting, commands: Commands): void {
  if (event.target !== event.currentTarget) return;
  const { cursor, current, total, query } = results;
  const next = rowAfterKey(event.key, cursor, total);
  // Held down, the key would go on to rows that the user has not looked at.
  const remove = (): void => void (event.repeat || commands.apply({ kind: 'delete' }));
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
    Delete: query.inBin ? undefined : remove,
    'Mod+Backspace': query.inBin ? undefined : remove,
  };
  const action = actions[keyOf(event, IS_MAC) ?? ''];
  if (next !== undefined) {
    if (event.shiftKey) selecting.addRange(cursor, next);
    results.moveTo(next);
  } else if (action) action();
  else return;
  event.preventDefault();
}
