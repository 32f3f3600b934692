import type { ColumnUse, TablePreview } from '../../../src-shared/import.ts';
import { languageFit } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { readDate } from '../dates.ts';
import type { Reading } from '../memory-format.ts';
import { filledCells, filledColumns } from './header.ts';
import { findLayout, type Layout, type NumberedRow } from './layout.ts';
import { headOf } from './units.ts';

/** The rows shown from the header on, and how much of each. */
const SHOWN_ROWS = 6;
const SHOWN_COLUMNS = 100;
const SHOWN_CHARACTERS = 200;

function usesOf({ texts, fields }: Layout, wanted: LanguagePair): TablePreview['uses'] {
  const uses: TablePreview['uses'] = [...fields];
  for (const [side, other] of [['source', 'target'] as const, ['target', 'source'] as const]) {
    const fits = texts.map(({ language }) => {
      const fit = languageFit(wanted[side], language);
      return fit > languageFit(wanted[other], language) ? fit : 0;
    });
    texts.forEach(({ column, isForbidden }, at) => {
      const use: ColumnUse = isForbidden && side === 'target' ? 'forbidden' : side;
      if (fits[at] > 0 && fits[at] === Math.max(...fits)) uses.push([use, column]);
    });
  }
  return uses;
}

function hasAmbiguousDates({ fields, start }: Layout, head: NumberedRow[]): boolean {
  const body = head.slice(start).map(({ cells }) => cells);
  const dates = fields.flatMap(([field, column]) => (field.endsWith('At') ? filledCells(body, column) : []));
  const differing = dates.map((date) => Object.values(readDate(date))).filter(([one, other]) => one !== other);
  return differing.length > 0 && !differing.flat().some((time) => time === undefined);
}

/** The head of a table, and what an import would take its columns for. */
export async function previewTable(
  rows: AsyncIterable<NumberedRow> | Iterable<NumberedRow>,
  file: string,
  reading: Reading & { languages: LanguagePair },
): Promise<TablePreview> {
  const { head, rest } = await headOf(rows, file, reading);
  await rest.return(undefined);
  const layout = await findLayout(head, file, reading);
  const { header, doubt } = layout;
  const firstPair = head.findIndex(({ cells }) => filledColumns(cells).length >= 2);
  const start = header?.row ?? Math.max(0, firstPair);
  const shown = head.slice(start, start + SHOWN_ROWS).map(({ number, cells }) => ({
    number,
    cells: cells.slice(0, SHOWN_COLUMNS).map((cell) => cell.slice(0, SHOWN_CHARACTERS)),
  }));
  return {
    rows: shown,
    hasHeader: header !== undefined,
    uses: usesOf(layout, reading.languages),
    doubt: doubt && `The table ${doubt.cause}.`,
    hasAmbiguousDates: hasAmbiguousDates(layout, head),
  };
}
