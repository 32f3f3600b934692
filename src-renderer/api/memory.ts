import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { createContext, use, useMemo } from 'react';
import type { MemoryStatus } from '../../src-shared/api/replies.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { useToast } from '../components/toast.tsx';
import { type Client, client, clientFor, reply } from './client.ts';
import { setWindowKey, windowKey } from './window-memory.ts';

export const STATUS = ['memory'];
const BUSY_POLL_MS = 300;
const IDLE_POLL_MS = 2000;

export function isUnderWay({ state }: Activity): boolean {
  return state === 'waiting' || state === 'running';
}

function isBusy({ jobs: activities, models, reverseModels }: MemoryStatus): boolean {
  return (
    activities.some(isUnderWay) ||
    [models, reverseModels].some((state) => state && !state.canTranslate && !state.halted)
  );
}

/** Follows the window's memory. Only the frame calls it: screens have `useMemory`. */
export function useMemoryStatus(): UseQueryResult<MemoryStatus> {
  const toast = useToast();
  const queries = useQueryClient();
  const takeLastOpened = async (formerKey?: string): Promise<MemoryStatus> => {
    const status = await reply(client.memory.$get());
    if (windowKey() === formerKey) setWindowKey(status.key);
    return status;
  };
  const fetchStatus = async (): Promise<MemoryStatus> => {
    const key = windowKey();
    if (key === undefined) return takeLastOpened();
    try {
      return await reply(clientFor(key).memory.$get());
    } catch (error) {
      // A window that shows its memory stays on it through any other refusal, which may pass.
      if (!(error instanceof UserError) || (error.code !== 'replaced' && queries.getQueryData(STATUS))) throw error;
      const status = await takeLastOpened(key);
      const cause =
        error.code === 'replaced' ? 'The memory in this window was restored, replaced or removed.' : error.message;
      toast({ message: `${cause} This is ${status.name}, as it is now.` });
      return status;
    }
  };
  return useQuery({
    queryKey: STATUS,
    queryFn: fetchStatus,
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

/** A request that changes the memory or its activities. It ends once the status, and so every suggestion, follows suit. */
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

export function useSwitchMemory(): UseMutationResult<unknown, Error, string> {
  return useChange(async (_, name: string) => setWindowKey((await reply(client.memory.$put({ json: { name } }))).key));
}

export function useCreateMemory(): UseMutationResult<unknown, Error, { name: string; languages: LanguagePair }> {
  return useChange(async (_, json) => setWindowKey((await reply(client.memories.$post({ json }))).key));
}
