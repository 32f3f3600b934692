import type { Segment } from '../../src-shared/segment.ts';
import type {
  Confirmed,
  DraftUpdate,
  JobNews,
  Join,
  Recut,
  Seen,
  SegmentChange,
  SegmentEdit,
} from '../../src-shared/segment-change.ts';
import { type Client, reply } from './client.ts';

export interface Confirmation {
  id: number;
  status: 'confirmed' | 'reviewed';
  seen: Seen;
  /** Drafts to save first. If the confirmation is refused, they are not saved either. */
  changes?: SegmentChange[];
  /** The segment whose suggestions will be asked for next. */
  next?: number;
}

/** Each ends once the change is on disk. Requests may overtake each other, so the caller sends one at a time. */
export interface SegmentRequests {
  /** Without a version, the whole job. */
  news(since?: number): Promise<JobNews>;
  /** With `keepalive`, a small save outlives the page. */
  save(changes: SegmentChange[], options?: { keepalive: boolean }): Promise<void>;
  /** The segment comes first in the reply, and then the repetitions that took its translation. It is empty if the target has changed. */
  confirm(confirmation: Confirmation): Promise<Confirmed>;
  /** What the corrections that a confirmed segment made would change in the job's drafts. */
  correctedDrafts(id: number): Promise<DraftUpdate[]>;
  /** `at` is an offset in the source. To undo a join, give the id of the segment that it removed as `secondId`. */
  split(id: number, at: number, secondId: number | undefined, recut: Recut): Promise<SegmentEdit>;
  join(id: number, recut: Recut): Promise<Join>;
  /** `was` is the source that the user saw. */
  correctSource(id: number, source: Segment, was: Segment): Promise<unknown>;
  /** Notes the segment at which the translator is. */
  savePosition(id: number, options?: { keepalive: boolean }): Promise<void>;
}

export function segmentRequests(api: Client, job: number): SegmentRequests {
  const route = api['translation-jobs'][':id'];
  const one = route.segments[':segment'];
  const whole = { id: `${job}` };
  const param = (segment: number): { id: string; segment: string } => ({ ...whole, segment: `${segment}` });
  return {
    news: (since) => reply(route.news.$get({ param: whole, query: { since: since?.toString() } })),
    async save(segments, init) {
      await reply(route.segments.$patch({ param: whole, json: { segments } }, { init }));
    },
    confirm: ({ id, ...json }) => reply(one.confirm.$post({ param: param(id), json })),
    correctedDrafts: (segment) => reply(one['corrected-drafts'].$get({ param: param(segment) })),
    split: (segment, at, id, recut) => reply(one.split.$post({ param: param(segment), json: { at, id, ...recut } })),
    join: (segment, json) => reply(one.join.$post({ param: param(segment), json })),
    correctSource: (segment, source, was) => reply(one.source.$put({ param: param(segment), json: { source, was } })),
    async savePosition(position, init) {
      await reply(route.$patch({ param: whole, json: { position } }, { init }));
    },
  };
}
