import { UserError } from '../../../src-shared/errors.ts';
import type { Input } from '../bytes.ts';
import type { MemoryReader, Reading } from '../memory-format.ts';
import { MAX_RECORD_LENGTH, readText } from '../text.ts';
import { findSeparator, isSpaced, type ParsedRows, parseCsv, withoutSpaces } from './csv.ts';
import { unguarded } from './formulas.ts';
import type { NumberedRow } from './layout.ts';
import { isOwnHeader } from './rows.ts';
import { parseTsv, tsvDialect } from './tsv.ts';
import { tableUnits } from './units.ts';

/** How much text is parsed at a time, and how much of the first shows the dialect, in characters. */
const BLOCK_LENGTH = 1_000_000;
const SAMPLE_LENGTH = 100_000;

/** Streams a file in large blocks with every kind of line end as LF. The last is marked, and may be empty. */
async function* blocks(input: Input): AsyncGenerator<{ block: string; last: boolean }> {
  let block = '';
  for await (const text of readText(input)) {
    block += text;
    if (block.length < BLOCK_LENGTH) continue;
    const held = block.endsWith('\r') ? '\r' : '';
    yield { block: block.slice(0, block.length - held.length).replace(/\r\n?/g, '\n'), last: false };
    block = held;
  }
  yield { block: block.replace(/\r\n?/g, '\n'), last: true };
}

function chooseParser(sample: string, file: string, reading: Reading): (text: string, last: boolean) => ParsedRows {
  const separator = findSeparator(sample, file, reading);
  if (separator === '\t') {
    const dialect = tsvDialect(sample);
    return (text, last) => parseTsv(text, last, dialect);
  }
  const spaced = isSpaced(sample, separator);
  return (text, last) => parseCsv(spaced ? withoutSpaces(text, separator) : text, last, separator);
}

export async function* delimitedRows(input: Input, reading: Reading): AsyncGenerator<NumberedRow> {
  let parse: ReturnType<typeof chooseParser> | undefined;
  let text = '';
  let number = 0;
  let guarded = false;
  for await (const { block, last } of blocks(input)) {
    text += block;
    parse ??= chooseParser(text.slice(0, SAMPLE_LENGTH), input.name, reading);
    const { rows, rest, broken } = parse(text, last);
    text = rest;
    if (broken !== undefined) {
      const remedy = 'Put such a cell in quotation marks, and double those inside it.';
      throw new UserError(
        'malformed',
        `${input.name}, row ${number + broken + 1}: a quotation mark has no partner. ${remedy}`,
        { file: input.name, row: number + broken + 1 },
      );
    }
    if (text.length > MAX_RECORD_LENGTH) {
      const limit = MAX_RECORD_LENGTH.toLocaleString('en');
      throw new UserError(
        'too-large',
        `${input.name}, row ${number + rows.length + 1} is over ${limit} characters. Split it up.`,
        { file: input.name, row: number + rows.length + 1, limit: MAX_RECORD_LENGTH },
      );
    }
    for (const cells of rows) {
      if (++number === 1 && /^sep=.?$/i.test(cells[0])) continue;
      // In a file from elsewhere, an apostrophe is text.
      guarded ||= isOwnHeader(cells);
      yield { number, cells: guarded ? cells.map((cell) => unguarded(cell)) : cells };
    }
  }
}

/** CSV and TSV. People save either under either name, so the content decides. */
export const delimitedReader: MemoryReader = {
  name: 'CSV, TSV',
  isTable: true,
  extensions: ['tsv', 'csv', 'tab', 'txt'],
  read: (input, reading) => tableUnits(delimitedRows(input, reading), input.name, reading),
};
