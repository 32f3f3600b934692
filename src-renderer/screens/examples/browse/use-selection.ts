import { useState } from 'react';
import type { Selection } from '../../../../src-shared/browsing.ts';
import { idsBetween } from '../../../api/browsing.ts';
import { useApi } from '../../../api/memory.ts';
import { useToast } from '../../../components/toast.tsx';
import type { Results } from './use-results.ts';

/** Some rows or, with `isInverse`, all the results but those. */
interface Ticks {
  isInverse: boolean;
  ids: ReadonlySet<number>;
}

const NONE: Ticks = { isInverse: false, ids: new Set() };

/** Examples that a command applies to. */
export interface Scope {
  selection: Selection;
  count: number;
}

/** A scope less some of its examples. */
export function without({ selection, count }: Scope, ids: number[]): Scope {
  const rest =
    'ids' in selection
      ? { ids: selection.ids.filter((id) => !ids.includes(id)) }
      : { ...selection, except: [...(selection.except ?? []), ...ids] };
  return { selection: rest, count: count - ids.length };
}

export interface Selecting {
  count: number;
  /** The selected examples or, if there are none, the one that the user is on. */
  orCurrent?: Scope;
  /** The selected examples or, if there are none, all results. */
  orAll: Scope;
  has(id: number): boolean;
  toggle(id: number): void;
  /** Adds the rows from one position to another, in either order. */
  addRange(from: number, to: number): void;
  selectAll(): void;
  clear(): void;
}

/** A selection lasts until the query changes. */
export function useSelection({ query, total, current, at, areCurrent }: Results): Selecting {
  const api = useApi();
  const toast = useToast();
  const [state, setState] = useState({ query, ticks: NONE });
  const { isInverse, ids } = state.query === query ? state.ticks : NONE;
  const set = (change: (ticks: Ticks) => Ticks): void =>
    setState((old) => ({ query, ticks: change(old.query === query ? old.ticks : NONE) }));
  const mark = (marked: number[], isSelected: boolean): void =>
    set((ticks) => {
      const next = new Set(ticks.ids);
      for (const id of marked) next[isSelected === ticks.isInverse ? 'delete' : 'add'](id);
      return { ...ticks, ids: next };
    });

  function addRange(from: number, to: number): void {
    const [first, last] = [Math.max(0, Math.min(from, to)), Math.min(total - 1, Math.max(from, to))];
    if (at(first) && at(last)) {
      mark(Array.from({ length: last - first + 1 }, (_, n) => at(first + n)?.id ?? []).flat(), true);
      return;
    }
    idsBetween(api, query, first, last).then((found) => mark(found, true), toast);
  }

  const has = (id: number): boolean => ids.has(id) !== isInverse;
  const count = isInverse ? Math.max(0, total - ids.size) : ids.size;
  const selected =
    count > 0 ? { selection: isInverse ? { query, except: [...ids] } : { ids: [...ids] }, count } : undefined;
  return {
    count,
    orCurrent: areCurrent ? (selected ?? (current && { selection: { ids: [current.id] }, count: 1 })) : undefined,
    orAll: selected ?? { selection: { query }, count: total },
    has,
    toggle: (id) => mark([id], !has(id)),
    addRange,
    selectAll: () => set(() => ({ ...NONE, isInverse: true })),
    clear: () => set(() => NONE),
  };
}
