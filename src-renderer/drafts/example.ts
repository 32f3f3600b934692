// An example has one draft, on whichever screen and in whichever direction it is edited. Sides are the memory's.
import type { Pair } from '../../src-shared/memory.ts';
import { fromNotation, toNotation } from '../text/tag-notation.ts';
import type { Subject } from './draft-store.ts';

/** With tags in their notation. */
export type Sides = Record<'source' | 'target', string>;

export function exampleSubject({ id }: { id: number }): Subject {
  return { key: `example ${id}`, label: `Example ${id}`, owner: { kind: 'example', id } };
}

export function sidesOf({ source, target }: Pair): Sides {
  return { source: toNotation(source), target: toNotation(target) };
}

/**
 * Only the sides that were typed in, so that saving does not undo a change to the other. A side may take a tag that only
 * the other has, by its marker.
 */
export function editedSides({ source, target }: Pair, typed: Partial<Sides>): Partial<Pair> {
  return {
    ...(typed.source !== undefined && { source: fromNotation(typed.source, [...target.tags, ...source.tags]) }),
    ...(typed.target !== undefined && { target: fromNotation(typed.target, [...source.tags, ...target.tags]) }),
  };
}
