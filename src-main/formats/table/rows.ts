import type { ExportKind } from '../../../src-shared/formats.ts';
import type { CollectionSettings, Example, Term } from '../../../src-shared/memory.ts';
import { collectionFrom, settingsText } from '../collection-settings.ts';
import { isoDate } from '../dates.ts';
import type { Content, MemoryWriter, Writing } from '../memory-format.ts';
import type { Row } from './header.ts';

/** The columns that an export has after those of the two languages. */
const EXAMPLE_HEADINGS = ['Collection', 'Created', 'Created by', 'Changed', 'Changed by', 'Notes'];
const TERM_HEADINGS = ['Status', 'Term note'];

/** It comes last, and a table is known as an export without it. */
const SETTINGS_HEADING = 'Collection settings';

/** Where an export of examples has each one's collection, and that collection's settings. */
export const NAME_COLUMN = 2;
const SETTINGS_COLUMN = NAME_COLUMN + EXAMPLE_HEADINGS.length;

/** Where the details start in an export of terms. */
export const DETAIL_COLUMN = 2 + TERM_HEADINGS.length;

/** Whether Exempla wrote the table that has this header. */
export function isOwnHeader(row: Row): boolean {
  return hasHeadings(row, EXAMPLE_HEADINGS) || hasHeadings(row, TERM_HEADINGS);
}

function hasHeadings(row: Row, own: string[]): boolean {
  return own.every((heading, column) => row[column + 2] === heading);
}

/** What tells a row's collection, if this is the header of an export of examples. */
export function collectionReader(header: Row): ((row: Row) => CollectionSettings | undefined) | undefined {
  if (!hasHeadings(header, EXAMPLE_HEADINGS)) return undefined;
  return (row) =>
    collectionFrom(row[NAME_COLUMN], header[SETTINGS_COLUMN] === SETTINGS_HEADING ? row[SETTINGS_COLUMN] : '');
}

function* exampleRows(examples: Iterable<Example>, { languages, collections }: Writing): Generator<Row> {
  yield [languages.source, languages.target, ...EXAMPLE_HEADINGS, SETTINGS_HEADING];
  for (const { source, target, collection, metadata } of examples) {
    const { createdAt, createdBy, changedAt, changedBy, notes } = metadata;
    const details = [isoDate(createdAt), createdBy, isoDate(changedAt), changedBy, notes?.join('\n')];
    const home = collections.get(collection);
    yield [source.text, target.text, home?.name, ...details, home && settingsText(home)].map((cell) => cell ?? '');
  }
}

function* termRows(terms: Iterable<Term>, { languages }: Writing): Generator<Row> {
  const all = [...terms];
  const names = [...new Set(all.flatMap(({ details = [] }) => details.map(([name]) => name)))];
  yield [languages.source, languages.target, ...TERM_HEADINGS, ...names];
  for (const { source, target, status, note = '', details } of all) {
    const values = new Map(details);
    yield [source, target, status, note, ...names.map((name) => values.get(name) ?? '')];
  }
}

/** The writers for a format that holds rows, the first of which is the header. */
export function tableWriters(
  kind: ExportKind,
  writeRows: (rows: Iterable<Row>, writing: Writing) => Content,
): { examples: MemoryWriter; terms: MemoryWriter<Term> } {
  return {
    examples: { ...kind, write: (examples, writing) => writeRows(exampleRows(examples, writing), writing) },
    terms: { ...kind, write: (terms, writing) => writeRows(termRows(terms, writing), writing) },
  };
}
