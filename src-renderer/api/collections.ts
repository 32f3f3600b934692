import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { CollectionEdit } from '../../src-shared/api/example-schemas.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Collection } from '../../src-shared/memory.ts';
import { describeChange } from '../text/change-report.ts';
import { useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useChange } from './memory.ts';

export function useCollectionSizes(): UseQueryResult<Record<number, number>> {
  return useFollowing(['collection sizes'], async (api) =>
    Object.fromEntries((await reply(api.collections.$get())).map(({ id, examples }) => [id, examples])),
  );
}

export function useCreateCollection(): UseMutationResult<Collection, Error, string> {
  return useChange((api, name: string) => reply(api.collections.$post({ json: { name } })));
}

export function useEditCollection(): UseMutationResult<Collection, Error, CollectionEdit & { id: number }> {
  return useChange((api, { id, ...json }) => reply(api.collections[':id'].$patch({ param: { id: `${id}` }, json })));
}

export function useDeleteCollection(): UseMutationResult<ChangeReport, Error, Collection> {
  return useUndoable(
    (api, { id }) => reply(api.collections[':id'].$delete({ param: { id: `${id}` } })),
    (report, { name }) => `“${name}” deleted. ${report.changed > 0 ? describeChange(report, 'moved to the bin') : ''}`,
  );
}
