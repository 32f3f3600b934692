import { readdirSync } from 'node:fs';

/** A folder that is missing or closed to the user has none. */
export function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
