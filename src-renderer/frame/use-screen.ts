import { useSyncExternalStore } from 'react';
import { SCREENS, type Screen } from '../screens/screens.ts';

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function screenAddress({ id }: Screen): string {
  return `#/${id}`;
}

/** The screen that the address names, or else the first. */
export function useScreen(): Screen {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return SCREENS.find((screen) => screenAddress(screen) === hash) ?? SCREENS[0];
}
