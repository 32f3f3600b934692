import { type UseMutationResult, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ScorerState } from '../../src-shared/models.ts';
import { reply } from './client.ts';
import { useApi, useChange, useMemory } from './memory.ts';

/** How often its progress is asked for, in milliseconds. */
const INTERVAL = 1000;

export function useScorer(): UseQueryResult<ScorerState> {
  const api = useApi();
  const queryKey = ['scorer', useMemory().key];
  return useQuery({ queryKey, queryFn: () => reply(api.models.scorer.$get()), refetchInterval: INTERVAL });
}

export function useScorerSwitch(): UseMutationResult<unknown, Error, boolean> {
  const client = useQueryClient();
  const queryKey = ['scorer', useMemory().key];
  return useChange(async (api, isOn) => {
    const state = await reply(api.models.scorer.$put({ json: { isOn } }));
    // An answer from before the switch may still be on its way.
    await client.cancelQueries({ queryKey });
    client.setQueryData(queryKey, state);
  });
}
