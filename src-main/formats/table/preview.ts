import { UserError } from '../../../src-shared/errors.ts';
import { COLUMN_FIELDS, type TablePreview } from '../../../src-shared/import.ts';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { filledColumns, findHeader, findLayout, HEAD_ROWS, type Layout } from './layout.ts';
import type { NumberedRow } from './units.ts';

/** The rows shown from the header on, and how much of each. */
const SHOWN_ROWS = 6;
const SHOWN_COLUMNS = 100;
const SHOWN_CHARACTERS = 200;

function assignmentOf({ languages, roles }: Layout, wanted: LanguagePair): TablePreview['columns'] {
  const columns: TablePreview['columns'] = {};
  for (const field of COLUMN_FIELDS) if (roles[field] !== undefined) columns[field] = roles[field];
  for (const side of ['source', 'target'] as const) {
    const fits = [...languages]
      .map(([column, code]) => ({ column, fit: languageFit(wanted[side], canonicalLanguage(code) ?? 'und') }))
      .filter(({ column, fit }) => fit > 0 && column !== columns.source);
    if (fits.length > 0) columns[side] = fits.reduce((best, each) => (each.fit > best.fit ? each : best)).column;
  }
  return columns;
}

/** The head of a table, and what an import would take its columns for. */
export async function previewTable(
  rows: AsyncIterable<NumberedRow> | Iterable<NumberedRow>,
  languages: LanguagePair,
  terms?: boolean,
): Promise<TablePreview> {
  const head: NumberedRow[] = [];
  for await (const row of rows) if (filledColumns(row.cells).length > 0 && head.push(row) === HEAD_ROWS) break;
  const reading = { languages, terms, warn() {} };
  const cells = head.map((row) => row.cells);
  const header = findHeader(cells, reading);
  let columns: TablePreview['columns'] = {};
  try {
    columns = assignmentOf(findLayout(cells, '', reading), languages);
  } catch (error) {
    // The columns are then for the user to assign.
    if (!(error instanceof UserError)) throw error;
  }
  const start =
    header?.row ??
    Math.max(
      0,
      cells.findIndex((row) => filledColumns(row).length >= 2),
    );
  const shown = head.slice(start, start + SHOWN_ROWS).map(({ number, cells }) => ({
    number,
    cells: cells.slice(0, SHOWN_COLUMNS).map((cell) => cell.slice(0, SHOWN_CHARACTERS)),
  }));
  return { rows: shown, hasHeader: header !== undefined, columns };
}
