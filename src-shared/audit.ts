import type { Example } from './memory.ts';
import type { Segment } from './segment.ts';

/** The kinds that are a fault of one example, for which there may be no repair. */
export const QUARANTINE_KINDS = [
  'garbled',
  'untranslated',
  'wrong-language',
  'misaligned',
  'partial',
  'tags',
  'numbers',
] as const;

/** The faults that the audit finds. An example is reported for the first of them that it has, and for any stray space. */
export const FAULT_KINDS = [...QUARANTINE_KINDS, 'duplicate', 'near-duplicate', 'conflict', 'spacing'] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** A fault, before it is known whose it is. */
export interface Fault {
  kind: FaultKind;
  /** From 0 to 1: how likely it is to be a fault that matters. */
  score: number;
  /** One sentence for the user. */
  reason: string;
  /** The pair as it should be, where that can be worked out. */
  repair?: { source: Segment; target: Segment };
}

export interface Finding extends Fault {
  /** One example's id, all those of a set of duplicates, or one for each translation in a conflict. */
  examples: number[];
  /** In a conflict: the further examples of each translation. */
  copies?: { id: number; of: number }[];
}

/** A finding that waits for the user's decision, with those of its examples that are still as they were found. */
export interface OpenFinding extends Fault {
  id: number;
  /** Of duplicates, the best one to keep comes first. */
  examples: Example[];
  /** Where the queue is ordered for a job: in how many of its segments the examples are cited. */
  feeds?: number;
}

export interface AuditSummary {
  /** Milliseconds since 1970. */
  at: number;
  examples: number;
  /** Findings that the queue had no room for. They come up in a later audit. */
  leftOut: number;
}

export interface AuditQueue {
  /** Absent if the memory was never audited. */
  last?: AuditSummary;
  /** For each kind that has open findings: how many, and how many of those have a repair. */
  counts: { kind: FaultKind; open: number; repairable: number }[];
  /** Findings that the user chose to keep. */
  kept: number;
  /** A page of the kind that was asked for, the worst first. */
  findings: OpenFinding[];
}

/** The kinds whose finding is a set of examples that say the same. */
export function isCopying(kind: FaultKind): boolean {
  return kind === 'duplicate' || kind === 'near-duplicate';
}

/** The open findings of these kinds, with this score or more. */
export interface QuarantineChoice {
  kinds: (typeof QUARANTINE_KINDS)[number][];
  min: number;
}

/** The default clean-up. A difference of tags or numbers spoils one match at most, and QA reports it there. */
export const USUAL_QUARANTINE: QuarantineChoice = {
  kinds: ['garbled', 'untranslated', 'wrong-language', 'misaligned', 'partial'],
  min: 0.7,
};

export interface QuarantinePreview {
  /** For every kind, chosen or not. */
  counts: Partial<Record<FaultKind, number>>;
  /** Of the chosen ones, those with the lowest scores. */
  leastSure: OpenFinding[];
}

export interface QuarantineList {
  total: number;
  examples: (Example & { kind: FaultKind })[];
}
