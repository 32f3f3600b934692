import type { Clash } from './job-match.ts';
import { languageFit } from './language.ts';
import type { LengthLimit } from './length-limit.ts';
import type { LanguagePair } from './memory.ts';
import type { JobPackage, PackageFacts } from './packages.ts';
import type { Segment } from './segment.ts';
import type { EngineName } from './suggestion.ts';

/** Which way a memory is used: from its source language to its target language, or back. */
export type Direction = 'forward' | 'reverse';

export const SEGMENT_STATUSES = ['untranslated', 'draft', 'confirmed', 'reviewed'] as const;
export type SegmentStatus = (typeof SEGMENT_STATUSES)[number];

export const SEGMENT_ORIGINS = ['typed', 'file', 'match', 'machine', 'propagated', 'source'] as const;
/** Where a target came from. Once it is edited, it is typed. */
export type SegmentOrigin = (typeof SEGMENT_ORIGINS)[number];

/** What a text is in its document, unless it is plain running text. A note is a footnote, a comment or a speaker's note. */
export type SegmentRole = 'heading' | 'item' | 'cell' | 'note';

export const MAX_NOTE_LENGTH = 10_000;

export interface JobSettings {
  direction: Direction;
  /** Whether engines may suggest, besides matches. */
  machineTranslation: boolean;
  /** The collections that matches and suggestions may come from. Absent for all that are switched on. */
  collections?: number[];
  /** The collection that confirmed segments go to. Absent for the memory's receiving one. */
  receiving?: number;
  /** Whether confirming a segment fills its repetitions. */
  propagate: boolean;
  /** Patterns for the keys of JSON files whose values are locked. */
  lockedKeys?: string[];
}

export interface JobDocument {
  id: number;
  name: string;
  format: string;
  encoding?: string;
  segments: number;
  confirmed: number;
  words: number;
  warnings: string[];
  /** Set once it has been updated: the number of the version in use, from 1, and the others that are kept. */
  version?: number;
  otherVersions?: { number: number; name: string }[];
}

/** What became of a document's segments when it took another version. */
export interface DocumentUpdate {
  document: number;
  name: string;
  /** The numbers of the version that was left, and of the one in use. */
  from: number;
  version: number;
  unchanged: number;
  changed: number;
  added: number;
  removed: number;
  /** Those of `removed` that have a translation or a note, which stay with the version that was left. */
  left: number;
}

/** What a file would bring to a job. */
export interface DocumentPreview extends Omit<JobDocument, 'id' | 'confirmed'> {
  /** Set on XML in which the user can choose what is text, to the kind that the choice is kept for. */
  xmlKind?: string;
}

/** What files, packages and folders would bring to a job. */
export interface JobPreview {
  direction: Direction;
  documents: DocumentPreview[];
  packages: PackageFacts[];
}

/** A client's files, translated together. */
export interface TranslationJob {
  id: number;
  name: string;
  settings: JobSettings;
  documents: JobDocument[];
  /** The packages, zip files and folders that documents came in. */
  packages: JobPackage[];
  /** When it is due, in milliseconds since 1970. */
  deadline?: number;
  /** The segment at which the translator left off. */
  position?: number;
  /** True of the one job, if any, that the translator has on screen. */
  open: boolean;
  changedAt: number;
}

/** Which way a memory would serve a copy of a job: from the same language, into another. Nothing if neither does. */
export function directionForCopy(job: LanguagePair, memory: LanguagePair): Direction | undefined {
  const fits = (source: string, target: string): boolean =>
    languageFit(source, job.source) > 0 && target !== job.target;
  if (fits(memory.source, memory.target)) return 'forward';
  return fits(memory.target, memory.source) ? 'reverse' : undefined;
}

/** A translation that is kept beside a segment, since another window changed the segment at the same time. */
export interface Aside {
  /** The source that it was written for, which is not the segment's own after a split or a join. */
  source: string;
  target: Segment;
}

export interface JobSegment {
  id: number;
  document: number;
  /** Segments of one unit of their document can be joined. */
  unit: number;
  /** Where the source starts in its unit's text. */
  start: number;
  /** Its tags are numbered from 1. */
  source: Segment;
  /** The source as the file has it, where the translator has corrected it. */
  original?: Segment;
  target: Segment;
  status: SegmentStatus;
  origin?: SegmentOrigin;
  /** The rate of the match that the target came from. */
  match?: number;
  /** How the match that pre-translation put there differs in meaning, and the text that it put. See `flagsOf`. */
  flag?: { kinds: Clash['kind'][]; target: string };
  locked: boolean;
  /** Set where the file has fixed the segment, so that it cannot be split or joined. */
  whole?: true;
  /** The translator's note. */
  note?: string;
  asides?: Aside[];
  /** The file's comments. */
  fileNote?: string;
  key?: string;
  place?: string;
  role?: SegmentRole;
  limits?: LengthLimit[];
  /** Set if it is new or changed in this version of its document. */
  changed?: true;
  /** The segment that it was in an earlier version. */
  earlier?: { source: Segment; target: Segment };
}

export type Provenance = Pick<JobSegment, 'origin' | 'match'>;

/** A flag holds for as long as its text stands as a draft from a match. So it returns when an edit is undone. */
export function flagsOf({ flag, target, status, origin }: Omit<JobSegment, 'id' | 'document'>): Clash['kind'][] {
  return status === 'draft' && origin === 'match' && flag?.target === target.text ? flag.kinds : [];
}

export function isConfirmed({ status }: Pick<JobSegment, 'status'>): boolean {
  return status === 'confirmed' || status === 'reviewed';
}

/** Confirming what is already reviewed does not lower it. */
export function confirmedStatus<Wanted>({ status }: Pick<JobSegment, 'status'>, wanted: Wanted): Wanted | 'reviewed' {
  return status === 'reviewed' ? status : wanted;
}

export function isBlank({ text, tags }: Segment): boolean {
  return tags.length === 0 && text.trim() === '';
}

/** Equal for repetitions: the same text, with tags of the same kinds and numbers in the same places. */
export function repetitionKey({ text, tags }: Segment): string {
  return `${tags.map(({ kind, id, at }) => `${kind[0]}${id}@${at}`).join('')} ${text}`;
}

export interface PretranslationPlan {
  /** The least score of a match that is taken. Without it, none is. */
  min?: number;
  /** What translates the segments that take no match. Without it, they stay as they are. */
  engine?: EngineName;
  /** The least score of a match that is confirmed. Without it, all are drafts. */
  confirm?: number;
}

/** How many segments were filled from each origin, and how many that could have been were not. */
export interface PretranslationReport {
  matched: number;
  /** Those of `matched` whose match is below 100%. */
  fuzzy: number;
  machine: number;
  left: number;
  /** Those of `matched` that came from each reference that gave any. */
  references?: { name: string; matched: number }[];
}

/** Something that the translator should know before a document is written. */
export interface ExportFinding {
  kind: 'tags' | 'syntax' | 'untranslated' | 'aside';
  segment: number;
  document: number;
  /** The segment's place in the job, counted from 1. */
  number: number;
  /** The start of its source. */
  text: string;
  /** What is wrong with its tags or its syntax, or the text that is set aside. */
  message?: string;
}

export interface ExportCheck {
  findings: ExportFinding[];
  /** How many segments are written though they are not confirmed. */
  drafts: number;
}
