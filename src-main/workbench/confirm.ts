import { UserError } from '../../src-shared/errors.ts';
import { sameSegment } from '../../src-shared/segment.ts';
import { isAt, type SegmentChange, type SegmentEdit, sameTranslation } from '../../src-shared/segment-change.ts';
import { confirmedStatus, isBlank, isConfirmed } from '../../src-shared/translation-job.ts';
import { pluralFormOf, stepsOf } from '../engine/text/messages/forms.ts';
import { retagged } from '../engine/text/segmenting/numbering.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';
import { learn, relearn } from './learning.ts';
import { retranslated } from './provenance.ts';
import { saveSegments } from './segments.ts';
import { sighting } from './superseded.ts';

export interface Confirmation extends Pick<SegmentChange, 'target' | 'origin' | 'match' | 'seen'> {
  status: 'confirmed' | 'reviewed';
  /** By default as the job's settings have it. */
  propagate?: boolean;
  /** Tells the repetitions that are left as they are. */
  spares?(repetition: StoredSegment): boolean;
  author?: string;
  /** Drafts to save first. */
  changes?: SegmentChange[];
}

/**
 * Stores the segment, its example and its repetitions, all or nothing. The segment comes first in the reply. The reply
 * is empty, and nothing is confirmed, if the source or the target is not the one that was `seen`.
 */
export function confirmSegment(memory: Memory, job: number, id: number, confirmation: Confirmation): SegmentEdit {
  const { segments } = memory;
  const { author, changes } = confirmation;
  return memory.translationJobs.change(job, (settings) => {
    if (changes) saveSegments(memory, job, changes, author);
    const { now: old, seen } = confirmation.seen
      ? sighting(memory, job, id, confirmation.seen)
      : { now: segments.get(job, id), seen: undefined };
    if (seen && !(isAt(old, seen) && sameSegment(old.target, seen.target))) return { before: [], after: [] };
    if (old.locked) throw new UserError('read-only', 'The segment is locked. Unlock it first.');
    const segment = retranslated(memory, old, confirmation);
    if (isBlank(segment.target))
      throw new UserError('empty', 'The segment has no translation yet. Type or insert one first.');

    const repetitions = segments.repetitions(job, segment);
    if (isConfirmed(old) && sameSegment(old.target, segment.target))
      segment.status = confirmedStatus(old, confirmation.status);
    else if (segment.filledFrom !== undefined)
      segment.filledFrom = repetitions.find((other) => leads(other, segment))?.id;

    const ids = new Set([segment, ...repetitions].map(({ id }) => id));
    const followers = ((confirmation.propagate ?? settings.propagate) ? repetitions : [])
      .filter((other) => takesTranslation(other, segment, ids) && !confirmation.spares?.(other))
      .map((other) => [other, repeating(other, segment, ids)])
      .filter(([before, after]) => !sameTranslation(before, after));
    const edits = [[old, segment], ...followers];
    for (const [before, after] of edits) {
      segments.ties.remember(before);
      segments.save(after);
    }
    learn(memory, settings, segment, author);
    for (const [, follower] of followers) relearn(memory, settings, follower, author);
    return { before: edits.map(([before]) => shown(before)), after: edits.map(([, after]) => shown(after)) };
  });
}

/** Under another string id, as in another plural form, the same words may mean something else. */
function meansTheSame(repetition: StoredSegment, { key, place, whole }: StoredSegment): boolean {
  return repetition.key === key && (!whole || repetition.place === place);
}

/** In a job of format 1, only its place tells a form of a PO message. */
function isForm({ key, place }: StoredSegment): boolean {
  return stepsOf(key).length > 0 || pluralFormOf(key) !== '' || !!place?.startsWith('Plural form');
}

/** A filled segment that is confirmed as it stands follows the repetition where that translation was decided. */
function leads(repetition: StoredSegment, segment: StoredSegment): boolean {
  const isDecided = isConfirmed(repetition) && repetition.filledFrom === undefined;
  return isDecided && meansTheSame(repetition, segment) && sameSegment(repetition.target, segment.target);
}

/**
 * What the translator typed or chose there, or the client's file holds, is never overwritten. A confirmed copy follows
 * only the segment that it was copied from, as long as that is among `ids`, the job's segments with this source.
 */
function takesTranslation(repetition: StoredSegment, segment: StoredSegment, ids: Set<number>): boolean {
  const { id, target } = segment;
  const { locked, status, origin, filledFrom } = repetition;
  if (locked || status === 'reviewed') return false;
  if (isBlank(repetition.target)) return true;
  // A form of a message was filled for its own number or case, which another's translation need not suit.
  if (origin !== 'propagated' && (isForm(repetition) || isForm(segment)) && !meansTheSame(repetition, segment))
    return false;
  if (filledFrom !== undefined) return !isConfirmed(repetition) || filledFrom === id || !ids.has(filledFrom);
  // Replace all leaves a segment and its copies as drafts of one text.
  return status === 'draft' && origin === 'typed' && sameSegment(repetition.target, target);
}

function repeating(repetition: StoredSegment, segment: StoredSegment, ids: Set<number>): StoredSegment {
  const { id, source, target, filledFrom = id } = segment;
  return {
    ...repetition,
    target: retagged(target, source, repetition.source),
    status: meansTheSame(repetition, segment) ? 'confirmed' : 'draft',
    origin: 'propagated',
    match: undefined,
    filledFrom: ids.has(filledFrom) && filledFrom !== repetition.id ? filledFrom : id,
  };
}
