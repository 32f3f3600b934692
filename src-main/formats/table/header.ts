// Finds the header of a table. A pair says the same thing twice, while the headings of two columns differ: so
// "Source;Cible" is a header, and "Target;Cible" is a pair.
import { languageFit } from '../../../src-shared/language.ts';
import type { Reading } from '../memory-format.ts';
import { type Heading, Headings, type Side } from './headings.ts';

export type Row = string[];

/** How many rows with text are searched for a header, and are the sample by which columns are chosen. */
export const HEAD_ROWS = 50;

/** How many rows of a title, with two cells or more, may stand above headings that have unknown words. */
const MAX_TITLE_ROWS = 3;

/** A column of sources or translations. It has a language or a side, or both. */
export interface HeadedText extends Pick<Heading, 'language' | 'side'> {
  column: number;
}

export interface Header {
  /** Its index among the rows. */
  row: number;
  cells: Row;
  headings: (Heading | undefined)[];
  /** Empty unless the headings tell where both sides are. */
  texts: HeadedText[];
  /** The row may be a pair as well, as "Term;Terme" may. */
  isDoubtful?: boolean;
}

export function filledColumns(row: Row): number[] {
  return row.flatMap((cell, column) => (cell.trim() ? [column] : []));
}

export function filledCells(rows: Row[], column: number): string[] {
  return rows.flatMap((row) => row[column]?.trim() || []);
}

function expectedLanguages({ languages: { source, target } }: Reading): string[] {
  return [source, target].filter((code) => code !== undefined);
}

function meaningOf({ language, side, role }: Heading): string {
  return language ?? side ?? role ?? 'text';
}

/** The columns that hold the texts. Of "Source", "Source file" and "Source language", it is the first. */
function headedTexts(headings: Header['headings'], below: Row[], reader: Headings): HeadedText[] {
  const isLabel = (cell: string): boolean => !/\p{L}/u.test(cell) || reader.read(cell)?.isLoose === false;
  const candidates = headings.flatMap((heading, column) => (heading ? { ...heading, column } : []));
  type Candidate = (typeof candidates)[number];
  const holdsLabels = ({ column }: Candidate): boolean => filledCells(below, column).every(isLabel);
  const best = (rivals: Candidate[]): Candidate[] => {
    if (rivals.length < 2) return rivals;
    const ranks = rivals.map((rival) => 2 * Number(holdsLabels(rival)) + Number(rival.isLoose));
    return rivals.filter((_, at) => ranks[at] === Math.min(...ranks));
  };
  const textsAmong = (some: Candidate[]): HeadedText[] | undefined => {
    const codes = new Set(some.flatMap(({ language }) => language ?? []));
    const named = [...codes].flatMap((code) => best(some.filter(({ language }) => language === code)));
    if (codes.size >= 2) return named;
    const others = some.filter(({ language }) => !language);
    const [source, target] = ['source', 'target'].map((side) => best(others.filter((each) => each.side === side)));
    const [plain] = others.filter((each) => each.isText && !each.side && !each.isLoose && !holdsLabels(each));
    const as = (side: Side): HeadedText[] => (plain ? [{ column: plain.column, side }] : []);
    // In "Term;Translation;Source" the source is where the term was found.
    const isCitation = plain && target[0] && plain.column < target[0].column && target[0].column < source[0]?.column;
    if (isCitation && codes.size === 0) return [...as('source'), ...target];
    if (source[0] && target[0]) return [source[0], ...target];
    const [first] = [named, target, source].filter(({ length }) => length > 0);
    if (!first) return undefined;
    const opposite = first[0].side === 'target' ? 'source' : 'target';
    const sided = [target, source].find((each) => each !== first && each[0] && each[0].side !== first[0].side);
    const second = sided ?? as(opposite);
    return second.length > 0 ? [...first, ...second] : undefined;
  };
  // "English description;French description" holds the texts if no other columns do.
  const plainly = candidates.filter(
    ({ role, language, side }) => !role || (role === 'forbidden' && (language || side)),
  );
  const texts = textsAmong(plainly) ?? textsAmong(candidates.filter(({ language, side }) => language || side)) ?? [];
  return texts.map(({ column, language, side }) => ({ column, language, side })).sort((a, b) => a.column - b.column);
}

