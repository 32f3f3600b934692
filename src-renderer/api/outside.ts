import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import type { OutsideEngine, OutsideSuggestion, ShownOutsideEngine } from '../../src-shared/outside.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { JobSegment } from '../../src-shared/translation-job.ts';
import { type MemoryView, viewOf } from '../../src-shared/view.ts';
import { type Client, reply } from './client.ts';
import { useApi, useMemory } from './memory.ts';

/** Null if the memory has none turned on, and undefined until that is known. */
export function useOutsideEngine(): ShownOutsideEngine | null | undefined {
  const api = useApi();
  const queryFn = (): Promise<{ engine: ShownOutsideEngine | null }> => reply(api['outside-engine'].$get());
  return useQuery({ queryKey: ['outside engine', useMemory().key], queryFn, refetchOnWindowFocus: 'always' }).data
    ?.engine;
}

/** Null turns it off. */
export function useSetOutsideEngine(): UseMutationResult<unknown, Error, (OutsideEngine & { agreed: string }) | null> {
  const route = useApi()['outside-engine'];
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (json) => reply(json ? route.$put({ json }) : route.$delete()),
    onSuccess() {
      queries.removeQueries({ queryKey: ['outside suggestion'] });
      return queries.invalidateQueries({ queryKey: ['outside engine'] });
    },
  });
}

/** How long a text must stay on screen before it is sent, in milliseconds. One that is only passed by costs nothing. */
const DWELL_MS = 400;

/** A service may charge for each request, so an answer is kept this long. */
const KEPT_MS = 600_000;

/** All windows together send one at a time, so that a slow service never holds the few connections that a browser has. */
function useOutside(
  subject: unknown,
  isWanted: boolean,
  request: (api: Client, init: RequestInit) => Promise<OutsideSuggestion>,
): UseQueryResult<OutsideSuggestion> {
  const api = useApi();
  const engine = useOutsideEngine();
  return useQuery({
    queryKey: ['outside suggestion', useMemory().key, engine, subject],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, DWELL_MS));
      return navigator.locks.request('outside engine', { signal }, () => request(api, { signal }));
    },
    enabled: Boolean(engine) && isWanted,
    gcTime: KEPT_MS,
  });
}

export function useOutsideForText(
  text: string,
  view: MemoryView,
  isWanted: boolean,
): UseQueryResult<OutsideSuggestion> {
  const json = { view: viewOf(view), source: plainSegment(text) };
  return useOutside(json, isWanted, (api, init) => reply(api['outside-suggestion'].$post({ json }, { init })));
}

export function useOutsideForSegment(
  job: number,
  { id, source }: Pick<JobSegment, 'id' | 'source'>,
  isWanted: boolean,
): UseQueryResult<OutsideSuggestion> {
  const param = { id: `${job}`, segment: `${id}` };
  return useOutside([param, source], isWanted, (api, init) =>
    reply(api['translation-jobs'][':id'].segments[':segment']['outside-suggestion'].$post({ param }, { init })),
  );
}
