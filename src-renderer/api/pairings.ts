import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { ListedPairing, RowEdit, StoredPairing } from '../../src-shared/pairing.ts';
import type { JobStatus } from '../../src-shared/workspace.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useLatestJob } from './jobs.ts';
import { useApi, useChange, useMemory } from './memory.ts';

const LIST = 'pairings';

export function usePairings(): UseQueryResult<ListedPairing[]> {
  const jobs = [useLatestJob('pair', 'done')?.id, useLatestJob('adopt', 'done')?.id];
  return useFollowing([LIST, ...jobs], (api) => reply(api.pairings.$get()));
}

/** An id is used again once its alignment is gone, so the time is part of the key. */
function useKey({ id, at }: ListedPairing): unknown[] {
  return ['pairing', useMemory().key, id, at];
}

export function usePairing(listed: ListedPairing): UseQueryResult<StoredPairing> {
  const api = useApi();
  const queryFn = (): Promise<StoredPairing> => reply(api.pairings[':id'].$get({ param: { id: `${listed.id}` } }));
  return useQuery({ queryKey: useKey(listed), queryFn });
}

export interface PairingEditor {
  /** Shows at once. Edits are saved one after the other, and a refusal brings back what is stored. */
  edit(edit: RowEdit): void;
  isSaving: boolean;
  error: Error | null;
}

export function useEditPairing(listed: ListedPairing): PairingEditor {
  const api = useApi();
  const queries = useQueryClient();
  const queryKey = useKey(listed);
  const save = useMutation({
    mutationFn: (json: RowEdit & { version: number }) =>
      reply(api.pairings[':id'].$patch({ param: { id: `${listed.id}` }, json })),
    scope: { id: JSON.stringify(queryKey) },
    onError: () => queries.invalidateQueries({ queryKey }),
  });
  function edit({ start, count, rows }: RowEdit): void {
    const old = queries.getQueryData<StoredPairing>(queryKey);
    if (!old) return;
    queries.setQueryData(queryKey, {
      ...old,
      version: old.version + 1,
      rows: old.rows.toSpliced(start, count, ...rows),
    });
    save.mutate({ start, count, rows, version: old.version });
  }
  return { edit, isSaving: save.isPending, error: save.error };
}

export function useDiscardPairing(): UseMutationResult<void, Error, number> {
  const queries = useQueryClient();
  return useChange(async (api, id: number) => {
    await reply(api.pairings[':id'].$delete({ param: { id: `${id}` } }));
    await queries.invalidateQueries({ queryKey: [LIST] });
  });
}

export function useAdoptPairing(id: number): UseMutationResult<JobStatus, Error, { collection: string; min: number }> {
  return useChange((api, json) => reply(api.pairings[':id'].examples.$post({ param: { id: `${id}` }, json })));
}
