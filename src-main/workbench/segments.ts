import { isDeepStrictEqual } from 'node:util';
import type { JobSegment, SegmentChange } from '../../src-shared/translation-job.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';

export function jobSegments(memory: Memory, job: number): JobSegment[] {
  memory.translationJobs.settings(job);
  return memory.segments.ofJob(job).map(shown);
}

export function changed(segment: StoredSegment, change: Omit<SegmentChange, 'id'>): StoredSegment {
  const { target = segment.target, status = segment.status, locked = segment.locked } = change;
  const { origin = segment.origin, match = segment.match, note = segment.note } = change;
  return {
    ...segment,
    target,
    status,
    locked,
    origin: origin ?? undefined,
    match: match ?? undefined,
    note: note || undefined,
    filledFrom: isDeepStrictEqual(target, segment.target) ? segment.filledFrom : undefined,
  };
}

/** Stores drafts, statuses, locks and notes. It adds no example, whatever the status. */
export function saveSegments(memory: Memory, job: number, changes: SegmentChange[]): void {
  memory.translationJobs.change(job, () => {
    for (const change of changes) memory.segments.save(changed(memory.segments.get(job, change.id), change));
  });
}
