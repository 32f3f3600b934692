import type { Failure } from './errors.ts';
import type { LanguagePair } from './memory.ts';

/** Something that happened `count` times in an import. */
export interface Remark {
  reason: string;
  count: number;
  /** The first few places, such as `manual.tmx, line 12`. */
  places: string[];
  /** For files that were refused: the errors, whose messages are the places. */
  failures?: Failure[];
}

/** Where the catalogs of this computer's programs go. */
export const INSTALLED_COLLECTION = 'Installed programs';

/** What a column of a table can hold besides a source or a target. */
export const COLUMN_FIELDS = [
  'status',
  'forbidden',
  'notes',
  'detail',
  'createdBy',
  'createdAt',
  'changedBy',
  'changedAt',
] as const;

export type ColumnField = (typeof COLUMN_FIELDS)[number];

export const COLUMN_USES = ['source', 'target', ...COLUMN_FIELDS] as const;

export type ColumnUse = (typeof COLUMN_USES)[number];

/** How a date such as 01/02/2024 is read. */
export const DATE_ORDERS = ['day-first', 'month-first'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];

/** The head of a table, from its header or else its first pair. */
export interface TablePreview {
  /** Of a workbook: the first of the sheets that an import reads. */
  sheet?: string;
  rows: { number: number; cells: string[] }[];
  /** Whether the first of the rows is taken to hold headings. */
  hasHeader: boolean;
  /** What an import takes from which column, counted from 0. Without both sides, it must be told. */
  uses: [use: ColumnUse, column: number][];
  /** Why an import refuses the table unless it is told how to read it. */
  doubt?: string;
  /** The first rows have dates, and none of them shows whether the day or the month comes first. */
  hasAmbiguousDates: boolean;
}

/** An entry in the list of past imports. */
export interface PastImport {
  id: number;
  /** The names of its files. */
  name: string;
  at: number;
  report: ImportReport;
  /** Its entry in the history, and two facts from that. */
  change: number;
  undone: boolean;
  final: boolean;
}

export interface ImportReport {
  languages: LanguagePair;
  /** The name of the collection that the new examples went to, or the first of several. */
  collection: string;
  /** All that got new examples, if the files named collections of their own. */
  collections?: string[];
  added: number;
  /** Pairs that were there already. What else they carried, such as notes, went to the stored example. */
  merged: number;
  terms: { added: number; merged: number };
  /** Of an import of dictionaries, which adds no example and no term. */
  dictionaries?: { name: string; entries: number }[];
  /** What was left out, and why. */
  skipped: Remark[];
  /** What was mended or assumed on the way in. */
  warnings: Remark[];
}
