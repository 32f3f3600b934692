import type { Example } from './memory.ts';
import type { Segment } from './segment.ts';

/** The faults that the audit finds. An example is reported for the first of them that it has. */
export const FAULT_KINDS = [
  'garbled',
  'untranslated',
  'wrong-language',
  'misaligned',
  'partial',
  'tags',
  'numbers',
  'duplicate',
  'conflict',
] as const;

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
  /** The worst of the kind that was asked for. */
  findings: OpenFinding[];
}
