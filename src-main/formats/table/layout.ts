// Decides what each column of a table holds: by the user's word, else by its heading, and always with a look at its text.

import { UserError } from '../../../src-shared/errors.ts';
import { fold } from '../../../src-shared/fold.ts';
import { COLUMN_FIELDS, type ColumnField } from '../../../src-shared/import.ts';
import { languageFit, languageName } from '../../../src-shared/language.ts';
import type { Reading } from '../memory-format.ts';
import { answerOf, exactStatus, isPlainStatus } from '../term-status.ts';
import { assumedLanguages, checkLanguages, isMonolingual, otherLanguage, seemsPair } from '../unlabelled.ts';
import { filledCells, filledColumns, findHeader, type Header, type Row } from './header.ts';
import { collectionReader, DETAIL_COLUMN, isOwnHeader, NAME_COLUMN } from './rows.ts';

export interface NumberedRow {
  number: number;
  cells: Row;
}

export interface TextColumn {
  column: number;
  language: string;
  /** Its heading is one such as "French (do not use)". */
  isForbidden?: boolean;
}

export interface Layout {
  header?: Header;
  /** The index of the first row that holds a pair. */
  start: number;
  /** Empty if they cannot be told. */
  texts: TextColumn[];
  fields: [field: ColumnField, column: number][];
  /** The language of the column that is headed as the source. */
  original?: string;
  /** Text in this column or beyond shows that a separator has split a cell. */
  width: number;
  /** Why the user must say how to read the table, and what to give as the option that `code` names. */
  doubt?: { code: 'columns' | 'first-row'; cause: string; remedy: string; example: string };
}

/** A cell of more words than this is advice on usage, and not a status. */
const MAX_STATUS_WORDS = 3;

/** The headings of notes that say what a term means, folded. */
const DEFINITION = /defini|descri|beschreib|определ|定义|定義/;

/** How many sentences make a short first row stand out, and how many words it may have. */
const LEAST_SENTENCES = 3;
const MAX_HEADING_WORDS = 4;

/** The columns that more than half of the rows with a pair fill. */
function usedColumns(rows: Row[]): number[] {
  const filled = rows.map(filledColumns).filter((columns) => columns.length >= 2);
  const counts = new Map<number, number>();
  for (const column of filled.flat()) counts.set(column, (counts.get(column) ?? 0) + 1);
  const needed = (column: number): boolean => 2 * (counts.get(column) ?? 0) > filled.length;
  return [...counts.keys()].filter(needed).sort((a, b) => a - b);
}

/** Puts a language in place of "source" and "target". */
function headedTexts({ texts, headings }: Header, file: string, reading: Reading): TextColumn[] {
  const named = texts.find(({ language }) => language)?.language;
  return texts.map(({ column, language, side = 'target' }) => ({
    column,
    language: language ?? (named ? otherLanguage(named, file, reading) : assumedLanguages(file, reading)[side]),
    isForbidden: headings[column]?.role === 'forbidden',
  }));
}

/** What a column beside the texts holds. Statuses give themselves away, under any heading or none. */
function fieldOf(column: number, header: Header | undefined, body: Row[]): ColumnField | undefined {
  // An export's collection may be called "Obsolete".
  if (column === NAME_COLUMN && header && collectionReader(header.cells)) return undefined;
  const role = header?.headings[column]?.role;
  const cells = filledCells(body, column);
  const isFlag = role === 'forbidden' && cells.some((cell) => answerOf(cell) !== undefined);
  if (role === 'approval' || isFlag) return 'status';
  const field = COLUMN_FIELDS.find((each) => each === role);
  if (field || role === 'other') return field;
  const statuses = cells.filter(isPlainStatus);
  const isProse = 2 * cells.filter((cell) => cell.split(/\s+/).length > MAX_STATUS_WORDS).length > cells.length;
  if (role === 'usage') {
    const hasStatus = header?.headings.some((heading) => heading?.role === 'status');
    return statuses.length === 0 && (isProse || hasStatus) ? 'notes' : 'status';
  }
  // A column that approves some terms in so many words does not approve the others.
  const approves = header && !isProse && statuses.some((cell) => exactStatus(cell) === 'approved');
  return approves || (statuses.length > 0 && 2 * statuses.length >= cells.length) ? 'status' : undefined;
}

function foundFields({ header, texts }: Layout, body: Row[]): Layout['fields'] {
  const width = Math.max(header?.cells.length ?? 0, ...body.map(({ length }) => length));
  const others = [...Array(width).keys()].filter((column) => !texts.some((text) => text.column === column));
  return others.flatMap((column): Layout['fields'] => {
    const field = fieldOf(column, header, body);
    return field ? [[field, column]] : [];
  });
}

