import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { Way } from '../../src-shared/bulk-change.ts';
import { lastChangeTime, useStep } from '../api/changes.ts';
import { keyOf } from '../text/keys.ts';
import { IS_MAC } from './shortcuts.ts';

const WAYS: Record<string, Way | undefined> = { 'Mod+Z': 'undo', 'Mod+Shift+Z': 'redo', 'Mod+Y': 'redo' };

const TEXT_FIELD = 'textarea, input:not([type="checkbox"], [type="radio"], [type="file"])';

let lastTypedAt = 0;
window.addEventListener(
  'input',
  ({ target, timeStamp }) => {
    if ((target as Element).matches(TEXT_FIELD)) lastTypedAt = timeStamp;
  },
  true,
);

/**
 * Has Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y undo and redo the memory's changes, wherever the focus is. A dialog and a field
 * that is being written in keep the keys for their own text.
 */
export function useHistoryKeys(isEnabled = true): void {
  const queries = useQueryClient();
  const stepping = useStep();

  function isForText(target: Element): boolean {
    const hasTypedSince = lastTypedAt > lastChangeTime();
    // A dialog stays open while its change is being made.
    if (document.querySelector('[role="dialog"]')) return hasTypedSince || queries.isMutating() === 0;
    if (!target.matches(TEXT_FIELD)) return false;
    const { type, value } = target as HTMLInputElement;
    return hasTypedSince || (value !== '' && type !== 'search' && queries.isMutating() === 0);
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const way = WAYS[keyOf(event, IS_MAC) ?? ''];
    if (!way || !isEnabled || isForText(event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not queue up more steps than the user has seen.
    if (!(event.repeat && stepping.isPending)) stepping.mutate({ way });
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
}
