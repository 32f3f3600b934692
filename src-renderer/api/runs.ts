import {
  skipToken,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { Effort, Judgement, Run, RunSummary } from '../../src-shared/evaluation.ts';
import { useLatestActivity } from './activities.ts';
import { type Client, reply } from './client.ts';
import { useApi, useMemory } from './memory.ts';

/** The latest first. It follows the evaluations that end. */
export function useRuns(): UseQueryResult<RunSummary[]> {
  const api = useApi();
  const { key } = useMemory();
  return useQuery({
    queryKey: ['runs', key, 'list', useLatestActivity('evaluate', 'done')?.id],
    queryFn: () => reply(api.runs.$get()),
    // Another window may have renamed or deleted one.
    refetchOnWindowFocus: 'always',
    staleTime: 0,
    placeholderData: (earlier, query) => (query?.queryKey[1] === key ? earlier : undefined),
  });
}

/** It is fetched anew on each visit, since its segments go with the examples that are erased. */
export function useRun(id: number | undefined): UseQueryResult<Run> {
  const api = useApi();
  const queryFn = (): Promise<Run> => reply(api.runs[':id'].$get({ param: { id: `${id}` } }));
  return useQuery({
    queryKey: ['runs', useMemory().key, id],
    queryFn: id === undefined ? skipToken : queryFn,
    staleTime: 0,
    gcTime: 0,
  });
}

function useRunChange<Input = void>(
  request: (api: Client, input: Input) => Promise<unknown>,
  refreshed: unknown,
): UseMutationResult<unknown, Error, Input> {
  const api = useApi();
  const queries = useQueryClient();
  const { key } = useMemory();
  return useMutation({
    mutationFn: (input) => request(api, input),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['runs', key, refreshed] }),
  });
}

export function useRenameRun(id: number): UseMutationResult<unknown, Error, string> {
  return useRunChange(
    (api, name: string) => reply(api.runs[':id'].$patch({ param: { id: `${id}` }, json: { name } })),
    'list',
  );
}

export function useDeleteRun(id: number): UseMutationResult<unknown, Error, void> {
  return useRunChange((api) => reply(api.runs[':id'].$delete({ param: { id: `${id}` } })), 'list');
}

/** Without a winner, it takes a judgement back. Judgements are sent in order, and the run shows each once it is stored. */
export function useJudge(
  id: number,
): UseMutationResult<Judgement[], Error, Omit<Judgement, 'winner'> & Partial<Judgement>> {
  const api = useApi();
  const queries = useQueryClient();
  const queryKey = ['runs', useMemory().key, id];
  return useMutation({
    scope: { id: 'judging' },
    mutationFn: (json) => reply(api.runs[':id'].judgements.$put({ param: { id: `${id}` }, json })),
    onSuccess: (judgements) => queries.setQueryData<Run>(queryKey, (run) => run && { ...run, judgements }),
  });
}

export function useEffort(): UseQueryResult<Effort[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['runs', useMemory().key, 'effort'],
    queryFn: () => reply(api.effort.$get()),
    staleTime: 0,
  });
}

export function useClearEffort(): UseMutationResult<unknown, Error, void> {
  return useRunChange((api) => reply(api.effort.$delete()), 'effort');
}
