import Papa from 'papaparse';
import { UserError } from '../../../src-shared/errors.ts';
import type { MemoryWriter, Reading } from '../memory-format.ts';
import { METADATA_HEADINGS } from './headings.ts';
import { filledColumns, findHeader, HEAD_ROWS, type Row } from './layout.ts';
import { exampleRow, headerRow } from './units.ts';

const SEPARATORS = ['\t', ';', ',', '|'];

/** What a spreadsheet would run, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r\n]/;

export interface ParsedRows {
  rows: Row[];
  /** How much of the text they take. */
  length: number;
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
  return { rows: data, length: meta.cursor, broken: errors.find(({ row = 0 }) => row < data.length)?.row };
}

/** The separator that Excel's `sep=` line names, or that gives a header, or that splits the most rows alike. */
export function findSeparator(sample: string, file: string, reading: Reading): string {
  const declared = /^"?sep=(.)"?\n/i.exec(sample);
  if (declared) return declared[1];
  const trials = SEPARATORS.map((separator) => {
    // Quotation marks in TSV may be text.
    const { rows, broken } =
      separator === '\t'
        ? { rows: sample.split('\n').map((line) => line.split('\t')) }
        : parseCsv(sample, true, separator);
    const head = rows.filter((row) => filledColumns(row).length > 0).slice(0, HEAD_ROWS);
    const widths = head.slice(0, broken).map((row) => filledColumns(row).length);
    const alike = Math.max(0, ...widths.map((width) => (width < 2 ? 0 : widths.filter((w) => w === width).length)));
    const sure = separator === '\t' && 2 * widths.filter((width) => width >= 2).length >= head.length;
    return { separator, score: findHeader(head, reading) ? 2 * HEAD_ROWS : sure ? HEAD_ROWS + 1 : alike };
  });
  const [best, next] = trials.sort((a, b) => b.score - a.score);
  if (best.score === next.score && best.score > 0 && best.score <= HEAD_ROWS && best.separator !== '\t') {
    const remedy = `Add a first row such as en${best.separator}fr.`;
    throw new UserError(`${file} could be split at "${best.separator}" or at "${next.separator}". ${remedy}`);
  }
  return best.separator;
}

/** Whether this is the header of an export, whose cells `unguarded` restores. Elsewhere an apostrophe is text. */
export function isOwnHeader(row: Row): boolean {
  return METADATA_HEADINGS.every((heading, column) => row[column + 2] === heading);
}

export function unguarded(cell: string): string {
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Excel takes the file for UTF-8 only if it opens with a byte-order mark. */
export const csvWriter: MemoryWriter = {
  extension: 'csv',
  *write(examples, writing) {
    const line = (row: Row): string => `${Papa.unparse([row], { escapeFormulae: FORMULA })}\r\n`;
    yield `\uFEFF${line(headerRow(writing.languages))}`;
    for (const example of examples) yield line(exampleRow(example, writing));
  },
};
