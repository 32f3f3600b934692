import type { ExportKind } from '../../../src-shared/formats.ts';
import type { Example, Term } from '../../../src-shared/memory.ts';
import { isoDate } from '../dates.ts';
import type { Content, MemoryWriter, Writing } from '../memory-format.ts';
import type { Row } from './header.ts';

/** The columns that an export has after those of the two languages. */
const EXAMPLE_HEADINGS = ['Collection', 'Created', 'Created by', 'Changed', 'Changed by', 'Notes'];
const TERM_HEADINGS = ['Status', 'Term note'];

/** Whether Exempla wrote the table that has this header. */
export function isOwnHeader(row: Row): boolean {
  return [EXAMPLE_HEADINGS, TERM_HEADINGS].some((own) => own.every((heading, column) => row[column + 2] === heading));
}

function* exampleRows(examples: Iterable<Example>, { languages, collectionName }: Writing): Generator<Row> {
  yield [languages.source, languages.target, ...EXAMPLE_HEADINGS];
  for (const { source, target, collection, metadata } of examples) {
    const { createdAt, createdBy, changedAt, changedBy, notes } = metadata;
    const details = [isoDate(createdAt), createdBy, isoDate(changedAt), changedBy, notes?.join('\n')];
    yield [source.text, target.text, collectionName(collection), ...details.map((cell) => cell ?? '')];
  }
}

function* termRows(terms: Iterable<Term>, { languages }: Writing): Generator<Row> {
  yield [languages.source, languages.target, ...TERM_HEADINGS];
  for (const { source, target, status, note = '' } of terms) yield [source, target, status, note];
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
