import AdmZip from 'adm-zip';
import { zipSync } from 'fflate';
import { UserError } from '../../../src-shared/errors.ts';
import { type Input, readAllBytes } from '../bytes.ts';
import { isoDate } from '../dates.ts';
import type { MemoryReader, Reading } from '../memory-format.ts';
import { allowedText, CONTROL_WARNING } from '../xml/characters.ts';
import { filledColumns, findHeader, HEAD_ROWS, type Row } from './header.ts';
import type { NumberedRow } from './layout.ts';
import { tableWriters } from './rows.ts';
import { tableUnits } from './units.ts';

/** A workbook is read whole, so both its file and what that unpacks to are limited. */
const MAX_MEGABYTES = 300;

/** Every cell up to the last row and column with a value takes memory, though it be empty. */
const MAX_CELLS = 20_000_000;

/** Excel's own limits. */
const MAX_ROWS = 1_048_576;
export const MAX_CELL_LENGTH = 32_767;

function cellText(value: unknown): string {
  if (value instanceof Date) return isoDate(value.getTime())?.replace('T00:00:00Z', '') ?? '';
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '').replace(/\r\n?/g, '\n');
}

/** From 1 for A. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0);
}

function spannedCells(sheetXml: Buffer): number {
  let [rows, columns] = [0, 0];
  const xml = sheetXml.toString('latin1');
  for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

/** The workbook's XML, checked and packed anew, since the reader would wait for ever on some damaged zip files. */
function soundWorkbook(bytes: Buffer, name: string): Buffer {
  const entries = new AdmZip(bytes).getEntries().filter(({ entryName }) => /\.(xml|rels)$/i.test(entryName));
  if (
    entries.reduce((size, { header }) => size + Math.max(header.size, header.compressedSize), 0) >
    MAX_MEGABYTES * 1e6
  ) {
    throw new UserError('too-large', `${name} unpacks to more than ${MAX_MEGABYTES} MB. Save it as CSV.`, {
      file: name,
      megabytes: MAX_MEGABYTES,
    });
  }
  const parts = entries.map((entry) => [entry.entryName, entry.getData()] as const);
  const sheets = parts.filter(([path]) => path.includes('worksheets/'));
  if (sheets.reduce((cells, [, xml]) => cells + spannedCells(xml), 0) > MAX_CELLS) {
    const limit = MAX_CELLS.toLocaleString('en');
    throw new UserError(
      'too-large',
      `${name} spans over ${limit} cells. Delete stray cells far from the table, or save as CSV.`,
      { file: name, limit: MAX_CELLS },
    );
  }
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
}

async function readSheets(input: Input): Promise<{ name: string; rows: Row[] }[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const bytes = await readAllBytes(input, MAX_MEGABYTES);
  try {
    const sheets = await readWorkbook(soundWorkbook(bytes, input.name), { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    const remedy = 'Save it again as .xlsx, with no password.';
    throw new UserError('malformed', `${input.name} is not an Excel workbook, or is damaged. ${remedy}`, {
      file: input.name,
      cause,
    });
  }
}

interface Sheet {
  name: string;
  rows: NumberedRow[];
  /** True of the sheets that have a header or, if none has, of those that have two columns. */
  isTable: boolean;
  /** Those of a header that tells where both sides are. */
  headings?: string;
}

async function filledSheets(input: Input, reading: Reading): Promise<Sheet[]> {
  const sheets = (await readSheets(input))
    .map((sheet) => ({ ...sheet, head: sheet.rows.filter((row) => filledColumns(row).length > 0).slice(0, HEAD_ROWS) }))
    .filter(({ head }) => head.length > 0);
  const headers = sheets.map(({ head }) => findHeader(head, reading));
  const headed = sheets.filter((_, at) => headers[at]?.texts.length);
  const wide = sheets.filter(({ head }) => head.some((row) => filledColumns(row).length >= 2));
  const chosen = [headed, wide].find(({ length }) => length > 0) ?? sheets;
  return sheets.map((sheet, at) => ({
    headings: headers[at]?.texts.length ? headers[at].cells.join('\t') : undefined,
    name: sheet.name,
    rows: sheet.rows.map((cells, index) => ({ number: index + 1, cells })),
    isTable: chosen.includes(sheet),
  }));
}

export async function firstTable(input: Input, reading: Reading): Promise<Sheet | undefined> {
  return (await filledSheets(input, reading)).find(({ isTable }) => isTable);
}

export const xlsxReader: MemoryReader = {
  name: 'Excel',
  isTable: true,
  extensions: ['xlsx'],
  async *read(input, reading) {
    const sheets = await filledSheets(input, reading);
    const first = sheets.find(({ isTable }) => isTable);
    for (const { name, rows, isTable, headings } of sheets) {
      const place = `sheet "${name}"`;
      if (!isTable) {
        yield { place, variants: [], skip: 'the sheet has no header that names its languages' };
        continue;
      }
      // What the user says of the first sheet does not overrule another's own header.
      const own = { ...reading };
      if (headings && rows !== first?.rows) own.firstRow = undefined;
      if (headings !== first?.headings) [own.columns, own.fields] = [undefined, undefined];
      for await (const unit of tableUnits(rows, `${input.name}, ${place}`, own)) {
        yield { ...unit, place: `${place}, ${unit.place}` };
      }
    }
  },
};

/**
 * Every cell is text, and formatted as text, so that editing it does not make a formula of it either. `widths` are in
 * characters, and `heading` is the index of the row that names the columns.
 */
export async function workbookOf(
  rows: string[][],
  { widths, heading = 0 }: { widths: number[]; heading?: number },
): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const cells = rows.map((row, at) => {
    const style = { type: String, format: '@', ...(at === heading && { fontWeight: 'bold' as const }) };
    return row.map((cell) => (cell ? { value: allowedText(cell), ...style } : null));
  });
  const columns = widths.map((width) => ({ width }));
  return writeWorkbook(cells, { columns, stickyRowsCount: heading === 0 ? 1 : 0 }).toBuffer();
}

export const xlsxWriters = tableWriters(
  { name: 'Excel workbook', extension: 'xlsx' },
  async function* (rows, { warn }) {
    const cells: string[][] = [];
    for (const row of rows) {
      const place = `row ${cells.length + 1}`;
      if (cells.length === MAX_ROWS)
        throw new UserError('too-large', 'A sheet in Excel has too few rows for this. Export to CSV.');
      if (row.some((cell) => cell.length > MAX_CELL_LENGTH)) {
        throw new UserError('too-large', `The text of ${place} is too long for a cell in Excel. Export to CSV.`, {
          place,
        });
      }
      if (row.some((cell) => allowedText(cell) !== cell)) warn(CONTROL_WARNING, place);
      cells.push(row);
    }
    yield await workbookOf(cells, { widths: cells[0].map((_, column) => (column < 2 ? 60 : 20)) });
  },
);
