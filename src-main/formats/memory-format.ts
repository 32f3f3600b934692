import type { ExportKind, FileKind } from '../../src-shared/formats.ts';
import type { ColumnUse } from '../../src-shared/import.ts';
import type { Collection, CollectionSettings, Example, LanguagePair, Metadata, Term } from '../../src-shared/memory.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { Input } from './bytes.ts';
import type { WrittenStatus } from './term-status.ts';

/** Its dates are as the file wrote them, since it may take the whole file to tell day from month. */
export interface WrittenMetadata extends Omit<Metadata, 'createdAt' | 'changedAt'> {
  createdAt?: string;
  changedAt?: string;
}

/** A unit's text in one language. Tags that correspond have the same id in all of a unit's variants. */
export interface Variant {
  /** The code as the file wrote it. */
  language: string;
  segment: Segment;
  metadata?: WrittenMetadata;
  /** What the file says of this text as a term. By default it is approved. */
  status?: WrittenStatus;
}

/** One entry of a file: the same text in any number of languages. */
export interface Unit {
  /** Such as `line 12`. */
  place: string;
  variants: Variant[];
  metadata?: WrittenMetadata;
  /** The language that the file says is the original. */
  original?: string;
  /** The collection that an export of Exempla's puts it in. */
  collection?: CollectionSettings;
  /** Why the unit is not to be taken. */
  skip?: string;
}

export type Warn = (reason: string, place?: string) => void;

/** What a reader is told. */
export interface Reading {
  /** For a file that does not name its languages: those of its first and its second text. */
  languages: Partial<LanguagePair>;
  /** For a table: the columns of the source and the target, counted from 0. */
  columns?: [source: number, target: number];
  /** For a table: what further columns hold, counted from 0, in place of those that its headings tell. */
  fields?: [use: ColumnUse, column: number][];
  /** For a table: the number of the first row that holds a pair. */
  firstRow?: number;
  /** Whether the entries are wanted as terms. */
  terms?: boolean;
  /** Told of each collection that a file lists apart from its units. */
  onCollection?(collection: CollectionSettings): void;
  warn: Warn;
}

/** A kind of file that examples or terms come from. To add one, list it in `memory/import/files.ts`. */
export interface MemoryReader extends FileKind {
  /** It has columns, which can be shown and assigned. */
  isTable?: boolean;
  holdsTerms?: boolean;
  /** Throws a `UserError` for a file that is broken or of another kind. */
  read(input: Input, reading: Reading): AsyncIterable<Unit>;
}

export interface Writing {
  languages: LanguagePair;
  /** By id, those that the export holds. With none, the file says nothing of collections. */
  collections: ReadonlyMap<number, Collection>;
  warn: Warn;
}

/** A file, piece by piece. */
export type Content = Iterable<string> | AsyncIterable<Uint8Array>;

/** A kind of file that examples or terms go to. To add one, list it in `memory/export/export.ts`. */
export interface MemoryWriter<Entry extends Example | Term = Example> extends ExportKind {
  write(entries: Iterable<Entry>, writing: Writing): Content;
}
