import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Client } from './client.ts';
import { useApi, useMemory } from './memory.ts';

/** Asks again whenever the memory changes. The last answer stays on show meanwhile. */
export function useFollowing<Result>(
  name: unknown[],
  ask: (api: Client) => Promise<Result>,
  enabled = true,
): UseQueryResult<Result> {
  const api = useApi();
  const { key, models } = useMemory();
  const queryKey = [...name, key, models.version];
  return useQuery({ queryKey, queryFn: () => ask(api), enabled, placeholderData: keepPreviousData });
}
