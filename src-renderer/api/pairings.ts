import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { ListedPairing, RowEdit, StoredPairing } from '../../src-shared/pairing.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { useLatestActivity } from './activities.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useApi, useChange, useMemory } from './memory.ts';

const LIST = 'pairings';

export function usePairings(): UseQueryResult<ListedPairing[]> {
  const jobs = [useLatestActivity('pair', 'done')?.id, useLatestActivity('adopt', 'done')?.id];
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
  /** With every edit so far. */
  pairing: StoredPairing;
  /** Edits are saved one after the other, and a refusal brings back what is stored. */
  edit(edit: RowEdit): void;
  isSaving: boolean;
  error: Error | null;
}

export function useEditPairing(stored: StoredPairing): PairingEditor {
  const api = useApi();
  const queries = useQueryClient();
  const queryKey = useKey(stored);
  // The cache tells of a change a moment later, which would be after the next key.
  const [edited, setEdited] = useState<StoredPairing>();
  const pairing = edited ?? stored;
  const save = useMutation({
    mutationFn: (json: RowEdit & { version: number }) =>
      reply(api.pairings[':id'].$patch({ param: { id: `${stored.id}` }, json })),
    scope: { id: JSON.stringify(queryKey) },
    onError: () => queries.invalidateQueries({ queryKey }).then(() => setEdited(undefined)),
  });
  function edit({ start, count, rows }: RowEdit): void {
    const { version } = pairing;
    const next = { ...pairing, version: version + 1, rows: pairing.rows.toSpliced(start, count, ...rows) };
    setEdited(next);
    queries.setQueryData(queryKey, next);
    save.mutate({ start, count, rows, version });
  }
  return { pairing, edit, isSaving: save.isPending, error: save.error };
}

export function useDiscardPairing(): UseMutationResult<void, Error, number> {
  const queries = useQueryClient();
  return useChange(async (api, id: number) => {
    await reply(api.pairings[':id'].$delete({ param: { id: `${id}` } }));
    await queries.invalidateQueries({ queryKey: [LIST] });
  });
}

export function useAdoptPairing(id: number): UseMutationResult<Activity, Error, { collection: string; min: number }> {
  return useChange((api, json) => reply(api.pairings[':id'].examples.$post({ param: { id: `${id}` }, json })));
}
