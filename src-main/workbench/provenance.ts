import { sameSegment } from '../../src-shared/segment.ts';
import type { SegmentChange } from '../../src-shared/segment-change.ts';
import { isBlank, isConfirmed } from '../../src-shared/translation-job.ts';
import type { Lineage } from '../store/job-ties.ts';
import type { Memory } from '../store/memory.ts';
import { OFFERED, printOf, type StoredSegment } from '../store/segment-rows.ts';

const NONE: Lineage = { origin: undefined, match: undefined, filledFrom: undefined };

/** Where the segment's target came from when it last stood there, if it ever did. Given an origin, it must be that one. */
export function recalled(
  { segments }: Memory,
  segment: StoredSegment,
  origin?: Lineage['origin'],
): Lineage | undefined {
  const print = printOf(segment.target);
  const same = segments.ties
    .earlierTargets(segment)
    .filter(({ target, lineage }) => target === print && (!origin || lineage.origin === origin));
  return (same.find(({ wasConfirmed }) => wasConfirmed === isConfirmed(segment)) ?? same[0])?.lineage;
}

/**
 * The segment with the target and status of a change, and with the origin that is true of them. An edited target is
 * typed. One that is put back has its old origin again, and follows the segment that it followed.
 */
export function retranslated(memory: Memory, old: StoredSegment, change: Omit<SegmentChange, 'id'>): StoredSegment {
  const { target = old.target, status = old.status, kind } = change;
  const isRetyped = !sameSegment(target, old.target);
  const next = { ...old, target, status };
  if (!isRetyped && change.origin === undefined && (kind !== 'undo' || status === old.status)) return next;

  memory.segments.ties.remember(old);
  const { origin = isRetyped ? undefined : old.origin, match = isRetyped ? undefined : old.match } = change;
  if (isBlank(target) || origin === null) return { ...next, ...NONE };
  if (origin === undefined) return { ...next, ...NONE, origin: 'typed', ...recalled(memory, next) };
  if (origin === 'typed' && kind !== 'undo') {
    // A slip that is rubbed out changes nothing. To type what stood there long ago is a choice of the translator's own.
    const [last] = memory.segments.ties.earlierTargets(old);
    return { ...next, ...NONE, origin, ...(last?.target === printOf(target) && last.lineage) };
  }
  const filledFrom = kind === 'offer' ? OFFERED : recalled(memory, next, origin)?.filledFrom;
  return { ...next, origin, match: match ?? undefined, filledFrom };
}
