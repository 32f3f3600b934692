import {
  notifyManager,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { ListedPairing, RowEdit, StoredPairing } from '../../src-shared/pairing.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { useLatestActivity } from './activities.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useApi, useChange, useMemory } from './memory.ts';

const LIST = 'pairings';

export function usePairings(): UseQueryResult<ListedPairing[]> {
  const activities = [useLatestActivity('pair', 'done')?.id, useLatestActivity('adopt', 'done')?.id];
  return useFollowing([LIST, ...activities], (api) => reply(api.pairings.$get()));
}

function useKey({ id }: ListedPairing): unknown[] {
  return ['pairing', useMemory().key, id];
}

export function usePairing(listed: ListedPairing): UseQueryResult<StoredPairing> {
  const api = useApi();
  const queryFn = (): Promise<StoredPairing> => reply(api.pairings[':id'].$get({ param: { id: `${listed.id}` } }));
  return useQuery({ queryKey: useKey(listed), queryFn });
}

export interface PairingEditor {
  /** With every edit so far. */
  pairing: StoredPairing;
  /** Edits are saved one after the other. A refusal brings back what is stored, and fails those that build on it. */
  edit(edit: RowEdit): Promise<void>;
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
  const last = useRef<Promise<void>>(undefined);
  const save = useMutation({ mutationFn: (saving: Promise<void>) => saving });

  async function send(edit: RowEdit, next: StoredPairing, before?: Promise<void>): Promise<void> {
    await before;
    try {
      const json = { ...edit, version: next.version - 1 };
      await reply(api.pairings[':id'].$patch({ param: { id: `${stored.id}` }, json }));
      queries.setQueryData(queryKey, next);
    } catch (error) {
      await queries.invalidateQueries({ queryKey });
      await new Promise<void>((resolve) => notifyManager.schedule(resolve));
      last.current = undefined;
      setEdited(undefined);
      throw error;
    }
  }

  function edit(change: RowEdit): Promise<void> {
    const rows = pairing.rows.toSpliced(change.start, change.count, ...change.rows);
    const next = { ...pairing, version: pairing.version + 1, rows };
    setEdited(next);
    last.current = send(change, next, last.current);
    return save.mutateAsync(last.current);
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
