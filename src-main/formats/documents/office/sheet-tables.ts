import { UserError } from '../../../../src-shared/errors.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { columnNumber } from '../../table/xlsx.ts';
import { textOf, type XmlElement } from '../../xml/element.ts';
import { fromExcel, toExcel } from './cell-text.ts';
import { childElements } from './elements.ts';
import type { OfficeDocument } from './office-document.ts';
import type { Part } from './package.ts';

interface Column {
  element: XmlElement;
  name: string;
  /** Its heading's unit. */
  unit?: number;
}

/** The columns of a workbook's tables. Excel takes a file for damaged if one's name is not the text of its heading. */
export class SheetTables {
  private readonly tables: { part: Part; columns: Column[] }[] = [];
  /** In lower case. */
  private readonly namedInFormulas = new Set<string>();
  /** By the string that heads them. */
  private readonly headed = new Map<XmlElement, Column[]>();

  /** Gives the table's columns by the addresses of their headings. */
  addTable(part: Part): [string, Column][] {
    const columns = [...part.records('tableColumn')].map((element): Column => {
      for (const child of childElements(element)) this.addFormula(textOf(child));
      return { element, name: fromExcel(element.attributes.name ?? '') };
    });
    this.tables.push({ part, columns });
    const { ref = '', headerRowCount } = columns[0]?.element.parent?.parent?.attributes ?? {};
    const [, letters, row] = /^([A-Z]{1,3})(\d+)/.exec(ref) ?? [];
    if (!row || headerRowCount === '0') return [];
    return columns.map((column, i) => [columnLetters(columnNumber(letters) + i) + row, column]);
  }

  addHeading(string: XmlElement, column: Column): void {
    if (!this.headed.get(string)?.push(column)) this.headed.set(string, [column]);
  }

  addFormula(formula: string): void {
    for (const [, name] of formula.matchAll(/\[@?((?:'.|[^[\]'])+)\]/g))
      this.namedInFormulas.add(name.replace(/'(.)/g, '$1').toLowerCase());
  }

  /** Whether translating a string would break a formula such as `SUM(Sales[Price])`. */
  isFixed(string: XmlElement): boolean {
    return this.headed.get(string)?.some(({ name }) => this.namedInFormulas.has(name.toLowerCase())) ?? false;
  }

  /** Notes the unit of a string, in case it heads a column. */
  bind(string: XmlElement, unit: number | undefined): void {
    for (const column of this.headed.get(string) ?? []) column.unit = unit;
  }

  /** Makes each column's name follow its heading. */
  follow(document: OfficeDocument): void {
    for (const { part, columns } of this.tables)
      for (const column of columns) {
        if (column.unit === undefined) continue;
        const name = ([target]: (Segment | undefined)[]): XmlElement['attributes'] => ({
          name: toExcel(nameOf(document, column, target)).replaceAll('\n', '_x000a_'),
        });
        document.addStartTag(part, column.element, [column.unit], name);
      }
  }

  check(document: OfficeDocument, targets: (Segment | undefined)[]): void {
    for (const { columns } of this.tables) {
      const seen = new Set<string>();
      for (const column of columns) {
        const name = nameOf(document, column, targets[column.unit ?? -1]);
        if (name === '' || seen.has(name.toLowerCase())) {
          const heading = `The heading "${column.name}" of a table in ${document.pack.options.name}`;
          throw new UserError(
            'exists',
            `${heading} would be empty or the same as another, which Excel forbids. Reword it.`,
            { place: heading },
          );
        }
        seen.add(name.toLowerCase());
      }
    }
  }
}

/** The unit lacks the spaces around the heading, which the cell keeps. */
function nameOf({ units }: OfficeDocument, { name, unit }: Column, target: Segment | undefined): string {
  return target && unit !== undefined ? name.replace(units[unit].source.text, () => target.text) : name;
}

export function columnLetters(number: number): string {
  return number > 0 ? columnLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : '';
}