/** The header and the first pair. With `firstRow`, the user has said where the pairs start. */
async function findStart(head: NumberedRow[], reading: Reading): Promise<Pick<Layout, 'header' | 'start'>> {
  const { firstRow, columns } = reading;
  const rows = head.map(({ cells }) => cells);
  const found = findHeader(rows, reading) ?? (columns || firstRow ? undefined : await strangeHeader(rows, reading));
  if (firstRow === undefined) return { header: found, start: found ? found.row + 1 : 0 };
  const start = head.filter(({ number }) => number < firstRow).length;
  if (found && found.row < start) return { header: { ...found, isDoubtful: false }, start };
  return found?.texts.length && !columns ? { header: found, start: found.row + 1 } : { start };
}

/** Headings in words that are not known, such as "Before;After" or "A;B", stand out above sentences, or above terms in lower case. */
async function strangeHeader(rows: Row[], reading: Reading): Promise<Header | undefined> {
  const { source, target } = reading.languages;
  const columns = usedColumns(rows);
  const row = rows.findIndex((cells) => filledColumns(cells).length >= 2);
  if (!source || !target || columns.length !== 2 || rows.length - row <= LEAST_SENTENCES) return undefined;
  const isSentence = (cell = ''): boolean => /[.!?。]\s*$/.test(cell) || cell.split(' ').length > MAX_HEADING_WORDS;
  const below = rows.slice(row + 1);
  const [first = '', second = ''] = columns.map((column) => rows[row][column]);
  const sentences = below.filter((cells) => isSentence(cells[columns[0]])).length;
  if (first === second || isSentence(first) || isSentence(second)) return undefined;
  const areLabels = [first, second].every((cell) => /^[A-Z][A-Z\d]?$/.test(cell));
  const standsOut = (column: number): boolean =>
    /^\p{Lu}/u.test(rows[row][column] ?? '') && filledCells(below, column).every((cell) => /^\p{Ll}/u.test(cell));
  const isStrange =
    sentences >= 0.8 * below.length
      ? areLabels || (await isMonolingual([first, second], [source, target]))
      : columns.every(standsOut) && (areLabels || !(await seemsPair([first, second], [source, target])));
  return isStrange ? { row, cells: rows[row], headings: [], texts: [], isDoubtful: true } : undefined;
}

/** The texts of a table whose header does not tell them. */
function placeByPosition(layout: Layout, body: Row[], file: string, reading: Reading): void {
  const { header } = layout;
  const labelled = foundFields(layout, body).map(([, column]) => column);
  const isFree = (column: number): boolean => !labelled.includes(column) && !header?.headings[column]?.role;
  const all = usedColumns(body);
  const used = all.length > 2 || (header && !header.isDoubtful) ? all.filter(isFree) : all;
  // A glossary as OmegaT keeps it has a comment in its third column.
  if (used.length === 2 || (reading.terms && !header && used.length === 3)) {
    const codes = assumedLanguages(file, reading);
    layout.texts = [codes.source, codes.target].map((language, at) => ({ column: used[at], language }));
    layout.fields = foundFields(layout, body);
    const last = Math.max(...all, ...filledColumns(header?.cells ?? []));
    const hasStatus = layout.fields.length > 0;
    layout.width = (reading.terms ? Math.max(last, used[1] + (hasStatus ? 2 : 1)) : last) + 1;
    if (!reading.terms || header) return;
    for (let column = used[1] + 1; column < layout.width; column++) {
      if (!labelled.includes(column)) layout.fields.push(['notes', column]);
    }
  } else if (used.length < 2) {
    const remedy = 'Put a source and its target side by side, or choose two columns';
    layout.doubt = { code: 'columns', cause: 'does not have two columns of text', remedy, example: '1,2' };
  } else {
    const remedy = 'Head them with language codes, or choose two';
    layout.doubt = {
      code: 'columns',
      cause: `has ${used.length} columns and no header that names their languages`,
      remedy,
      example: '1,2',
    };
  }
}

/** A glossary's other headed columns are details of its terms. So are definitions and dates, which keep their headings so. */
function addDetails(layout: Layout): void {
  const { header, texts } = layout;
  if (!header || texts.length === 0 || collectionReader(header.cells)) return;
  const isOwn = isOwnHeader(header.cells);
  const isDetail = (heading: string, column: number): boolean => {
    if (!heading.trim() || texts.some((text) => text.column === column)) return false;
    if (isOwn) return column >= DETAIL_COLUMN;
    const [field] = layout.fields.find(([, at]) => at === column) ?? [];
    // A column that is headed by a language alone holds the term in a third language.
    if (!field) return !header.texts.some((text) => text.column === column);
    return field === 'notes' ? DEFINITION.test(fold(heading)) : field !== 'status' && field !== 'forbidden';
  };
  const details = header.cells.flatMap((heading, column) => (isDetail(heading, column) ? column : []));
  const others = layout.fields.filter(([, column]) => !details.includes(column));
  layout.fields = [...others, ...details.map((column): [ColumnField, number] => ['detail', column])];
}

