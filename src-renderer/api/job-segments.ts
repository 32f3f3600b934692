import { useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { JobSegment, Join, SegmentChange, SegmentEdit } from '../../src-shared/translation-job.ts';
import { reply } from './client.ts';
import { useApi } from './memory.ts';

/** Invalidating it makes the editor load the segments anew, as after pre-translation. */
export function segmentsKey(memory: string, job: number): unknown[] {
  return ['job-segments', memory, job];
}

export interface Confirmation extends Pick<SegmentChange, 'id' | 'target' | 'origin' | 'match'> {
  status?: 'confirmed' | 'reviewed';
  /** By default as the job's settings have it. */
  propagate?: boolean;
}

/** Each ends once the change is on disk. Requests may overtake each other, so the caller sends one at a time. */
export interface SegmentRequests {
  /** All the job's segments, in reading order. */
  load(): Promise<JobSegment[]>;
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
      load: () => reply(route.segments.$get({ param: { id: `${job}` } })),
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
