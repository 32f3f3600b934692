import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import type { ExamplePage, Selection } from '../../src-shared/browsing.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import { MINED_COLLECTION, REVIEW_COLLECTION } from '../../src-shared/mining.ts';
import { describeChange } from '../text/change-report.ts';
import { sendChange, useUndoable } from './changes.ts';
import { reply } from './client.ts';
import { useFollowing } from './following.ts';
import { useMemory } from './memory.ts';

/** The queue is fetched again after each decision, so only its head is needed. */
const QUEUE_HEAD = 100;

/** The id of the collection in which mined pairs wait, if there is one. */
export function useReviewCollection(): number | undefined {
  return useMemory().collections.find(({ name }) => name === REVIEW_COLLECTION)?.id;
}

export function useMinedQueue(): UseQueryResult<ExamplePage> {
  const collection = useReviewCollection();
  return useFollowing(['mined', collection], async (api) =>
    collection === undefined
      ? { total: 0, examples: [] }
      : reply(api.examples.search.$post({ json: { query: { collection }, offset: 0, limit: QUEUE_HEAD } })),
  );
}

export function useAcceptMined(): UseMutationResult<ChangeReport, Error, Selection> {
  return useUndoable(
    async (api, selection) => {
      const known = (await reply(api.collections.$get())).find(({ name }) => name === MINED_COLLECTION);
      const { id } = known ?? (await reply(api.collections.$post({ json: { name: MINED_COLLECTION } })));
      return sendChange(api, { title: 'Mining: accept', selection, operation: { kind: 'move', collection: id } });
    },
    (report) => describeChange(report, `accepted into “${MINED_COLLECTION}”`),
  );
}