/** Whether the headings name the expected languages or both sides, which a pair hardly does. */
function isCertain({ texts }: Header, expected: string[]): boolean {
  const isFound = (code: string): boolean => texts.some(({ language }) => language && languageFit(code, language) > 0);
  const hasSides = ['source', 'target'].every((wanted) => texts.some(({ side }) => side === wanted));
  const isHalfNamed = texts.some(({ language }) => !language) && expected.some(isFound);
  return hasSides || isHalfNamed || (expected.length === 2 && expected.every(isFound));
}

/** The first row with two cells is a header on less evidence than any other. */
function openingHeader(header: Header, reading: Reading): Header | undefined {
  const { headings, texts, cells } = header;
  const strict = headings.flatMap((heading, column) => (heading?.isLoose === false ? { ...heading, column } : []));
  // The two cells of the pair "English (Cook Islands);Anglais (Île de Cook)" may seem to name two regions.
  const bases = new Set(texts.map(({ language }) => language?.split('-')[0]));
  const isNamed = bases.size >= 2 && !bases.has(undefined);
  if (isNamed || new Set(strict.map(meaningOf)).size >= 2) return header;
  const filled = filledColumns(cells);
  const pair = reading.columns ?? filled.slice(0, 2);
  if (reading.columns && strict.some(({ column, role }) => role && !pair.includes(column))) return header;
  const [first, second] = pair.map((column) => headings[column]);
  if (first && second) {
    const isPlain = [first, second].every((heading) => meaningOf(heading) === 'text' && !heading.isLoose);
    // "Column 1;Column 2" is no pair, whatever "Term;Terme" is.
    const numbers = pair.map((column) => /\d+/.exec(cells[column])?.[0]);
    if (isPlain) return { ...header, isDoubtful: numbers[0] === numbers[1] };
    if (![first, second].some((heading) => heading.isLoose && meaningOf(heading) === 'text')) return undefined;
  }
  // As in "English;Our wording".
  const { language, side, role, isLoose } = [first, second].find((heading) => heading?.isLoose === false) ?? {};
  const isName = pair.every((column) => cells[column]?.trim().length > 3);
  const isExpected = language && isName && expectedLanguages(reading).some((code) => languageFit(code, language) > 0);
  return (isExpected || side) && !role && !isLoose ? { ...header, isDoubtful: true } : undefined;
}

/** The header among the first rows. If one stands right under another, as "en;fr" under "Source;Target", the lower. */
export function findHeader(head: Row[], reading: Reading): Header | undefined {
  const expected = expectedLanguages(reading);
  const reader = Headings.for(expected);
  const rows = head.flatMap((cells, row): Header | [] => {
    if (filledColumns(cells).length < 2) return [];
    const headings = reader.readRow(cells);
    const texts = headedTexts(headings, head.slice(row + 1), reader);
    // In "en;fr;Open;Ouvrir" the codes label each row.
    const repeats = (other?: Row): boolean =>
      other !== undefined &&
      other.join() !== cells.join() &&
      texts.every(({ column }) => other[column] === cells[column]);
    const isLabelled = texts.length > 0 && (repeats(head[row + 1]) || repeats(head[row - 1]));
    return isLabelled ? { row, cells, headings: [], texts: [] } : { row, cells, headings, texts };
  });
  const isStrict = ({ texts, headings }: Header): boolean => texts.every(({ column }) => !headings[column]?.isLoose);
  const at = rows.findIndex((row, above) => isCertain(row, expected) && (above <= MAX_TITLE_ROWS || isStrict(row)));
  if (at < 0) return rows[0] && openingHeader(rows[0], reading);
  const [upper, lower] = [rows[at], rows[at + 1]];
  if (!lower || !isCertain(lower, expected) || !isStrict(lower)) return upper;
  const hasText = filledColumns(lower.cells).some((column) => !lower.headings[column] && upper.cells[column]?.trim());
  if (hasText) return upper;
  const above = (column: number): HeadedText | undefined => upper.texts.find((text) => text.column === column);
  const isAligned = lower.texts.every(({ column }) => above(column));
  if (!isAligned) return lower;
  const headings = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, column) => {
    return lower.headings[column] ?? upper.headings[column];
  });
  const texts = lower.texts.map((text) => ({ ...text, language: text.language ?? above(text.column)?.language }));
  return { ...lower, headings, texts };
}
