import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { Backup, BackupList, BackupOwner } from '../../src-shared/backups.ts';
import { reply } from './client.ts';
import { useChange } from './memory.ts';
import { setWindowKey, windowClient, windowKey } from './window-memory.ts';

const POLL_MS = 1000;
const RESTORED = 'restored';

/** Neither this nor `useRestore` needs the open memory's status, since a damaged one may have none to give. */
export function useBackups(of: BackupOwner, isWatched = true): UseQueryResult<BackupList> {
  return useQuery({
    queryKey: ['backups', of, windowKey()],
    queryFn: () => reply(windowClient().backups.$get({ query: { of } })),
    gcTime: 0,
    refetchInterval: isWatched && POLL_MS,
    staleTime: 0,
  });
}

/** Loads the page afresh once it is done, since nothing that is on screen holds any more. */
export function useRestore(of: BackupOwner): UseMutationResult<unknown, Error, Backup> {
  return useMutation({
    mutationFn: ({ name }: Backup) => reply(windowClient().backups.restore.$post({ json: { of, name } })),
    onSuccess(_, { at }) {
      sessionStorage.setItem(RESTORED, `${at}`);
      setWindowKey(undefined);
      location.reload();
    },
  });
}

export function useDeleteBackup(of: BackupOwner): UseMutationResult<unknown, Error, Backup> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ name }: Backup) => reply(windowClient().backups.$delete({ query: { of, name } })),
    onSettled: () => queries.invalidateQueries({ queryKey: ['backups'] }),
  });
}

/** Gives, once, the time of the backup whose restoring has just loaded this page. */
export function takeRestored(): number | undefined {
  const at = sessionStorage.getItem(RESTORED);
  sessionStorage.removeItem(RESTORED);
  return at === null ? undefined : Number(at);
}

export function useBackUp(): UseMutationResult<unknown, Error, void> {
  return useChange((api) => reply(api.backups.$post()));
}

export function useForgetUnopened(): UseMutationResult<unknown, Error, void> {
  return useChange((api) => reply(api.memory.unopened.$delete()));
}