/** Holds the texts against their languages. Columns that nobody has named change places if their text is plain. */
async function checkContent(layout: Layout, body: Row[], reading: Reading): Promise<void> {
  const { texts, header } = layout;
  const fitting = Object.values(reading.languages).flatMap((code) => {
    return texts.find(({ language }) => code && languageFit(code, language) > 0) ?? [];
  });
  const [first, second] = texts.length === 2 ? texts : fitting;
  if (!second || first === second) return;
  const pairs = body.map((row): [string, string] => [row[first.column] ?? '', row[second.column] ?? '']);
  const { order, foreign } = await checkLanguages(pairs, [first.language, second.language]);
  const isNamed = header?.texts.some(({ language }) => language);
  const isIn = ({ column }: TextColumn, code: string): string =>
    `column ${column + 1} seems to be in ${languageName(code)}`;
  const isSwapped = order === 'reversed' || (order === 'doubtful' && !isNamed);
  const finding = foreign ? isIn([first, second][foreign.side], foreign.language) : isIn(first, second.language);
  if (!foreign && !isSwapped) return;
  if (reading.columns) return reading.warn(`${finding}, but was taken as you chose`);
  const [source, target] = fitting.length === 2 ? fitting : [first, second];
  const [asPlaced, turned] = [`${source.column + 1},${target.column + 1}`, `${target.column + 1},${source.column + 1}`];
  if (foreign) {
    const remedy = 'Import it into a memory for its languages, or insist';
    layout.doubt = {
      code: 'columns',
      cause: `is not in the languages asked for: ${finding}`,
      remedy,
      example: asPlaced,
    };
  } else if (order === 'reversed' && !isNamed) {
    [first.language, second.language] = [second.language, first.language];
    reading.warn(`${finding}, so the two columns were taken the other way round`);
  } else {
    const remedy = 'Give the columns of the source and the target';
    layout.doubt = {
      code: 'columns',
      cause: `may have its columns the other way round: ${finding}`,
      remedy,
      example: `${turned} or else ${asPlaced}`,
    };
  }
}

export async function findLayout(head: NumberedRow[], file: string, reading: Reading): Promise<Layout> {
  const layout: Layout = { ...(await findStart(head, reading)), texts: [], fields: [], width: Infinity };
  const { header } = layout;
  const body = head.slice(layout.start).map(({ cells }) => cells);
  const given = reading.fields ?? [];
  if (reading.columns) {
    const codes = assumedLanguages(file, reading);
    const [source, target] = reading.columns;
    layout.texts = [['source', source] as const, ['target', target] as const, ...given].flatMap(([use, column]) =>
      use === 'source' || use === 'target' ? { column, language: codes[use] } : [],
    );
    layout.fields = foundFields(layout, body);
  } else if (header?.texts.length) {
    layout.texts = headedTexts(header, file, reading);
    layout.fields = foundFields(layout, body);
    layout.width =
      Math.max(...filledColumns(header.cells), ...usedColumns(body), ...layout.fields.map(([, at]) => at)) + 1;
  } else {
    const named = header?.headings.find((heading) => heading?.language && !heading.isLoose)?.language;
    placeByPosition(layout, body, file, reading);
    if (named && !header?.isDoubtful && layout.texts.length === 0 && usedColumns(body).length <= 2) {
      throw new UserError(
        'languages',
        `${file} has no pair: it holds ${named}. Put a source and its target side by side.`,
        { file },
      );
    }
  }
  if (reading.terms) addDetails(layout);
  if (reading.fields) {
    layout.fields = given.flatMap(([use, column]): Layout['fields'] =>
      use === 'source' || use === 'target' ? [] : [[use, column]],
    );
    layout.width = Math.max(layout.width, ...given.map(([, column]) => column + 1));
  }
  if (!layout.doubt) await checkContent(layout, body, reading);
  if (header?.isDoubtful && layout.texts.length > 0) {
    const { number } = head[header.row];
    const remedy = 'Give the first row that holds a pair';
    layout.doubt = {
      code: 'first-row',
      cause: `may have headings or a pair in row ${number}`,
      remedy,
      example: `${number + 1} or else ${number}`,
    };
  }
  const headedSource = header?.texts.find(({ side }) => side === 'source');
  const headedTarget = header?.texts.length === 2 ? header.texts.find(({ side }) => side === 'target') : undefined;
  layout.original = layout.texts.find(({ column }) =>
    headedSource ? column === headedSource.column : headedTarget && column !== headedTarget.column,
  )?.language;
  return layout;
}
