import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../../src-shared/errors.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import {
  isBlank,
  isConfirmed,
  type JobSettings,
  type SegmentChange,
  type SegmentEdit,
} from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import { retagged } from '../../engine/segmenting/numbering.ts';
import { identity, pairFault } from '../../store/example-rows.ts';
import type { Memory } from '../../store/memory.ts';
import { type StoredSegment, shown } from '../../store/segment-rows.ts';
import { changed } from './segments.ts';

export interface Confirmation extends Pick<SegmentChange, 'target' | 'origin' | 'match'> {
  status: 'confirmed' | 'reviewed';
  /** By default as the job's settings have it. */
  propagate?: boolean;
}

/** Stores the segment, its example and its repetitions, all or nothing. The segment comes first in the reply. */
export function confirmSegment(memory: Memory, job: number, id: number, confirmation: Confirmation): SegmentEdit {
  return memory.translationJobs.change(job, (settings) => {
    const old = memory.segments.get(job, id);
    if (old.locked) throw new UserError('The segment is locked. Unlock it first.');
    const segment = { ...changed(old, confirmation), filledFrom: undefined };
    if (isBlank(segment.target)) throw new UserError('The segment has no translation yet. Type or insert one first.');
    segment.example = learn(memory, settings, segment);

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
function repeating(repetition: StoredSegment, { id, source, target, key }: StoredSegment): StoredSegment {
  return {
    ...repetition,
    target: retagged(target, source, repetition.source),
    status: repetition.key === key ? 'confirmed' : 'draft',
    origin: 'propagated',
    match: undefined,
    filledFrom: id,
  };
}

/** Makes the segment an example, in place of the one that its last confirmation made. */
function learn(memory: Memory, settings: JobSettings, segment: StoredSegment): StoredSegment['example'] {
  const { source, target, words } = segment;
  const metadata = { contexts: [memory.segments.context(segment)] };
  const pair: Pair = facing(settings.direction, { source, target, metadata });
  const collection = settings.receiving ?? memory.collections.receiving().id;
  const teaches = !pairFault(pair) && (words > 0 || source.text !== target.text);

  const earlier = segment.example && memory.examples.get(segment.example.id);
  const isSame = earlier && teaches && earlier.collection === collection && identity(earlier) === identity(pair);
  if (earlier && !isSame && !memory.collections.get(earlier.collection).readOnly) {
    const isOwn = segment.example?.made && memory.segments.confirmedAs(earlier.id).length === 1;
    const contexts = earlier.metadata.contexts?.filter(
      (one) => JSON.stringify(one) !== JSON.stringify(metadata.contexts[0]),
    );
    if (!isOwn) {
      if (contexts?.length !== earlier.metadata.contexts?.length)
        memory.examples.edit(earlier.id, { metadata: { contexts } });
    } else if (!teaches || memory.examples.twin(pair, collection)) memory.examples.delete(earlier.id);
    else return { id: memory.examples.edit(earlier.id, { ...pair, collection }).id, made: true };
  }
  if (!teaches) return undefined;
  const twin = memory.examples.twin(pair, collection);
  const made = !twin || memory.segments.confirmedAs(twin.id).some(({ example }) => example?.made);
  return { id: memory.examples.add(pair, { collection }).id, made };
}
