import type { LanguagePair } from './memory.ts';

/** Something that happened `count` times in an import. */
export interface Remark {
  reason: string;
  count: number;
  /** The first few places, such as `manual.tmx, line 12`. */
  places: string[];
}

/** An entry in the list of past imports. */
export interface PastImport {
  id: number;
  /** The names of its files. */
  name: string;
  at: number;
  report: ImportReport;
  undone: boolean;
}

export interface ImportReport {
  languages: LanguagePair;
  /** The name of the collection that the new examples went to. */
  collection: string;
  added: number;
  /** Pairs that were there already. What else they carried, such as notes, went to the stored example. */
  merged: number;
  terms: { added: number; merged: number };
  /** What was left out, and why. */
  skipped: Remark[];
  /** What was mended or assumed on the way in. */
  warnings: Remark[];
}
