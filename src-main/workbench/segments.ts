import { UserError } from '../../src-shared/errors.ts';
import { type Segment, sameSegment } from '../../src-shared/segment.ts';
import {
  changedAsides,
  hasMovedOn,
  isAt,
  type JobNews,
  mergedNote,
  type SegmentChange,
} from '../../src-shared/segment-change.ts';
import {
  type Aside,
  isBlank,
  isConfirmed,
  type JobSegment,
  type JobSettings,
} from '../../src-shared/translation-job.ts';
import type { Memory } from '../store/memory.ts';
import { PRETRANSLATED, type StoredSegment, shown } from '../store/segment-rows.ts';
import { followStatus, relearn } from './learning.ts';
import { retranslated } from './provenance.ts';
import { type Sighting, sighting } from './superseded.ts';

export function jobSegments(memory: Memory, job: number): JobSegment[] {
  memory.translationJobs.settings(job);
  return memory.segments.ofJob(job).map(shown);
}

/** Without a version, all the job's segments are news. */
export function jobNews(memory: Memory, job: number, since?: number): JobNews {
  const heading = memory.translationJobs.heading(job);
  const { version, count, changed } = memory.segments.since(job, since);
  const pretranslated = changed.flatMap(({ id, filledFrom }) => (filledFrom === PRETRANSLATED ? id : []));
  const documents = since === undefined ? memory.documents.of(job) : undefined;
  const undecided = memory.reviews.countUndecided(job) || undefined;
  return { ...heading, documents, version, count, changed: changed.map(shown), pretranslated, undecided };
}

/**
 * Stores drafts, statuses, locks and notes. It adds no example, whatever the status, except that a window which goes
 * back to an earlier confirmation takes the memory back with it.
 */
export function saveSegments(memory: Memory, job: number, changes: SegmentChange[], author?: string): void {
  memory.translationJobs.change(job, (settings) => {
    const restored = new Map<number, StoredSegment>();
    for (const change of changes) {
      const { id, seen, kind } = change;
      const sighted = seen && sighting(memory, job, id, seen);
      const old = sighted?.now ?? memory.segments.get(job, id);
      const segment = changed(memory, old, sighted ? reconciled(memory, change, sighted) : change);
      // Saved even if the change gave way, so that the window that asked for it hears how the segment stands.
      memory.segments.save(segment);
      followStatus(memory, old, segment);
      const isPutBack = kind === 'undo' || (seen && change.target && isConfirmed(segment));
      if (isPutBack || restored.has(old.id)) restored.set(old.id, segment);
    }
    for (const segment of restored.values()) relearnOrUnconfirm(memory, settings, segment, author);
  });
}

function relearnOrUnconfirm(memory: Memory, settings: JobSettings, segment: StoredSegment, author?: string): void {
  try {
    memory.write(() => relearn(memory, settings, segment, author));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    memory.segments.save({ ...segment, status: 'draft' });
  }
}

type Change = Omit<SegmentChange, 'id'>;

function changed(memory: Memory, old: StoredSegment, change: Change): StoredSegment {
  const { locked = old.locked, note = old.note } = change;
  const asides = changedAsides(old.asides, change);
  return { ...retranslated(memory, old, change), locked, note: note || undefined, asides };
}

/**
 * What a window's change comes to, now that the segment may not be as the window saw it. The later of two typed targets
 * stands, and the other is set aside. So is a target whose segment has been locked, split, joined or changed by the client.
 */
function reconciled(memory: Memory, change: Change, { now, seen, lostSource }: Sighting): Change {
  const { target, locked, kind, keep = [], discard = [] } = change;
  const isSameCut = isAt(now, seen);
  const rest: Change = { keep, discard, ...(isSameCut && { locked }) };
  if (change.note !== undefined && (!kind || (isSameCut && now.note === seen.note))) {
    // After a split or a join, a note can only be added to.
    rest.note = mergedNote(isSameCut ? seen.note : '', now.note, change.note ?? '') ?? null;
  }
  const isOpen = isSameCut && (!now.locked || seen.locked || locked === false);
  if (isOpen && !hasMovedOn(now, seen)) return { ...change, note: undefined, ...rest };
  if (kind || !target || (isSameCut && sameSegment(target, now.target))) return rest;

  const setAside = (text: Segment, source: string): Change => {
    if (isBlank(text)) return rest;
    // Each save of a sentence that is being typed would leave one more beginning of it.
    const isOutgrown = (aside: Aside): boolean =>
      aside.source === source && aside.target.text !== text.text && text.text.startsWith(aside.target.text);
    return {
      ...rest,
      keep: [...keep, { source, target: text }],
      discard: [...discard, ...(now.asides ?? []).filter(isOutgrown)],
    };
  };
  if (lostSource !== undefined) return setAside(target, lostSource);
  if (!isOpen) {
    const { text } = memory.documents.unit(seen.document, seen.unit);
    return setAside(target, text.slice(seen.start, seen.start + seen.length));
  }
  const isUnseenWork = now.filledFrom === undefined && !sameSegment(now.target, seen.target);
  return { ...change, note: undefined, ...(isUnseenWork ? setAside(now.target, now.source.text) : rest) };
}
