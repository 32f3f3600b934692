import type { Segment } from '../../src-shared/segment.ts';
import {
  type JobSegment,
  repetitionKey,
  type SegmentOrigin,
  type SegmentStatus,
} from '../../src-shared/translation-job.ts';
import { fingerprint } from './example-rows.ts';

/** A segment as it is cut from its file, before it belongs to a job. */
export interface CutSegment extends Omit<JobSegment, 'id' | 'document'> {
  /** Where the source starts in its unit's text. */
  start: number;
  words: number;
  /** Set where the client's file holds a finished translation. */
  delivered?: true;
}

export interface StoredSegment extends CutSegment, JobSegment {
  /** Set while the target is as pre-translation or propagation left it: to 0, or to the segment that it repeats. */
  filledFrom?: number;
  /** The example of the last confirmation, and whether a confirmation made it. */
  example?: { id: number; made: boolean };
}

export interface SegmentRow {
  id: number;
  document: number;
  unit: number;
  start: number;
  words: number;
  source: string;
  source_tags: string | null;
  target: string;
  target_tags: string | null;
  status: SegmentStatus;
  origin: SegmentOrigin | null;
  match: number | null;
  locked: number;
  note: string | null;
  details: string | null;
  filled_from: number | null;
  example: number | null;
  made_example: number;
}

type Value = string | number | null;

export const SOURCE_COLUMNS = 'unit, start, fingerprint, words, source, source_tags, details';
export const STATE_COLUMNS =
  'target, target_tags, status, origin, match, locked, note, filled_from, example, made_example';

function tagsValue({ tags }: Segment): Value {
  return tags.length > 0 ? JSON.stringify(tags) : null;
}

/** The values for `SOURCE_COLUMNS`. */
export function sourceValues(segment: CutSegment): Value[] {
  const { unit, start, words, source, whole, fileNote, key, place, delivered } = segment;
  const details = JSON.stringify({ whole, fileNote, key, place, delivered });
  const print = fingerprint(repetitionKey(source));
  return [unit, start, print, words, source.text, tagsValue(source), details === '{}' ? null : details];
}

/** The values for `STATE_COLUMNS`. */
export function stateValues(segment: Omit<StoredSegment, 'id' | 'document'>): Value[] {
  const { target, status, origin = null, match = null, locked, note, filledFrom = null, example } = segment;
  const confirmation = [example?.id ?? null, Number(example?.made ?? false)];
  const state = [status, origin, match, Number(locked), note || null, filledFrom];
  return [target.text, tagsValue(target), ...state, ...confirmation];
}

export function segmentFromRow(row: SegmentRow): StoredSegment {
  const segment: StoredSegment = {
    id: row.id,
    document: row.document,
    unit: row.unit,
    start: row.start,
    words: row.words,
    source: { text: row.source, tags: row.source_tags ? JSON.parse(row.source_tags) : [] },
    target: { text: row.target, tags: row.target_tags ? JSON.parse(row.target_tags) : [] },
    status: row.status,
    origin: row.origin ?? undefined,
    match: row.match ?? undefined,
    locked: row.locked === 1,
    note: row.note ?? undefined,
    filledFrom: row.filled_from ?? undefined,
    example: row.example === null ? undefined : { id: row.example, made: row.made_example === 1 },
  };
  return row.details ? Object.assign(segment, JSON.parse(row.details)) : segment;
}

/** Without what only the store and the workspace need. */
export function shown(segment: StoredSegment): JobSegment {
  const { id, document, unit, source, target, status, origin, match, locked, whole, note, fileNote, key, place } =
    segment;
  return { id, document, unit, source, target, status, origin, match, locked, whole, note, fileNote, key, place };
}
