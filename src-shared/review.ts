// What a reviser sends back, and what the translator decides of it.
import type { Segment } from './segment.ts';

export const REVIEW_FORMATS = ['docx', 'xliff'] as const;
export type ReviewFormat = (typeof REVIEW_FORMATS)[number];

/**
 * What can be wrong with a row, and what that leaves of its edit: one to accept by itself after a `look`, one to take as
 * a `draft` only, or `none`. The last five depend on the job as it stands, and so can come and go.
 */
export const REVIEW_FAULTS = {
  missing: 'none',
  foreign: 'none',
  damaged: 'none',
  emptied: 'none',
  doubled: 'look',
  moved: 'look',
  'source-edited': 'look',
  tags: 'draft',
  rival: 'look',
  'both-changed': 'look',
  locked: 'none',
  recut: 'none',
  gone: 'none',
} as const;
export type ReviewFault = keyof typeof REVIEW_FAULTS;

export interface ReviewComment {
  author?: string;
  text: string;
}

/** A segment as it went out. */
export interface SentRow {
  /** Its place in the job then, counted from 1. */
  number: number;
  segment: number;
  source: Segment;
  target: Segment;
}

/** What a returned file says of one row, of a run of rows with one fault, or of none. */
export interface ReviewRemark {
  /** Absent where the row cannot be told. */
  sent?: SentRow;
  /** The reviser's translation, if it differs from the one that was sent. */
  proposed?: Segment;
  /** The text of an edited source cell, or of a row that cannot be read. */
  found?: string;
  comments: ReviewComment[];
  faults: ReviewFault[];
  /** How many rows it stands for, if more than one. */
  rows?: number;
}

export const DECISIONS = ['undecided', 'accepted', 'rejected'] as const;
export type Decision = (typeof DECISIONS)[number];

export interface ReviewFinding extends ReviewRemark {
  id: number;
  decision: Decision;
  /** The job's segment that it concerns, as that stands. */
  segment?: { id: number; target: Segment };
  /** The other edits of that segment that are still to decide, as from a second file. */
  rivals?: Segment[];
}

/** How many decisions one request can hold, so that others need not wait long behind it. */
export const MAX_DECISIONS = 200;

export interface DecisionOrder {
  id: number;
  decision: Decision;
  /** To accept a finding that has faults: the target that the translator saw in the job. */
  over?: Segment;
}

export interface DecisionReport {
  /** The findings that took their decision. The others had changed, or their segments had. */
  done: number[];
  /** How many repetitions followed. */
  repetitions: number;
  /** By finding, the target that came back where an acceptance was undone. Accepting it again goes `over` that. */
  restored: Record<number, Segment>;
}

/** What a returned file brought. */
export interface ReviewReport {
  rows: number;
  /** How many findings are new, and how many an earlier file had brought. */
  added: number;
  known: number;
}

/** Whether accepting would do anything: put in its translation, or else keep its comments as the segment's note. */
export function canAccept({ segment, proposed, comments, faults }: ReviewFinding): boolean {
  if (!segment) return false;
  return proposed
    ? faults.every((fault) => REVIEW_FAULTS[fault] !== 'none')
    : comments.length > 0 && !faults.includes('gone');
}
