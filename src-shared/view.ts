import type { Collection, LanguagePair, NewTerm } from './memory.ts';
import type { Direction } from './translation-job.ts';

/** How a memory is looked at for matches and suggestions. A job's settings are one. */
export interface MemoryView {
  direction: Direction;
  /** Narrows the collections that are switched on to these. One that is switched off stays off. */
  collections?: number[];
}

export const WHOLE_MEMORY: MemoryView = { direction: 'forward' };

/** The view alone, of anything that holds one, as a request or a cache key needs it. */
export function viewOf({ direction, collections }: MemoryView): MemoryView {
  return collections ? { direction, collections } : { direction };
}

export function isInView({ id, enabled }: Pick<Collection, 'id' | 'enabled'>, { collections }: MemoryView): boolean {
  return enabled && (collections?.includes(id) ?? true);
}

/**
 * Anything with two sides (an example, a pair of languages) as it is seen in a direction. Doing it twice changes
 * nothing, so it also turns a pair that was confirmed in that direction into what the memory stores.
 */
export function facing<Sides extends { source: Side; target: Side }, Side>(direction: Direction, sides: Sides): Sides {
  return direction === 'forward' ? sides : { ...sides, source: sides.target, target: sides.source };
}

/** That a word is a wrong translation of another says nothing of the way back, so a forbidden term is left out there. */
export function termsFacing<Kept extends NewTerm>(direction: Direction, terms: Kept[]): Kept[] {
  if (direction === 'forward') return terms;
  return terms.filter(({ status }) => status === 'approved').map((term) => facing(direction, term));
}

/** Such as "fr → en". */
export function directionLabel(direction: Direction, languages: LanguagePair): string {
  const { source, target } = facing(direction, languages);
  return `${source} → ${target}`;
}
