import { keepPreviousData, queryOptions, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import type { JobMatch } from '../../src-shared/job-match.ts';
import type { JobSegment, Join, SegmentChange, SegmentEdit, TranslationJob } from '../../src-shared/translation-job.ts';
import { reply } from './client.ts';
import { useApi, useMemory } from './memory.ts';

export function segmentsKey(memory: string, job: number): unknown[] {
  return ['job-segments', memory, job];
}

/**
 * All the job's segments, in reading order. Edits do not update it. It is fetched anew after pre-translation and when
 * documents are added or removed, and it is forgotten as soon as nothing shows it.
 */
export function useJobSegments(job: number): UseQueryResult<JobSegment[]> {
  const api = useApi();
  return useQuery({
    queryKey: segmentsKey(useMemory().key, job),
    queryFn: () => reply(api['translation-jobs'][':id'].segments.$get({ param: { id: `${job}` } })),
    structuralSharing: false,
    gcTime: 0,
  });
}

export interface Confirmation extends Pick<SegmentChange, 'id' | 'target' | 'origin' | 'match'> {
  status?: 'confirmed' | 'reviewed';
  /** By default as the job's settings have it. */
  propagate?: boolean;
}

/** Each ends once the change is on disk. Requests may overtake each other, so the caller sends one at a time. */
export interface SegmentRequests {
  /** With `keepalive`, a small save outlives the page. */
  save(changes: SegmentChange[], options?: { keepalive: boolean }): Promise<void>;
  /** The segment comes first in the reply, and then the repetitions that took its translation. */
  confirm(confirmation: Confirmation): Promise<SegmentEdit>;
  /** `at` is an offset in the source. To undo a join, give the id of the segment that it removed as `secondId`. */
  split(id: number, at: number, secondId?: number): Promise<SegmentEdit>;
  join(id: number): Promise<Join>;
  /** Notes the segment at which the translator is. */
  savePosition(id: number): Promise<void>;
}

export function useSegmentRequests(job: number): SegmentRequests {
  const api = useApi();
  const queries = useQueryClient();
  return useMemo(() => {
    const route = api['translation-jobs'][':id'];
    const one = route.segments[':segment'];
    const param = (segment: number): { id: string; segment: string } => ({ id: `${job}`, segment: `${segment}` });
    return {
      async save(segments, init) {
        await reply(route.segments.$patch({ param: { id: `${job}` }, json: { segments } }, { init }));
      },
      async confirm({ id, ...json }) {
        const edit = await reply(one.confirm.$post({ param: param(id), json }));
        void queries.invalidateQueries({ queryKey: ['memory'] });
        return edit;
      },
      split: (segment, at, id) => reply(one.split.$post({ param: param(segment), json: { at, id } })),
      join: (segment) => reply(one.join.$post({ param: param(segment) })),
      async savePosition(position) {
        await reply(route.$patch({ param: { id: `${job}` }, json: { position } }));
      },
    };
  }, [api, queries, job]);
}

type Asked = Pick<JobSegment, 'id' | 'source'>;

/** While a new answer is on its way the last one stays, so an answer says which segment it is for. */
export interface SegmentMatches {
  segment: number;
  matches: JobMatch[];
}

/** A segment's matches, best first, as the memory stands. Those of `next` are fetched ahead. */
export function useJobMatches(job: TranslationJob, segment: Asked, next?: Asked): UseQueryResult<SegmentMatches> {
  const api = useApi();
  const queries = useQueryClient();
  const { models } = useMemory();
  const query = useMemo(
    () =>
      ({ id, source }: Asked) =>
        queryOptions({
          queryKey: ['job-matches', models.version, job.id, job.settings, id, source.text],
          async queryFn({ signal }): Promise<SegmentMatches> {
            const route = api['translation-jobs'][':id'].segments[':segment'].matches;
            const param = { id: `${job.id}`, segment: `${id}` };
            return { segment: id, matches: await reply(route.$get({ param }, { init: { signal } })) };
          },
        }),
    [api, models.version, job.id, job.settings],
  );
  useEffect(() => {
    if (next) void queries.prefetchQuery(query(next));
  }, [queries, query, next]);
  return useQuery({ ...query(segment), placeholderData: keepPreviousData });
}
