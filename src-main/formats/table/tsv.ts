import type { MemoryWriter } from '../memory-format.ts';
import type { ParsedRows } from './csv.ts';
import { guarded, isFormula, unguarded } from './formulas.ts';
import type { Row } from './header.ts';

/*
 * Programs write TSV with no quoting, so that a quotation mark is text, while spreadsheets quote as in CSV. Both are
 * read: a cell counts as quoted only if it is well formed and had to be quoted, or if the file quotes every cell.
 */

const QUOTED_CELL = /"([^"]*(?:""[^"]*)*)"(?=[\t\n]|$)/y;
const PLAIN_CELL = /[^\t\n]*/y;

/** How far past a row's start its end may lie, in characters. */
const LOOKAHEAD = 250_000;

export interface TsvDialect {
  /** The usual number of cells in a line. */
  width: number;
  quotesAll: boolean;
}

export function tsvDialect(sample: string): TsvDialect {
  const rows = sample.split('\n').flatMap((line) => (line.includes('\t') ? [line.split('\t')] : []));
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [width] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [2];
  const quoted = rows.filter((cells) => cells.every((cell) => !cell || cell.startsWith('"') || cell.endsWith('"')));
  return { width, quotesAll: rows.length > 1 && quoted.length > 0.9 * rows.length };
}

function quotedRow(text: string, start: number, quotesAll: boolean): { cells: Row; end: number } {
  const cells: Row = [];
  for (let at = start; ; at++) {
    QUOTED_CELL.lastIndex = PLAIN_CELL.lastIndex = at;
    const quoted = QUOTED_CELL.exec(text);
    const isQuoted = quoted && (quotesAll || /["\t\n]/.test(quoted[1]));
    const written = isQuoted ? quoted[0] : (PLAIN_CELL.exec(text)?.[0] ?? '');
    cells.push(isQuoted ? quoted[1].replaceAll('""', '"') : written);
    at += written.length;
    if (text[at] !== '\t') return { cells, end: at };
  }
}

function rowAt(text: string, start: number, { width, quotesAll }: TsvDialect): { cells: Row; end: number } {
  const lineEnd = text.indexOf('\n', start);
  const line = text.slice(start, lineEnd < 0 ? undefined : lineEnd);
  const plain = { cells: line.split('\t'), end: start + line.length };
  if (!line.includes('"')) return plain;
  const quoted = quotedRow(text, start, quotesAll);
  if (quotesAll || !quoted.cells.some((cell) => /[\t\n]/.test(cell))) return quoted;
  // A quotation that runs over two sentences looks like a quoted cell, but leaves every line with its cells.
  const lines = text.slice(start, quoted.end).split('\n');
  const isQuotation = lines.length > 1 && lines.every((each) => each.split('\t').length === width);
  return isQuotation || quoted.cells.length < 2 ? plain : quoted;
}

/** Parses the rows that are sure to be whole. */
export function parseTsv(text: string, last: boolean, dialect: TsvDialect): ParsedRows {
  const rows: Row[] = [];
  const limit = last ? text.length : Math.min(text.length - LOOKAHEAD, text.lastIndexOf('\n'));
  let length = 0;
  while (length < limit) {
    const { cells, end } = rowAt(text, length, dialect);
    rows.push(cells.map((cell) => unguarded(cell, isFormula)));
    length = end + 1;
  }
  return { rows, rest: text.slice(length) };
}

function tsvCell(text: string): string {
  const cell = guarded(text, isFormula);
  return /[\t\n\r]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

function tsvRow(source: string, target: string): string {
  const row = `${tsvCell(source)}\t${tsvCell(target)}`;
  const widths = row.split('\n').map((line) => line.split('\t').length);
  // An empty last cell keeps a row whose lines all look like whole rows from being read as several.
  return widths.length > 1 && new Set(widths).size === 1 ? `${row}\t\n` : `${row}\n`;
}

/** A source and its target on each line, with no header. */
export const tsvWriter: MemoryWriter = {
  name: 'Tab-separated text',
  extension: 'tsv',
  *write(examples) {
    for (const { source, target } of examples) yield tsvRow(source.text, target.text);
  },
};
