import { inOptions, UserError } from '../../../src-shared/errors.ts';
import type { ColumnField } from '../../../src-shared/import.ts';
import { languageFit } from '../../../src-shared/language.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Reading, Unit, Variant } from '../memory-format.ts';
import { answerOf, exactStatus, noteForbids, strictest, termStatusOf, type WrittenStatus } from '../term-status.ts';
import { HEAD_ROWS } from './header.ts';
import { findLayout, type Layout, type NumberedRow, type TextColumn } from './layout.ts';
import { collectionReader, isOwnHeader } from './rows.ts';

/** As in Excel. */
const MAX_COLUMNS = 16_384;

type Rows = AsyncIterable<NumberedRow> | Iterable<NumberedRow>;

/** Whether a field speaks of this text: all do, but for "French status", or a "Status" after each language. */
function concerns(field: number, text: TextColumn, { header, texts }: Layout): boolean {
  if (!header) return true;
  const { language, side } = header.headings[field] ?? {};
  if (language) return languageFit(language, text.language) > 0;
  const sided = side && header.texts.find((each) => each.side === side);
  if (sided) return sided.column === text.column;
  const ownerOf = (column: number): TextColumn | undefined => texts.findLast((each) => each.column < column);
  const owners = header.cells.flatMap((cell, column) => (cell === header.cells[field] ? [ownerOf(column)] : []));
  return new Set(owners).size < 2 || owners.includes(undefined) || ownerOf(field) === text;
}

/** Makes the units of a table's rows. */
function unitMaker(layout: Layout, { terms, languages, fields: chosen }: Reading): (row: NumberedRow) => Unit {
  const { texts, fields, header, width, original } = layout;
  const collectionOf = header && collectionReader(header.cells);
  const columnsOf = (wanted: ColumnField): number[] => fields.flatMap(([field, at]) => (field === wanted ? at : []));
  const [notes, bans, createdAt, createdBy, changedAt, changedBy] = (
    ['notes', 'forbidden', 'createdAt', 'createdBy', 'changedAt', 'changedBy'] as const
  ).map(columnsOf);
  const speaking = texts.map((text) => fields.filter(([, column]) => concerns(column, text, layout)));
  const taken = new Set([...texts.map(({ column }) => column), ...fields.map(([, column]) => column)]);
  const details = terms ? columnsOf('detail') : [];
  const isOwn = header && isOwnHeader(header.cells);
  const isUnheaded = (column: number): boolean =>
    (!taken.has(column) || (!isOwn && details.includes(column))) && !header?.headings[column]?.language;

  function statusIn(cell: string, field: ColumnField, column: number): WrittenStatus {
    const isNote = field === 'notes' || (field === 'detail' && header?.headings[column]?.role === 'notes');
    if (isNote) return terms && noteForbids(cell) ? 'forbidden' : 'approved';
    if (field === 'forbidden') return answerOf(cell) || exactStatus(cell) === 'forbidden' ? 'forbidden' : 'approved';
    if (field !== 'status') return 'approved';
    // What a yes means is told by the heading.
    const [role, answer] = [header?.headings[column]?.role, answerOf(cell)];
    if (role === 'forbidden' && answer !== undefined) return answer ? 'forbidden' : 'approved';
    if (answer && (role === 'approval' || (role && !/^[x1]$/i.test(cell)))) return 'approved';
    return cell || role === 'approval' ? termStatusOf(cell) : 'approved';
  }

  return ({ number, cells }) => {
    const cell = (column: number): string => cells[column]?.trim() ?? '';
    const first = (columns: number[]): string | undefined => columns.map(cell).find(Boolean);
    // A column of statuses may be empty in all the rows by which the columns were told.
    const isBanned = terms && !chosen && cells.some((text, at) => isUnheaded(at) && exactStatus(text) === 'forbidden');
    const variants = texts.map(({ column, language, isForbidden }, at): Variant => {
      const said = speaking[at].map(([field, column]) => statusIn(cell(column), field, column));
      const status = isForbidden || isBanned ? 'forbidden' : strictest(said);
      const properties = speaking[at].flatMap(([, each]): [string, string][] =>
        details.includes(each) ? [[header?.cells[each]?.trim() || `Column ${each + 1}`, cell(each)]] : [],
      );
      const metadata = properties.length > 0 ? { properties } : undefined;
      return { language, segment: plainSegment(cells[column] ?? ''), status, metadata };
    });
    // Under a heading such as "Do not use", all but a yes or a no is a list of other translations.
    const banned = bans.map(cell).filter((text) => answerOf(text) === undefined && exactStatus(text) === 'unknown');
    const { language } = texts.find((each) => languageFit(languages.target ?? 'und', each.language)) ?? texts[1];
    for (const text of terms ? banned.flatMap((list) => list.split(/[;|\n]|, /)) : []) {
      if (text.trim()) variants.push({ language, segment: plainSegment(text), status: 'forbidden' });
    }
    const written = notes.map(cell).filter(Boolean);
    const metadata = {
      createdAt: first(createdAt),
      createdBy: first(createdBy),
      changedAt: first(changedAt),
      changedBy: first(changedBy),
      notes: written.length > 0 ? written : undefined,
    };
    const split = cells.length > width && cells.slice(width).some((text) => text.trim());
    const skip = split ? 'the row has more cells than the table has columns' : undefined;
    return { place: `row ${number}`, variants, metadata, original, skip, collection: collectionOf?.(cells) };
  };
}

/** The first rows that have text, by which a table's layout is told, and the rest of them. */
export async function headOf(
  rows: Rows,
  file: string,
  { firstRow = 1 }: Reading,
): Promise<{ head: NumberedRow[]; rest: AsyncGenerator<NumberedRow> }> {
  async function* filled(): AsyncGenerator<NumberedRow> {
    let above = 0;
    for await (const row of rows) {
      if (row.cells.length > MAX_COLUMNS) {
        throw new UserError(
          'too-large',
          `${file}, row ${row.number} has more than ${MAX_COLUMNS} cells. Check its line ends.`,
          { file, row: row.number, limit: MAX_COLUMNS },
        );
      }
      // Of the rows above the first pair, only those that may hold the header are kept.
      if (row.cells.some((cell) => cell.trim()) && (row.number >= firstRow || ++above <= HEAD_ROWS / 2)) yield row;
    }
  }
  const rest = filled();
  const head: NumberedRow[] = [];
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    if (head.push(next.value) === HEAD_ROWS) break;
  }
  return { head, rest };
}

/** The units of a table. Empty rows and repeats of the header count for nothing. */
export async function* tableUnits(rows: Rows, file: string, reading: Reading): AsyncGenerator<Unit> {
  const { head, rest } = await headOf(rows, file, reading);
  try {
    if (head.length === 0) return;
    const layout = await findLayout(head, file, reading);
    const { header, start, doubt } = layout;
    if (doubt)
      throw new UserError(doubt.code, `${file} ${doubt.cause}. ${doubt.remedy}`, { file, ...inOptions(doubt.example) });
    const unitOf = unitMaker(layout, reading);
    const isHeader = ({ cells }: NumberedRow): boolean => header?.cells.every((h, i) => h === cells[i]) ?? false;
    for (const [index, row] of head.entries()) {
      if (isHeader(row) || row.number < (reading.firstRow ?? 1)) continue;
      if (index >= start) yield unitOf(row);
      else yield { place: `row ${row.number}`, variants: [], skip: 'the row stands above the header' };
    }
    for await (const row of rest) if (!isHeader(row)) yield unitOf(row);
  } finally {
    await rest.return(undefined);
  }
}
