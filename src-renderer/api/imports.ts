import { type UseMutationResult, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { PastImport } from '../../src-shared/import.ts';
import { describeChange } from '../text/change-report.ts';
import { useLatestActivity } from './activities.ts';
import { useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useApi, useMemory } from './memory.ts';

export function usePastImports(): UseQueryResult<PastImport[]> {
  // An import that adds nothing leaves the memory's version as it is.
  const last = useLatestActivity('import', 'done');
  return useFollowing(['imports', last?.id], (api) => reply(api.imports.$get()));
}

export function useUndoImport(): UseMutationResult<ChangeReport, Error, PastImport> {
  return useUndoable(
    (api, { id }) => reply(api.imports[':id'].undo.$post({ param: { id: `${id}` } })),
    (report) => `The import is undone. ${describeChange(report, 'binned or put back')}`,
  );
}

export function useInstalledCatalogs(): UseQueryResult<{ files: number; bytes: number }> {
  const api = useApi();
  const queryKey = ['installed catalogs', useMemory().key];
  return useQuery({ queryKey, queryFn: () => reply(api['installed-catalogs'].$get()) });
}
