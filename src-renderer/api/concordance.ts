import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Concordance, ConcordanceQuery } from '../../src-shared/concordance.ts';
import type { Provenance } from '../../src-shared/memory.ts';
import type { Evidence } from '../../src-shared/suggestion.ts';
import { type MemoryView, viewOf } from '../../src-shared/view.ts';
import { reply } from './client.ts';
import { useApi } from './memory.ts';
import { useModelState } from './view.ts';

/** It says what it answers, since the last answer stays while a new one is on its way. */
export type FoundConcordance = Omit<Concordance, 'hits'> & { hits: (Evidence & Provenance)[]; query: ConcordanceQuery };

export function useConcordance(view: MemoryView, query: ConcordanceQuery): UseQueryResult<FoundConcordance> {
  const api = useApi();
  const { version, canMatch } = useModelState(view);
  const json = { view: viewOf(view), ...query };
  return useQuery({
    queryKey: ['concordance', version, json],
    queryFn: async ({ signal }) => ({ ...(await reply(api.concordance.$post({ json }, { init: { signal } }))), query }),
    enabled: canMatch && query.text.trim() !== '',
    placeholderData: keepPreviousData,
  });
}
