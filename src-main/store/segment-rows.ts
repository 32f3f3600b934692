import type { Segment } from '../../src-shared/segment.ts';
import {
  flagsOf,
  type JobSegment,
  repetitionKey,
  type SegmentOrigin,
  type SegmentStatus,
} from '../../src-shared/translation-job.ts';
import { fingerprint } from './example-rows.ts';

/** A segment as it is cut from its file, before it belongs to a job. */
export interface CutSegment extends Omit<JobSegment, 'id' | 'document'> {
  words: number;
  /** Set where the client's file holds a finished translation. */
  delivered?: true;
  /** Set where an update of the document gave it another state: a print of that, which tells it from later work. */
  imposed?: string;
}

/** The values of `filledFrom` for a target that pre-translation put there, and for a match that a visit did. */
export const PRETRANSLATED = 0;
export const OFFERED = -1;

export interface StoredSegment extends CutSegment, JobSegment {
  /** Set while the target is as Exempla filled it in: to the segment that it repeats, if it repeats one. */
  filledFrom?: number;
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
  asides: string | null;
  flag: string | null;
}

type Value = string | number | null;

export const SOURCE_COLUMNS = 'unit, start, fingerprint, words, source, source_tags, details';
export const STATE_COLUMNS = 'target, target_tags, status, origin, match, locked, note, filled_from, asides, flag';

/** Equal for the same text with the same tags in the same places. */
export function printOf(segment: Segment): number {
  return fingerprint(repetitionKey(segment));
}

function tagsValue({ tags }: Segment): Value {
  return tags.length > 0 ? JSON.stringify(tags) : null;
}

/** The values for `SOURCE_COLUMNS`. */
export function sourceValues(segment: CutSegment): Value[] {
  const { unit, start, words, source, whole, fileNote, key, place, role, limits, delivered, original } = segment;
  const { changed, earlier, imposed } = segment;
  const inFile = { whole, fileNote, key, place, role, limits, delivered, original };
  const details = JSON.stringify({ ...inFile, changed, earlier, imposed });
  return [unit, start, printOf(source), words, source.text, tagsValue(source), details === '{}' ? null : details];
}

/** The values for `STATE_COLUMNS`. */
export function stateValues(segment: Omit<StoredSegment, 'id' | 'document'>): Value[] {
  const { target, status, origin = null, match = null, locked, note, filledFrom = null, asides, flag } = segment;
  const state = [status, origin, match, Number(locked), note || null, filledFrom];
  return [
    target.text,
    tagsValue(target),
    ...state,
    ...[asides, flag].map((part) => (part ? JSON.stringify(part) : null)),
  ];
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
    asides: row.asides ? JSON.parse(row.asides) : undefined,
    flag: row.flag ? JSON.parse(row.flag) : undefined,
  };
  return row.details ? Object.assign(segment, JSON.parse(row.details)) : segment;
}

/** Without what only the store and the workbench need. */
export function shown(segment: StoredSegment): JobSegment {
  const { words, delivered, imposed, filledFrom, ...rest } = segment;
  return flagsOf(rest).length > 0 ? rest : { ...rest, flag: undefined };
}
