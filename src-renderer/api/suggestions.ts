// Each query's key holds the memory's version, so that any change to the memory refreshes what is on screen.

import { keepPreviousData, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { TranslationFault } from '../../src-shared/faults.ts';
import type { JobMatch } from '../../src-shared/job-match.ts';
import type { Provenance } from '../../src-shared/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { EngineName, Evidence, Match, Span, Suggestion } from '../../src-shared/suggestion.ts';
import { type MemoryView, viewOf, WHOLE_MEMORY } from '../../src-shared/view.ts';
import type { ModelState } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { useApi } from './memory.ts';
import { useModelState } from './view.ts';

/** While a new answer is on its way the last one stays, so an answer says which text it is for. */
export type For<Data> = Data & { source: string };

export function useMatches(
  source: string,
  view: MemoryView = WHOLE_MEMORY,
): UseQueryResult<For<{ matches: (Match & Provenance & Pick<JobMatch, 'clashes'>)[] }>> {
  const api = useApi();
  const models = useModelState(view);
  return useQuery({
    queryKey: ['matches', models.version, viewOf(view), source],
    queryFn: async ({ signal }) => ({
      source,
      matches: await reply(
        api.matches.$post({ json: { view: viewOf(view), source: plainSegment(source) } }, { init: { signal } }),
      ),
    }),
    enabled: models.canMatch,
    placeholderData: keepPreviousData,
  });
}

export interface Answer<Data> {
  data?: Data;
  error: Error | null;
  isFetching: boolean;
}

/** Whether an engine is waiting for its models. Those of `channel` are built only once it has been asked. */
export function isAwaited(engine: EngineName, { canTranslate, job: activity }: ModelState): boolean {
  return !canTranslate || (engine === 'channel' && activity?.kind === 'channel');
}

/** One answer for each engine, in their order. */
export function useSuggestions(
  source: string,
  engines: EngineName[],
  alternatives = 0,
  view: MemoryView = WHOLE_MEMORY,
): Answer<For<Suggestion>>[] {
  const api = useApi();
  const models = useModelState(view);
  const results = useQueries({
    queries: engines.map((engine) => ({
      // The wait is in the key, so that its start drops the requests that would hold a connection through it.
      queryKey: ['suggestion', models.version, isAwaited(engine, models), viewOf(view), engine, source, alternatives],
      queryFn: async ({ signal }: { signal: AbortSignal }): Promise<For<Suggestion>> => {
        const json = { view: viewOf(view), source: plainSegment(source), engine, alternatives };
        return { ...(await reply(api.suggestion.$post({ json }, { init: { signal } }))), engine, source };
      },
      enabled: !isAwaited(engine, models),
    })),
  });
  // A list of queries cannot keep its previous data by itself.
  const [latest] = useState(() => new Map<EngineName, For<Suggestion>>());
  useEffect(() => {
    for (const { data } of results) if (data) latest.set(data.engine, data);
  });
  return results.map(({ data, error, isFetching }, i) => ({ data: data ?? latest.get(engines[i]), error, isFetching }));
}

export function useEvidence(
  source: string,
  span: Span,
  view: MemoryView = WHOLE_MEMORY,
): UseQueryResult<(Evidence & Provenance)[]> {
  const api = useApi();
  const models = useModelState(view);
  const json = { view: viewOf(view), source: plainSegment(source), span };
  return useQuery({
    queryKey: ['evidence', models.version, json],
    queryFn: ({ signal }) => reply(api.evidence.$post({ json }, { init: { signal } })),
    placeholderData: keepPreviousData,
  });
}

export function useFaults(source: string, target: string, view: MemoryView): UseQueryResult<TranslationFault[]> {
  const api = useApi();
  const models = useModelState(view);
  const json = { view: viewOf(view), source: plainSegment(source), target: plainSegment(target) };
  return useQuery({
    queryKey: ['faults', models.version, json],
    queryFn: ({ signal }) => reply(api.faults.$post({ json }, { init: { signal } })),
  });
}
