import type { DateOrder } from './import.ts';
import type { LengthLimit } from './length-limit.ts';
import type { Range, Segment } from './segment.ts';

/** The checks, the gravest first. */
export const QA_CHECKS = [
  'tags',
  'syntax',
  'placeholders',
  'numbers',
  'meaning',
  'length',
  'terms',
  'patterns',
  'untranslated',
  'consistency',
  'punctuation',
  'spaces',
  'doubled',
] as const;

/** Spelling is checked as well, where there is a dictionary. */
export type QaCheck = (typeof QA_CHECKS)[number] | 'spelling';

export const CHECK_NAMES: Record<QaCheck, string> = {
  tags: 'Tags',
  syntax: 'Message syntax',
  placeholders: 'Placeholders',
  numbers: 'Numbers',
  meaning: 'Meaning',
  length: 'Length',
  terms: 'Terms',
  patterns: 'Your patterns',
  untranslated: 'Untranslated',
  consistency: 'Consistency',
  punctuation: 'Punctuation',
  spaces: 'Spaces',
  doubled: 'Doubled words',
  spelling: 'Spelling',
};

/** A check that the user has written. */
export interface QaPattern {
  /** What the warning says. */
  message: string;
  /** What the source must have for the check to apply. Empty for every segment. */
  source: string;
  /** Whether the fault is that the target has `target`, or lacks it. */
  when: 'found' | 'missing';
  target: string;
  isRegex: boolean;
  matchCase: boolean;
}

export const MAX_PATTERNS = 200;
export const MAX_PATTERN_LENGTH = 500;

/** Text to put in place of a range of the target. */
export interface QaFix extends Range {
  becomes: string;
}

export interface QaWarning {
  check: QaCheck;
  /** Names the fault within its segment, whatever else is edited there. A dismissal is stored under it. */
  key: string;
  message: string;
  /** Where the fault shows in each text, if anywhere. */
  source: Range[];
  target: Range[];
  /** Given where there is only one way to put it right. */
  fixes?: QaFix[];
  /** The id of the segment that this one disagrees with. */
  other?: number;
  dismissed?: true;
}

export interface CheckedSegment {
  id: number;
  source: Segment;
  target: Segment;
  /** The string id, which tells which form of a message the segment is. */
  key?: string;
  /** What the dates of its document show, for one such as 04/07/2022. */
  dateOrder?: DateOrder;
  limits?: LengthLimit[];
}

export interface QaReport {
  /** How many segments were checked. Locked ones are not. */
  checked: number;
  /** Those with a warning, in the job's order. `number` counts from 1 through the whole job. */
  segments: (CheckedSegment & { number: number; warnings: QaWarning[] })[];
}

export const MAX_WARNING_KEY_LENGTH = 200;

export function spellingKey(word: string): string {
  return `spelling: ${word}`;
}

/** Names one warning of a job. */
export interface Dismissal {
  segment: number;
  key: string;
}

/** The key of the one warning that a segment without a translation has. */
export const EMPTY_TARGET = 'untranslated: empty';

/** The key of the warning that a message does not parse. */
export const UNPARSED = 'syntax: parse';

/** Whether it is a fault of a translation that still wants looking at. A word that the dictionary lacks need not be one. */
function isOpenWarning({ check, key, dismissed }: QaWarning): boolean {
  return !dismissed && key !== EMPTY_TARGET && check !== 'spelling';
}

/** Whether it breaks the file or changes the meaning. */
export function isGrave({ check, dismissed }: QaWarning): boolean {
  return !dismissed && ['tags', 'syntax', 'placeholders', 'numbers', 'meaning'].includes(check);
}

export type Severity = 'grave' | 'mild';

/** Of a segment's worst open warning. */
export function severityOf(warnings: QaWarning[]): Severity | undefined {
  if (warnings.some(isGrave)) return 'grave';
  return warnings.some(isOpenWarning) ? 'mild' : undefined;
}
