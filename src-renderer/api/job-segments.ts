import { useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { useApi, useMemory } from './memory.ts';
import { type SegmentRequests, segmentRequests } from './segment-requests.ts';

export const jobListKey = (memory: string): unknown[] => ['translation-jobs', memory];

/** Invalidating it makes the editor catch up at once, as after pre-translation. */
export function segmentsKey(memory: string, job: number): unknown[] {
  return ['job-segments', memory, job];
}

/** The rest of the screen follows what these learn of the job. */
export function useSegmentRequests(job: number): SegmentRequests {
  const api = useApi();
  const { key } = useMemory();
  const queries = useQueryClient();
  return useMemo(() => {
    const requests = segmentRequests(api, job);
    return {
      ...requests,
      async news(since) {
        const news = await requests.news(since);
        const { name, settings, documents } = news;
        queries.setQueryData<TranslationJob[]>(jobListKey(key), (jobs) =>
          jobs?.map((one) =>
            one.id === job ? { ...one, name, settings, documents: documents ?? one.documents } : one,
          ),
        );
        return news;
      },
    };
  }, [api, key, queries, job]);
}
