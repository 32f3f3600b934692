import { columnNumber, MAX_CELL_LENGTH } from '../../table/xlsx.ts';
import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import type { DocumentFormat, OpenDocument } from '../document-format.ts';
import { cellParagraph, cellText } from './cell-text.ts';
import { addChartLabels } from './chart-labels.ts';
import { addDrawing, addGraphics } from './drawings.ts';
import { relationshipId } from './elements.ts';
import { OfficeDocument, type Site } from './office-document.ts';
import { Package, type PackageKind, type Part } from './package.ts';
import { COMPARED, RULES, SheetFormulas } from './sheet-formulas.ts';
import { SheetTables } from './sheet-tables.ts';
import { addHeaders, addMessages, withinLimit } from './sheet-texts.ts';

/** A string at the first cell that shows it. */
type CellString = Site & { element: XmlElement; columns: Set<number> };

interface Sheet {
  name: string;
  part: Part;
  strings: CellString[];
  /** Its rules of validation, and its headers and footers. */
  settings: XmlElement[];
}

function readSheets(pack: Package, tables: SheetTables, formulas: SheetFormulas): Sheet[] {
  const main = pack.main();
  const paths = new Map(pack.relationships(main.path).map(({ id, path }) => [id, path]));
  const [sharedPart] = pack.related(main.path, 'sharedStrings');
  const shared = [...(sharedPart?.records('si') ?? [])];
  const shown = new Map<XmlElement, Set<number>>();

  const readSheet = (part: Part, name: string): Sheet => {
    const ownTables = pack.related(part.path, 'table');
    const headings = new Map(ownTables.flatMap((table) => tables.addTable(table)));
    for (const table of ownTables)
      for (const record of table.records('tableColumn', ...RULES)) formulas.add(table, record);
    const [strings, settings]: [CellString[], XmlElement[]] = [[], []];
    for (const cell of part.records('c', 'dataValidation', 'headerFooter', ...RULES)) {
      formulas.add(part, cell);
      if (RULES.includes(localName(cell))) continue;
      if (localName(cell) !== 'c') settings.push(cell);
      const { t: type, r: address = '' } = cell.attributes;
      const [formula, inline] = [childNamed(cell, 'f'), childNamed(cell, 'is')];
      if (formula) tables.addFormula(textOf(formula));
      const element = type === 's' ? shared[Number.parseInt(textOf(childNamed(cell, 'v')), 10)] : inline;
      if (formula || !element) continue;
      const column = headings.get(address);
      if (column) tables.addHeading(element, column);
      const columns = shown.get(element) ?? new Set<number>();
      columns.add(columnNumber(address.replace(/\d+$/, '')));
      if (shown.has(element)) continue;
      shown.set(element, columns);
      strings.push({
        part: element === inline ? part : sharedPart,
        place: address ? `${name}!${address}` : name,
        element,
        columns,
      });
    }
    return { name, part, strings, settings };
  };

  return [...main.records('sheet', 'definedName')].flatMap((entry) => {
    if (localName(entry) === 'definedName') tables.addFormula(textOf(entry));
    const { name = '' } = entry.attributes;
    formulas.add(main, entry);
    formulas.addName(name);
    const part = pack.part(paths.get(relationshipId(entry) ?? '') ?? '');
    return part ? readSheet(part, name) : [];
  });
}

/** The messages, headers, notes, comments, shapes and charts of a sheet. */
function addAttachments(document: OfficeDocument, { name, part: sheet, settings }: Sheet): void {
  const [{ pack }, { path }] = [document, sheet];
  for (const element of settings) {
    const add = localName(element) === 'headerFooter' ? addHeaders : addMessages;
    add(document, { part: sheet, place: name }, element);
  }
  for (const part of pack.related(path, 'comments'))
    for (const element of part.records('text')) {
      const note = cellParagraph(part.source, element);
      // Beside each threaded comment stands a note that Excel writes anew from it, for its older versions.
      if (!cellText(note).startsWith('[Threaded comment]'))
        document.addParagraph({ part, place: `${name}!${element.parent?.attributes.ref}, note`, role: 'note' }, note);
    }
  for (const part of pack.related(path, 'threadedComment'))
    addDrawing(document, { part, place: `${name}, comment`, role: 'note' });
  for (const part of pack.related(path, 'drawing')) {
    addDrawing(document, { part, place: `${name}, shape` });
    // Excel reads the other names anew from their cells.
    addGraphics(document, { part, place: name }, addChartLabels);
  }
}

export const WORKBOOK: PackageKind = { name: 'an Excel workbook', extension: 'xlsx', root: 'workbook' };

/** A translation is written as a string, so one that starts with "=" is no formula. */
export function openWorkbook(pack: Package): OpenDocument {
  const document = new OfficeDocument(pack);
  const [tables, formulas] = [new SheetTables(), new SheetFormulas()];
  for (const sheet of readSheets(pack, tables, formulas)) {
    for (const site of sheet.strings) {
      const paragraph = cellParagraph(site.part.source, site.element);
      const text = cellText(paragraph);
      const isFixed = tables.isFixed(site.element);
      if (isFixed) {
        pack.warnings.add(`Formulas name the table heading "${text}", so it is left as it is. Rename it in Excel.`);
      }
      const [unit] = !isFixed && /\p{L}/u.test(text) ? document.addParagraph({ ...site, role: 'cell' }, paragraph) : [];
      tables.bind(site.element, unit);
      formulas.addString(text, site.columns, unit);
    }
    addAttachments(document, sheet);
  }
  tables.follow(document);
  formulas.follow(document);
  return document.opened((targets, warn) => {
    for (const text of formulas.settle(document, targets)) warn?.(COMPARED, text);
    tables.check(document, targets);
    for (const [i, { place }] of document.units.entries()) withinLimit(targets[i]?.text ?? '', MAX_CELL_LENGTH, place);
  });
}

export const xlsxFormat: DocumentFormat = {
  name: 'Excel',
  extensions: ['xlsx', 'xlsm', 'xltx'],
  open: (bytes, options) => openWorkbook(new Package(bytes, options, WORKBOOK)),
};
