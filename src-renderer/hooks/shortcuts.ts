import { useEffect, useEffectEvent } from 'react';
import { type KeyPress, keyOf, localKey, spellKey } from '../text/keys.ts';

export const IS_MAC = navigator.userAgent.includes('Mac');

/** The fixed shortcuts of the app. The editor has its own, which the user can change. */
const KEYS = {
  confirm: 'Mod+Enter',
  cancel: 'Escape',
  focusSource: 'Mod+E',
  switchMemory: 'Mod+P',
  findExamples: 'Mod+F',
  replaceInExamples: 'Mod+H',
};

export type Action = keyof typeof KEYS;

export function isKeyFor(action: Action, event: KeyPress): boolean {
  return keyOf(event, IS_MAC) === localKey(KEYS[action], IS_MAC);
}

export function keyLabel(action: Action): string {
  return spellKey(localKey(KEYS[action], IS_MAC), IS_MAC);
}

/** Runs the action wherever the focus is, unless a dialog is open. */
export function useShortcut(action: Action, run: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isKeyFor(action, event) || document.querySelector('[role="dialog"]')) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
}
