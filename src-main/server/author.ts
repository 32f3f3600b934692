import type { Services } from './context.ts';

/** The name under which the user's changes are recorded, if they have given one. */
export function authorOf({ preferences }: Services): string | undefined {
  return preferences.read().author || undefined;
}
