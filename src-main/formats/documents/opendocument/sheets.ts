import { localName, textOf, type XmlElement } from '../../xml/element.ts';
import { startTag } from '../../xml/write.ts';
import { childElements } from '../office/elements.ts';
import { criteriaOf, criterionOf } from '../office/formula-texts.ts';
import type { Part } from '../office/package.ts';
import { columnsOf, contentFollower, type SheetFormulas, type Use } from '../office/sheet-formulas.ts';
import { columnLetters } from '../office/sheet-tables.ts';
import { attribute, attributeName } from './attributes.ts';

/** For each element that may compare a cell with a text, the attribute that holds its formula. */
export const FORMULAS = new Map([
  ['table-cell', 'formula'],
  ['covered-table-cell', 'formula'],
  ['named-expression', 'expression'],
  ['content-validation', 'condition'],
  ['map', 'condition'],
  ['condition', 'value'],
]);

/** What a filter looks for. */
export const FILTERS = ['filter-condition', 'filter-set-item'];

const PARTIAL = /contains|begins|ends/;

export interface Cell {
  element: XmlElement;
  /** As in `Prices!B2`. */
  place: string;
  /** Those that it is repeated in, from 1. */
  columns: number[];
}

/** The most columns of a sheet in LibreOffice. */
const MAX_COLUMNS = 16_384;

const repeats = (element: XmlElement, what: string): number =>
  Math.max(1, Number(attribute(element, `number-${what}-repeated`)) || 1);

/** Gives cells their addresses. A row or a cell that is repeated stands in the file once. */
export class Grid {
  private readonly rows = new Map<XmlElement, number>();

  /** The cells of the next row of `table` that hold anything. */
  *cellsOf(table: XmlElement, row: XmlElement): Generator<Cell> {
    const number = this.rows.get(table) ?? 1;
    this.rows.set(table, number + repeats(row, 'rows'));
    let column = 1;
    for (const element of childElements(row)) {
      const [first, count] = [column, Math.min(repeats(element, 'columns'), MAX_COLUMNS)];
      column += count;
      if (element.children.length === 0 && !attribute(element, 'string-value') && !attribute(element, 'formula'))
        continue;
      const place = `${attribute(table, 'name') ?? ''}!${columnLetters(first)}${number}`;
      yield { element, place, columns: Array.from({ length: count }, (_, i) => first + i) };
    }
  }
}

/** OpenFormula parts arguments with semicolons. Offsets stay true. */
const withCommas = (formula: string): string => formula.replace(/"[^"]*"|;/g, (found) => (found === ';' ? ',' : found));

/** `[$Prices.A1:.B2]` as Excel spells it, without the sheet. */
const withPlainReferences = (formula: string): string =>
  formula.replace(/"[^"]*"|\[[^[\]]*\]/g, (found) =>
    found.startsWith('"')
      ? found
      : Array.from(found.matchAll(/\.(\$?[A-Z]*\$?\d*)[:\]]/g), ([, cell]) => cell).join(':'),
  );

/** Has the texts in an element's formula, and in its last result, follow the cells that they name. */
export function addFormula(formulas: SheetFormulas, part: Part, element: XmlElement): void {
  const name = localName(element);
  const add = (local: string, use: Omit<Use, 'follow'>): void =>
    formulas.addUse({ ...use, follow: attributeFollower(part, element, attributeName(element, local) ?? '') });
  const whole = (text: string, kind: Use['kind']): Omit<Use, 'follow'> => ({
    text,
    kind,
    columns: [],
    criteria: [criterionOf(text, 0, false)],
  });

  const wanted = FILTERS.includes(name) ? attribute(element, 'value') : undefined;
  if (wanted) {
    const use = whole(wanted, 'rule');
    if (PARTIAL.test(attribute(element, 'operator') ?? '')) use.criteria[0].reach = 'anywhere';
    add('value', use);
  }
  const local = FORMULAS.get(name) ?? '';
  const text = attribute(element, local);
  if (!text) return;
  if (formulas.hasTexts(text)) {
    const criteria = criteriaOf(withCommas(text));
    if (name === 'condition' && PARTIAL.test(text.split('(')[0]))
      for (const criterion of criteria) criterion.reach = 'anywhere';
    const columns = local === 'formula' ? columnsOf(withPlainReferences(withCommas(text))) : [];
    add(local, { text, kind: 'formula', columns, criteria });
  }
  if (attribute(element, 'value-type') !== 'string') return;
  const result = attribute(element, 'string-value');
  if (result) add('string-value', whole(result, 'result'));
  for (const line of childElements(element).filter((child) => localName(child) === 'p'))
    formulas.addUse({ ...whole(textOf(line), 'result'), follow: contentFollower(part, part.source.content(line)) });
}

/** Rewrites the one attribute, since another of the same element may follow other cells. */
function attributeFollower(part: Part, element: XmlElement, name: string): Use['follow'] {
  const offset = part.source.start(element);
  const found = [
    ...part.source.text.slice(offset, element.opened).matchAll(/\s([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g),
  ].find((match) => match[1] === name);
  const start = offset + (found?.index ?? 0);
  const end = start + (found?.[0].length ?? 0);
  return (document, units, now) =>
    document.addSpot(part, { start, end, units, render: () => startTag('', { [name]: now() }).slice(1, -1) });
}
