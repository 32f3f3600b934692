import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../src-shared/errors.ts';
import { isBlank, isConfirmed, type SegmentChange, type SegmentEdit } from '../../src-shared/translation-job.ts';
import { retagged } from '../engine/text/segmenting/numbering.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';
import { learn } from './learning.ts';
import { changed } from './segments.ts';

export interface Confirmation extends Pick<SegmentChange, 'target' | 'origin' | 'match'> {
  status: 'confirmed' | 'reviewed';
  /** By default as the job's settings have it. */
  propagate?: boolean;
  author?: string;
}

/** Stores the segment, its example and its repetitions, all or nothing. The segment comes first in the reply. */
export function confirmSegment(memory: Memory, job: number, id: number, confirmation: Confirmation): SegmentEdit {
  return memory.translationJobs.change(job, (settings) => {
    const old = memory.segments.get(job, id);
    if (old.locked) throw new UserError('The segment is locked. Unlock it first.');
    const segment = { ...changed(old, confirmation), filledFrom: undefined };
    if (isBlank(segment.target)) throw new UserError('The segment has no translation yet. Type or insert one first.');
    segment.example = learn(memory, settings, segment, confirmation.author);

    const propagates = confirmation.propagate ?? settings.propagate;
    const repetitions = propagates ? memory.segments.repetitions(job, segment) : [];
    const edits = repetitions
      .filter((other) => takesTranslation(other, segment))
      .map((other) => [other, repeating(other, segment)])
      .filter(([before, after]) => !isDeepStrictEqual(before, after));
    edits.unshift([old, segment]);
    for (const [, after] of edits) memory.segments.save(after);
    return { before: edits.map(([before]) => shown(before)), after: edits.map(([, after]) => shown(after)) };
  });
}

/** What the translator typed or confirmed there, or the client's file holds, is never overwritten. */
function takesTranslation(repetition: StoredSegment, { id }: StoredSegment): boolean {
  if (repetition.locked || repetition.status === 'reviewed') return false;
  if (isBlank(repetition.target)) return true;
  return isConfirmed(repetition) ? repetition.filledFrom === id : repetition.filledFrom !== undefined;
}

/** Under another string id, as in another plural form, the same words may mean something else: it stays a draft. */
function repeating(repetition: StoredSegment, { id, source, target, key, place, whole }: StoredSegment): StoredSegment {
  return {
    ...repetition,
    target: retagged(target, source, repetition.source),
    status: repetition.key === key && (!whole || repetition.place === place) ? 'confirmed' : 'draft',
    origin: 'propagated',
    match: undefined,
    filledFrom: id,
  };
}
