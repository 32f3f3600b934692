import type { Collection, Example } from './memory.ts';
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
  /** One example's id, or all those of a set of duplicates or of a conflict. */
  examples: number[];
}

/** A finding that waits for the user's decision, with those of its examples that are still as they were found. */
export interface OpenFinding extends Fault {
  id: number;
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

/** All but one of a set of duplicates. The one that stays is switched on, then read-only, then the latest. */
export function surplusCopies(examples: readonly Example[], collections: readonly Collection[]): number[] {
  const standing = ({ collection }: Example): number => {
    const home = collections.find(({ id }) => id === collection);
    return 2 * Number(home?.enabled) + Number(home?.readOnly);
  };
  const date = ({ metadata }: Example): number => metadata.changedAt ?? metadata.createdAt ?? 0;
  return examples
    .toSorted((a, b) => standing(b) - standing(a) || date(b) - date(a))
    .slice(1)
    .map(({ id }) => id);
}
