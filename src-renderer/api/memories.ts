// Requests about memories other than the window's own, and about their files.
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import type { JobCopyRequest, KeyedMemory, ListedMemory, MemoryJobs } from '../../src-shared/workspace.ts';
import { type Client, client, clientFor, reply } from './client.ts';
import { download } from './download.ts';
import { STATUS, useMemory } from './memory.ts';
import { uploadOf } from './translation-jobs.ts';
import { setWindowJob, setWindowKey, windowKey } from './window-memory.ts';

const MEMORIES = ['memories'];

export function useMemoryList(isWanted = true): UseQueryResult<ListedMemory[]> {
  return useQuery({
    queryKey: MEMORIES,
    queryFn: () => reply(client.memories.$get()),
    enabled: isWanted,
    staleTime: 0,
  });
}

/** Those of the window's own memory are left out. */
export function useJobsElsewhere(): MemoryJobs[] {
  const { key } = useMemory();
  const { data = [] } = useQuery({
    queryKey: [...MEMORIES, 'jobs'],
    queryFn: () => reply(client.memories.jobs.$get()),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  return data.filter(({ memory }) => memory.key !== key);
}

/** A request that ends once the list of memories and the window's status show its effect. */
function useListChange<Result, Input = void>(
  request: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: request,
    onSettled: () => Promise.all([STATUS, MEMORIES].map((queryKey) => queries.invalidateQueries({ queryKey }))),
  });
}

/** Takes the window to a job of another memory. */
export function useGoToJob(): UseMutationResult<unknown, Error, { memory: KeyedMemory; job: number }> {
  return useListChange(async ({ memory, job }) => {
    await reply(
      clientFor(memory.key)['translation-jobs'][':id'].$patch({ param: { id: `${job}` }, json: { open: true } }),
    );
    await reply(client.memory.$put({ json: { name: memory.name } }));
    setWindowKey(memory.key);
    setWindowJob(memory.key, job);
  });
}

export function useCopyJob(
  job: TranslationJob,
): UseMutationResult<{ memory: KeyedMemory; job: TranslationJob }, Error, JobCopyRequest> {
  const api = clientFor(useMemory().key);
  return useListChange((json) =>
    reply(api['translation-jobs'][':id'].copies.$post({ param: { id: `${job.id}` }, json })),
  );
}

const routeOf = ({ key }: KeyedMemory): Client['memory'] => clientFor(key).memory;

/** The names of the memories that have this one as a reference. */
export function useBorrowers(memory: KeyedMemory): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['borrowers', memory.key],
    queryFn: () => reply(routeOf(memory).borrowers.$get()),
    staleTime: 0,
    gcTime: 0,
  });
}

export function useRenameMemory(memory: KeyedMemory): UseMutationResult<unknown, Error, string> {
  return useListChange((name: string) => reply(routeOf(memory).$patch({ json: { name } })));
}

export function useDuplicateMemory(memory: KeyedMemory): UseMutationResult<unknown, Error, string> {
  return useListChange((name: string) => reply(routeOf(memory).duplicates.$post({ json: { name } })));
}

/** A window that showed this memory takes the one that is then the last opened. */
export function useTrashMemory(memory: KeyedMemory): UseMutationResult<unknown, Error, void> {
  return useListChange(async () => {
    await reply(routeOf(memory).$delete());
    if (windowKey() === memory.key) setWindowKey(undefined);
  });
}

export function usePackMemory(memory: KeyedMemory): UseMutationResult<string, Error, void> {
  return useMutation({ mutationFn: () => download(routeOf(memory).packed.$get()) });
}

export function useShowMemory(memory: KeyedMemory): UseMutationResult<{ path: string }, Error, void> {
  return useMutation({ mutationFn: () => reply(routeOf(memory).shown.$post()) });
}

/** Gives the names that they have in the folder. */
export function useUnpackMemories(): UseMutationResult<string[], Error, File[]> {
  return useListChange((files: File[]) => reply(client.memories.packed.$post({}, uploadOf(files))));
}
