import { UserError } from '../../../src-shared/errors.ts';
import { COLUMN_FIELDS } from '../../../src-shared/import.ts';
import { languageFit } from '../../../src-shared/language.ts';
import type { Reading } from '../memory-format.ts';
import { assumedLanguages, otherLanguage } from '../unlabelled.ts';
import { LanguageHeadings, type Role, roleOf } from './headings.ts';

export type Row = string[];

/** How many rows with text are searched for a header, and are the sample by which columns are chosen. */
export const HEAD_ROWS = 50;

export interface Header {
  /** Its index among the rows. */
  row: number;
  headings: Row;
  /** By column. A column headed "source" or "target" has that word in place of a code. */
  languages: Map<number, string>;
}

export interface Layout {
  header?: Header;
  /** The code of each column that holds a language. */
  languages: Map<number, string>;
  roles: Partial<Record<Role, number>>;
  /** Text in this column or beyond shows that a separator has split a cell. */
  width: number;
}

export function filledColumns(row: Row): number[] {
  return row.flatMap((cell, column) => (cell.trim() ? [column] : []));
}

const SIDES = ['source', 'target'] as const;

function isSide(code: string): code is (typeof SIDES)[number] {
  return code === 'source' || code === 'target';
}

const knownHeadings = new Map<string, LanguageHeadings>();

function languageColumns(row: Row, expected: string[]): Map<number, string> {
  const headings = knownHeadings.get(expected.join()) ?? new LanguageHeadings(expected);
  knownHeadings.set(expected.join(), headings);
  const columns = new Map<number, string>();
  for (const column of filledColumns(row)) {
    // "ID" heads a column of numbers far more often than one of Indonesian.
    if (/^(id|no|nr)\.?$/i.test(row[column].trim()) && !expected.includes(row[column].trim().toLowerCase())) continue;
    const language = headings.languageOf(row[column]);
    if (language) columns.set(column, language);
  }
  if (new Set(columns.values()).size >= 2) return columns;
  const roles = row.map(roleOf);
  const sides = SIDES.filter((side) => roles.includes(side)).map((side): [number, string] => [
    roles.indexOf(side),
    side,
  ]);
  if (sides.length === 2) return new Map(sides);
  return columns.size === 1 && roles.some(Boolean) ? new Map([...columns, ...sides]) : new Map();
}

/**
 * The row that names the expected languages, or a source and a target. Short words can look like codes, so any other
 * row of headings is a header only if no pair stands above it.
 */
export function findHeader(head: Row[], { languages: { source, target } }: Reading): Header | undefined {
  const expected = [source, target].filter((code) => code !== undefined);
  const headers = head.map((headings, row) => ({ row, headings, languages: languageColumns(headings, expected) }));
  const isCertain = ({ languages }: Header): boolean => {
    const found = [...languages.values()];
    const isFound = (code: string): boolean => found.some((other) => !isSide(other) && languageFit(code, other) > 0);
    return SIDES.every((side) => found.includes(side)) || (expected.length === 2 && expected.every(isFound));
  };
  const first = headers.find(({ headings }) => filledColumns(headings).length >= 2);
  return headers.find(isCertain) ?? (first?.languages.size ? first : undefined);
}

/** Puts a language in place of "source" and "target". */
function headedLanguages({ languages }: Header, file: string, reading: Reading): Map<number, string> {
  const named = [...languages.values()].find((code) => !isSide(code));
  const resolved = (code: string): string => {
    if (!isSide(code)) return code;
    return named ? otherLanguage(named, file, reading) : assumedLanguages(file, reading)[code];
  };
  return new Map([...languages].map(([column, code]) => [column, resolved(code)]));
}

/** The columns of a table with no header that at least half of the rows with a pair fill. */
function usedColumns(head: Row[]): number[] {
  const rows = head.map(filledColumns).filter((columns) => columns.length >= 2);
  const counts = new Map<number, number>();
  for (const column of rows.flat()) counts.set(column, (counts.get(column) ?? 0) + 1);
  const needed = (column: number): boolean => 2 * (counts.get(column) ?? 0) > rows.length;
  return [...counts.keys()].filter(needed).sort((a, b) => a - b);
}

export function findLayout(head: Row[], file: string, reading: Reading): Layout {
  const header = findHeader(head, reading);
  const roles: Layout['roles'] = {};
  header?.headings.forEach((heading, column) => {
    const role = roleOf(heading);
    if (role && !(reading.fields && COLUMN_FIELDS.some((field) => field === role))) roles[role] ??= column;
  });
  Object.assign(roles, reading.fields);
  const byPosition = ([source, target]: number[], width: number): Layout => {
    const codes = assumedLanguages(file, reading);
    return { header, roles, width, languages: new Map().set(source, codes.source).set(target, codes.target) };
  };
  if (reading.columns) return byPosition(reading.columns, Infinity);
  if (header) {
    const width = Math.max(...filledColumns(header.headings), ...usedColumns(head.slice(header.row))) + 1;
    return { header, roles, width, languages: headedLanguages(header, file, reading) };
  }
  const used = usedColumns(head);
  // A glossary as OmegaT keeps it has a comment in its third column.
  if (reading.terms && (used.length === 2 || used.length === 3)) {
    roles.notes = used[2] ?? used[1] + 1;
    return byPosition(used, roles.notes + 1);
  }
  if (used.length === 2) return byPosition(used, used[1] + 1);
  if (used.length < 2) {
    throw new UserError(`${file} does not have two columns of text. Put a source and its target side by side.`);
  }
  const remedy = 'Head them with language codes, or choose two, as in --columns 1,2.';
  throw new UserError(`${file} has ${used.length} columns and no header that names their languages. ${remedy}`);
}
