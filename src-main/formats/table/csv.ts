import Papa from 'papaparse';
import { UserError } from '../../../src-shared/errors.ts';
import type { Reading } from '../memory-format.ts';
import { guarded, mayBeFormula } from './formulas.ts';
import { filledColumns, findHeader, HEAD_ROWS, type Row } from './header.ts';
import { tableWriters } from './rows.ts';

const SEPARATORS = ['\t', ';', ',', '|'];

export interface ParsedRows {
  rows: Row[];
  /** The text that follows them. */
  rest: string;
  /** The index of the first row whose quotation marks do not pair up. */
  broken?: number;
}

/** Parses the rows that are sure to be whole. */
export function parseCsv(text: string, last: boolean, delimiter: string): ParsedRows {
  const { data, errors, meta }: Papa.ParseResult<Row> = new Papa.Parser({ delimiter, newline: '\n' }).parse(
    text,
    0,
    !last,
  );
  return { rows: data, rest: text.slice(meta.cursor), broken: errors.find(({ row = 0 }) => row < data.length)?.row };
}

/** How well a separator accounts for the head of a file: a header beats tabs, which beat rows that split alike. */
function separatorScore(sample: string, separator: string, reading: Reading): number {
  // Quotation marks in TSV may be text.
  const rows =
    separator === '\t' ? sample.split('\n').map((line) => line.split('\t')) : parseCsv(sample, true, separator).rows;
  const head = rows.filter((row) => filledColumns(row).length > 0).slice(0, HEAD_ROWS);
  if (findHeader(head, reading)?.texts.length) return HEAD_ROWS + 2;
  const widths = head.map(({ length }) => length).filter((width) => width >= 2);
  if (separator === '\t') return 2 * widths.length >= head.length ? HEAD_ROWS + 1 : widths.length / HEAD_ROWS;
  const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  // Plain sentences hold commas too.
  if (2 * alike > head.length) return alike;
  // A list that was typed by hand gives a status or a note in some rows only. Prose has a space after its signs.
  const isRagged = head.length > 0 && head.every((row) => row.length >= 2 && !row[1].startsWith(' '));
  return isRagged ? 0.5 : 0;
}

/** The separator that Excel's `sep=` line names, or else the likeliest. */
export function findSeparator(sample: string, file: string, reading: Reading): string {
  const declared = /^"?sep=(.)"?\n/i.exec(sample);
  if (declared) return declared[1];
  const [best, next] = SEPARATORS.map((separator) => ({
    separator,
    score: separatorScore(sample, separator, reading),
  })).sort((a, b) => b.score - a.score);
  if (best.separator === '\t') return '\t';
  if (best.score === next.score) {
    const remedy = `Add a first row such as en${best.separator}fr.`;
    throw new UserError(
      'columns',
      `${file} could be split at "${best.separator}" or at "${next.separator}". ${remedy}`,
      { file },
    );
  }
  return best.separator;
}

/** Whether the file is typed as prose is, with a space after most separators. */
export function isSpaced(sample: string, separator: string): boolean {
  const seconds = parseCsv(sample, true, separator).rows.flatMap(([, second]) => second || []);
  return 2 * seconds.filter((cell) => cell.startsWith(' ')).length > seconds.length;
}

/** Removes the spaces after each separator that is not in a quoted cell. */
export function withoutSpaces(text: string, separator: string): string {
  const quoted = '"[^"]*(?:""[^"]*)*"?';
  const mark = separator.replace(/\W/, '\\$&');
  return text.replace(new RegExp(`^(${quoted})|(${mark}) *(${quoted})?`, 'gm'), '$1$2$3');
}

/** A row for a spreadsheet, with no line end. Text that might be taken for a formula is guarded. */
export function delimitedLine(row: readonly (string | number | undefined)[], delimiter: string = ','): string {
  const cells = row.map((cell) => (typeof cell === 'string' ? guarded(cell) : cell));
  return Papa.unparse([cells], {
    delimiter,
    quotes: (cell: unknown) => typeof cell === 'string' && mayBeFormula(cell),
  });
}

/** Excel takes the file for UTF-8 only if it opens with a byte-order mark. */
export function* csvText(rows: Iterable<(string | number | undefined)[]>, delimiter?: string): Generator<string> {
  yield '\uFEFF';
  for (const row of rows) yield `${delimitedLine(row, delimiter)}\r\n`;
}

export const csvWriters = tableWriters({ name: 'Comma-separated text', extension: 'csv' }, (rows) => csvText(rows));
