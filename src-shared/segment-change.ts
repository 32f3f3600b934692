// How a change to a job's segment travels from a window to the memory file, which other windows may have changed too.
import { type Segment, sameSegment } from './segment.ts';
import {
  type Aside,
  isConfirmed,
  type JobSegment,
  type SegmentOrigin,
  type SegmentStatus,
  type TranslationJob,
} from './translation-job.ts';

/** A stretch of a document's source. Unlike a segment's id, it means the same text after any split or join. */
export interface Stretch extends Pick<JobSegment, 'document' | 'unit' | 'start'> {
  length: number;
}

/** A segment as a window showed it when the user changed it. */
export interface Seen extends Stretch, Pick<JobSegment, 'target' | 'status' | 'locked' | 'note'> {}

/** Changes that bring no new work of the user's: an undo or a redo, and the match that fills a segment on a visit. */
export const CHANGE_KINDS = ['undo', 'offer'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** A field that is absent stays as it is, and null clears it. */
export interface SegmentChange {
  id: number;
  target?: Segment;
  status?: SegmentStatus;
  origin?: SegmentOrigin | null;
  match?: number | null;
  locked?: boolean;
  note?: string | null;
  /** Texts to set aside, and to take from there. */
  keep?: Aside[];
  discard?: Aside[];
  /** With it, whatever has been stored since is not lost. Without it, the change is made as it stands. */
  seen?: Seen;
  /** Such a change gives way to whatever has been stored since. */
  kind?: ChangeKind;
}

/** What confirming, splitting or joining did. A segment that is only in `before` is gone, and one only in `after` is new. */
export interface SegmentEdit {
  before: JobSegment[];
  after: JobSegment[];
}

export interface Confirmed extends SegmentEdit {
  /** That of the models in the job's direction, as they now stand. Absent if they have not been started. */
  version?: string;
}

export interface Join extends SegmentEdit {
  /** Splitting here undoes the join. */
  at: number;
}

/** What a window adds to a split or a join. */
export interface Recut {
  /** The segments to be cut anew. If they are cut otherwise by now, nothing is done. */
  seen?: Seen[];
  /** For an undo or a redo: the states that the new segments get. Nothing is done if the old ones have changed. */
  restore?: SegmentChange[];
}

/** What has become of a job since an earlier `version`. */
export interface JobNews extends Pick<TranslationJob, 'name' | 'settings'> {
  /** Given with the whole job only. */
  documents?: TranslationJob['documents'];
  version: number;
  /** How many segments the job has, which tells of those that are gone. */
  count: number;
  /** In reading order. */
  changed: JobSegment[];
  /** Those of them that are as pre-translation left them. */
  pretranslated: number[];
  /** How many findings of its reviews are still to decide, if any are. */
  undecided?: number;
}

type Cut = Pick<JobSegment, 'document' | 'unit' | 'start' | 'source' | 'original'>;

export function lengthInFile({ source, original = source }: Pick<JobSegment, 'source' | 'original'>): number {
  return original.text.length;
}

export function stretchOf(segment: Cut): Stretch {
  const { document, unit, start } = segment;
  return { document, unit, start, length: lengthInFile(segment) };
}

export function isAt(segment: Cut, { document, unit, start, length }: Stretch): boolean {
  const isSameUnit = segment.document === document && segment.unit === unit;
  return isSameUnit && segment.start === start && lengthInFile(segment) === length;
}

export function seenIn(segment: JobSegment): Seen {
  const { target, status, locked, note } = segment;
  return { ...stretchOf(segment), target, status, locked, note };
}

type Translation = Pick<JobSegment, 'target' | 'status'>;

export function sameTranslation(a: Translation, b: Translation): boolean {
  return a.status === b.status && sameSegment(a.target, b.target);
}

/** Whether a segment has been given another target, or has been confirmed, since it was seen. */
export function hasMovedOn(now: Translation, seen: Translation): boolean {
  return !sameSegment(now.target, seen.target) || (now.status !== seen.status && isConfirmed(now));
}

export function asidesWithout(asides: Aside[] = [], others: Aside[] = []): Aside[] {
  return asides.filter(
    (one) => !others.some(({ source, target }) => one.source === source && sameSegment(one.target, target)),
  );
}

/** With no list, where it would be empty. */
export function changedAsides(
  asides: Aside[] | undefined,
  { keep = [], discard }: Pick<SegmentChange, 'keep' | 'discard'>,
): Aside[] | undefined {
  const all = [...asidesWithout(asides, discard), ...asidesWithout(keep, asides)];
  return all.length > 0 ? all : undefined;
}

/** The change that puts a segment back into this state. */
export function stateOf({ id, target, status, origin, match, locked, note }: JobSegment): SegmentChange {
  return { id, target, status, origin: origin ?? null, match: match ?? null, locked, note: note ?? null };
}

/** Only the fields in which two states of a segment differ, if any do. A target comes with its status and origin. */
export function changeBetween(before: JobSegment, after: JobSegment): SegmentChange | undefined {
  const { id, target, status, origin, match, locked, note } = stateOf(after);
  const [keep, discard] = [asidesWithout(after.asides, before.asides), asidesWithout(before.asides, after.asides)];
  const fields = {
    ...(!sameSegment(before.target, after.target) && { target, status, origin, match }),
    ...((before.origin !== after.origin || before.match !== after.match) && { origin, match }),
    ...(before.status !== status && { status }),
    ...(before.locked !== locked && { locked }),
    ...(before.note !== after.note && { note }),
    ...(keep.length > 0 && { keep }),
    ...(discard.length > 0 && { discard }),
  };
  return Object.keys(fields).length > 0 ? { id, ...fields } : undefined;
}

/** The note that holds what two people wrote, where both started from `seen`. */
export function mergedNote(seen = '', theirs = '', mine = ''): string | undefined {
  if (theirs === seen || mine.includes(theirs)) return mine || undefined;
  return theirs.includes(mine) || mine === seen ? theirs : `${theirs}\n${mine}`;
}

/** A draft's target, and what a correction would make of it. */
export interface DraftUpdate {
  id: number;
  before: Segment;
  after: Segment;
  /** The words that the corrections replace, and what with. */
  words: { was: string; target: string }[];
}
