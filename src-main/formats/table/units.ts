import { UserError } from '../../../src-shared/errors.ts';
import type { Metadata } from '../../../src-shared/memory.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { parseDate } from '../dates.ts';
import type { Reading, Unit } from '../memory-format.ts';
import { termStatusOf } from '../term-status.ts';
import type { Role } from './headings.ts';
import { findLayout, HEAD_ROWS, type Layout, type Row } from './layout.ts';

/** As in Excel. */
const MAX_COLUMNS = 16_384;

export interface NumberedRow {
  number: number;
  cells: Row;
}

function unitOf({ number, cells }: NumberedRow, layout: Layout, { warn, terms }: Reading): Unit {
  const place = `row ${number}`;
  const cell = (role: Role): string | undefined => cells[layout.roles[role] ?? -1]?.trim() || undefined;
  const date = (role: Role): number | undefined => {
    const time = parseDate(cell(role));
    if (cell(role) && time === undefined) warn('a date that is not written as 2024-01-31 was left out', place);
    return time;
  };
  const note = cell('notes');
  const metadata: Metadata = {
    createdAt: date('createdAt'),
    createdBy: cell('createdBy'),
    changedAt: date('changedAt'),
    changedBy: cell('changedBy'),
    notes: note ? [note] : undefined,
  };
  const status = termStatusOf(cell('status') ?? 'approved');
  if (terms && !status) warn('a term whose status is neither approved nor forbidden was taken as approved', place);
  const forbidden = status === 'forbidden' || /^(true|yes|y|x|1|vrai|oui|wahr|ja)$/i.test(cell('forbidden') ?? '');
  const variants = [...layout.languages].map(([column, language]) => ({
    language,
    segment: plainSegment(cells[column] ?? ''),
    forbidden,
  }));
  const split = cells.length > layout.width && cells.slice(layout.width).some((text) => text.trim());
  const skip = split ? 'the row has more cells than the table has columns' : undefined;
  return { place, variants, metadata, skip };
}

/** The units of a table. Empty rows and repeats of the header count for nothing. */
export async function* tableUnits(
  rows: AsyncIterable<NumberedRow> | Iterable<NumberedRow>,
  file: string,
  reading: Reading,
): AsyncGenerator<Unit> {
  const head: NumberedRow[] = [];
  let layout: Layout | undefined;
  const isHeader = ({ cells }: NumberedRow): boolean =>
    layout?.header?.headings.every((h, i) => h === cells[i]) ?? false;
  function* headUnits(): Generator<Unit> {
    const cells = head.map((row) => row.cells);
    layout = findLayout(cells, file, reading);
    for (const [index, row] of head.entries()) {
      if (index < (layout.header?.row ?? 0)) {
        yield { place: `row ${row.number}`, variants: [], skip: 'the row stands above the header' };
      } else if (!isHeader(row)) yield unitOf(row, layout, reading);
    }
  }
  for await (const row of rows) {
    if (row.number < (reading.firstRow ?? 1)) continue;
    if (row.cells.length > MAX_COLUMNS) {
      throw new UserError(`${file}, row ${row.number} has more than ${MAX_COLUMNS} cells. Check its line ends.`);
    }
    if (!row.cells.some((cell) => cell.trim())) continue;
    if (!layout) {
      if (head.push(row) === HEAD_ROWS) yield* headUnits();
    } else if (!isHeader(row)) yield unitOf(row, layout, reading);
  }
  if (!layout && head.length > 0) yield* headUnits();
}
