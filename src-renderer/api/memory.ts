import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import type { MemoryStatus } from '../../src-shared/api/replies.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import type { Activity, ListedMemory } from '../../src-shared/workspace.ts';
import { type Client, client, clientFor, reply } from './client.ts';

export const STATUS = ['memory'];
const BUSY_POLL_MS = 300;
const IDLE_POLL_MS = 2000;

export function isUnderWay({ state }: Activity): boolean {
  return state === 'waiting' || state === 'running';
}

function isBusy({ jobs, models, reverseModels }: MemoryStatus): boolean {
  return (
    jobs.some(isUnderWay) || [models, reverseModels].some((state) => state && !state.canTranslate && !state.halted)
  );
}

/** Follows the open memory. Only the frame calls it: screens have `useMemory`. */
export function useMemoryStatus(): UseQueryResult<MemoryStatus> {
  return useQuery({
    queryKey: STATUS,
    queryFn: () => reply(client.memory.$get()),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) => (data && isBusy(data) ? BUSY_POLL_MS : IDLE_POLL_MS),
  });
}

export const MemoryContext = createContext<MemoryStatus | undefined>(undefined);

export function useMemory(): MemoryStatus {
  const memory = use(MemoryContext);
  if (!memory) throw new Error('useMemory is for components inside the frame.');
  return memory;
}

/** A client for the memory on screen. */
export function useApi(): Client {
  const { key } = useMemory();
  return useMemo(() => clientFor(key), [key]);
}

/** A request that changes the memory or its jobs. It ends once the status, and so every suggestion, follows suit. */
export function useChange<Result, Input = void>(
  request: (api: Client, input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const api = useApi();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input) => request(api, input),
    onSettled: () => queries.invalidateQueries({ queryKey: STATUS }),
  });
}

export function useMemoryList(isWanted: boolean): UseQueryResult<ListedMemory[]> {
  return useQuery({
    queryKey: ['memories'],
    queryFn: () => reply(client.memories.$get()),
    enabled: isWanted,
    staleTime: 0,
  });
}

export function useSwitchMemory(): UseMutationResult<unknown, Error, string> {
  return useChange((_, name: string) => reply(client.memory.$put({ json: { name } })));
}

export function useCreateMemory(): UseMutationResult<unknown, Error, { name: string; languages: LanguagePair }> {
  return useChange((_, json) => reply(client.memories.$post({ json })));
}
