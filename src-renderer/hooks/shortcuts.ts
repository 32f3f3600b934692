import { useEffect, useEffectEvent } from 'react';

const IS_MAC = navigator.userAgent.includes('Mac');

/** Every shortcut of the app, as modifiers and a `KeyboardEvent.key`. `Mod` is Ctrl, or ⌘ on a Mac. */
const KEYS = {
  confirm: 'Mod+Enter',
  cancel: 'Escape',
  focusSource: 'Mod+E',
  switchMemory: 'Mod+P',
};

export type Action = keyof typeof KEYS;

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export function isKeyFor(action: Action, event: KeyPress): boolean {
  const held = [(IS_MAC ? event.metaKey : event.ctrlKey) && 'Mod', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  return [...held.filter(Boolean), event.key].join('+').toLowerCase() === KEYS[action].toLowerCase();
}

export function keyLabel(action: Action): string {
  return KEYS[action].replace('Mod+', IS_MAC ? '⌘' : 'Ctrl+');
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
