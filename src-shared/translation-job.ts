import type { Segment } from './segment.ts';

/** Which way a memory is used: from its source language to its target language, or back. */
export type Direction = 'forward' | 'reverse';

export type SegmentStatus = 'untranslated' | 'draft' | 'confirmed' | 'reviewed';

/** Where a target came from before any editing. */
export type SegmentOrigin = 'typed' | 'file' | 'match' | 'machine' | 'propagated' | 'source';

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
}

/** A client's files, translated together. */
export interface TranslationJob {
  id: number;
  name: string;
  settings: JobSettings;
  documents: JobDocument[];
  /** The segment at which the translator left off. */
  position?: number;
  changedAt: number;
}

export interface JobSegment {
  id: number;
  document: number;
  /** Segments of one unit of their document can be joined. */
  unit: number;
  /** Its tags are numbered from 1. */
  source: Segment;
  target: Segment;
  status: SegmentStatus;
  origin?: SegmentOrigin;
  /** The rate of the match that the target came from. */
  match?: number;
  locked: boolean;
  /** Set where the file has fixed the segment, so that it cannot be split or joined. */
  whole?: true;
  /** The translator's note. */
  note?: string;
  /** The file's comments. */
  fileNote?: string;
  key?: string;
  place?: string;
}
