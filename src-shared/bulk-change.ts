import type { Selection, SideChoice } from './browsing.ts';
import type { Segment } from './segment.ts';

export interface Replacement {
  find: string;
  /** With `regex`, `$1`, `$<name>` and `$&` stand for what was found, and `$$` for a dollar sign. */
  replace: string;
  /** By default `both`. */
  within?: SideChoice;
  regex?: boolean;
  matchCase?: boolean;
  wholeWords?: boolean;
  /** Finds as a search for words does: whatever the accents and ligatures, and the signs between words. Not with `regex`. */
  loose?: boolean;
}

/** Null clears a field, and one that is left out stays. */
export interface MetadataEdit {
  createdBy?: string | null;
  createdAt?: number | null;
  changedBy?: string | null;
  changedAt?: number | null;
  /** Comes before `addNote`. */
  clearNotes?: boolean;
  addNote?: string;
  /** Stands in place of every property of its name. */
  property?: [name: string, value: string | null];
}

/** What is done to every example of a selection. */
export type Operation =
  | { kind: 'delete' }
  | { kind: 'restore' }
  | { kind: 'move'; collection: number }
  | { kind: 'swap' }
  | ({ kind: 'metadata' } & MetadataEdit)
  | ({ kind: 'replace' } & Replacement);

/** Gives an example a new side, or two. */
export interface TextEdit {
  id: number;
  source?: Segment;
  target?: Segment;
}

/** `title` names the change in the list of changes and in the examples' histories. */
export type ChangeRequest = { title?: string } & (
  | { selection: Selection; operation: Operation }
  | { edits: TextEdit[] }
);

export interface ChangeReport {
  /** The id by which it is undone. Absent if there is nothing to undo. */
  change?: number;
  changed: number;
  /** How many were left as they are: in a read-only collection; left with an empty or overlong side; changed since. */
  readOnly: number;
  unstorable: number;
  changedSince: number;
}

/** How many deleted examples and terms wait to be erased. */
export interface BinContents {
  examples: number;
  terms: number;
}

export type Way = 'undo' | 'redo';

/** What undoing or redoing a change did. */
export interface StepReport extends ChangeReport {
  title: string;
  /** Whether the change is left undone. */
  undone: boolean;
  /** How many terms changed, and how many of its examples could not, having been erased from the bin. */
  terms: number;
  erased: number;
}

/** An entry in the history of a memory's examples, terms and findings. */
export interface Change {
  id: number;
  title: string;
  at: number;
  /** The number of its examples. */
  changed: number;
  undone: boolean;
  /** It can be neither undone nor redone, since the bin was emptied. */
  final: boolean;
}
