import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Severity } from '../../../../../src-shared/qa.ts';
import { useEditor, useSelected } from '../context.ts';
import { useHandlers } from '../keys/use-commands.ts';
import { type Filter, NO_FILTER, repeatedAmong, testOf } from './filter.ts';
import type { Query } from './query.ts';
import { describeReplacing, planReplacing } from './replacing.ts';
import { type Found, useSearch } from './use-search.ts';
import { useWarned } from './use-warned.ts';

const NO_QUERY: Query = {
  text: '',
  sides: ['source', 'target'],
  matchesCase: false,
  wholeWords: false,
  isPattern: false,
};

export interface Find {
  query: Query;
  filter: Filter;
  found?: Found;
  repeated: Set<number>;
  warned: Map<number, Severity>;
  changeQuery(change: Partial<Query>): void;
  setFilter(filter: Filter): void;
  showAll(): void;
  replace(scope: 'active' | 'all'): Promise<void>;
  /** Ends with the last replacing, if there has been one since the query last changed. */
  lastReplacing(): Promise<void> | undefined;
}

/** Narrows the grid by a search and a filter. A row stays while it is edited, even if it then no longer meets them. */
export function useFind(): Find {
  const { session } = useEditor();
  const { segments } = session;
  const [query, setQuery] = useState(NO_QUERY);
  const [filter, setFilter] = useState(NO_FILTER);
  const replacing = useRef<Promise<void>>(undefined);
  const asked = useMemo<Query>(
    () => (query.replacement === undefined ? query : { ...query, sides: ['target'] }),
    [query],
  );
  const { found, searcher } = useSearch(asked);
  const ids = useSelected(() => segments.ids);
  const repeated = useMemo(() => repeatedAmong(ids.map((id) => segments.get(id))), [segments, ids]);

  const { warned, checks } = useWarned(filter.traits.includes('warned'));

  const updates = useSelected(({ follower }) => follower.updates);
  const narrow = useEffectEvent(() => {
    const passes = testOf(filter, { repeated, warned });
    session.hide(new Set(ids.filter((id) => !passes(segments.get(id)) || found?.hits?.has(id) === false)));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: only new conditions narrow the grid, not new hits.
  useEffect(() => narrow(), [filter, found?.query, checks, updates]);
  // A version that has no changes would leave the grid empty.
  useEffect(() => {
    if (updates === 0 || segments.all().some(({ changed }) => changed)) return;
    setFilter((now) => ({ ...now, traits: now.traits.filter((trait) => trait !== 'changed') }));
  }, [segments, updates]);
  useHandlers({ showChanges: () => setFilter({ traits: ['changed'] }) });

  /** Searches once more, since the last answer may be older than the last edit. */
  async function replace(scope: 'active' | 'all'): Promise<void> {
    const hits = await searcher.find(asked);
    const passes = testOf(filter, { repeated, warned });
    const chosen = scope === 'all' ? segments.ids.filter((id) => passes(segments.get(id))) : [session.activeId];
    const plan = planReplacing(session, chosen, hits);
    const label = `the replacing of ${describeReplacing(plan)}`;
    if (plan.after.length > 0) session.change(plan.after, { label });
    if (scope === 'active') session.step(1, false);
    else if (plan.after.length > 0) session.offerUndo(`Replaced ${describeReplacing(plan)}.`, session.history.last);
  }

  return {
    query,
    filter,
    found,
    repeated,
    warned,
    setFilter,
    changeQuery(change) {
      replacing.current = undefined;
      setQuery((now) => ({ ...now, ...change }));
    },
    showAll() {
      setQuery((now) => ({ ...now, text: '', replacement: undefined }));
      setFilter(NO_FILTER);
    },
    async replace(scope) {
      if (query.text === '') return;
      replacing.current = replace(scope).catch(({ message }) => session.notify({ message }));
      await replacing.current;
    },
    lastReplacing: () => replacing.current,
  };
}
