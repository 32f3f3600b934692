import { MAX_CELL_LENGTH } from '../../table/xlsx.ts';
import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import type { DocumentFormat, OpenDocument } from '../document-format.ts';
import { cellParagraph, cellText } from './cell-text.ts';
import { addChartLabels } from './chart-labels.ts';
import { addDrawing, addGraphics } from './drawings.ts';
import { relationshipId } from './elements.ts';
import { OfficeDocument, type Site } from './office-document.ts';
import { Package, type PackageKind, type Part } from './package.ts';
import { SheetTables } from './sheet-tables.ts';
import { addHeaders, addMessages, withinLimit } from './sheet-texts.ts';

/** A string at the first cell that shows it. */
type CellString = Site & { element: XmlElement };

interface Sheet {
  name: string;
  part: Part;
  strings: CellString[];
  /** Its rules of validation, and its headers and footers. */
  settings: XmlElement[];
}

function readSheets(pack: Package, tables: SheetTables): Sheet[] {
  const main = pack.main();
  const paths = new Map(pack.relationships(main.path).map(({ id, path }) => [id, path]));
  const [sharedPart] = pack.related(main.path, 'sharedStrings');
  const shared = [...(sharedPart?.records('si') ?? [])];
  const shown = new Set<XmlElement>();

  const readSheet = (part: Part, name: string): Sheet => {
    const headings = new Map(pack.related(part.path, 'table').flatMap((table) => tables.addTable(table)));
    const [strings, settings]: [CellString[], XmlElement[]] = [[], []];
    for (const cell of part.records('c', 'dataValidation', 'headerFooter')) {
      if (localName(cell) !== 'c') settings.push(cell);
      const { t: type, r: address = '' } = cell.attributes;
      const [formula, inline] = [childNamed(cell, 'f'), childNamed(cell, 'is')];
      if (formula) tables.addFormula(textOf(formula));
      const element = type === 's' ? shared[Number.parseInt(textOf(childNamed(cell, 'v')), 10)] : inline;
      if (formula || !element) continue;
      const column = headings.get(address);
      if (column) tables.addHeading(element, column);
      if (shown.has(element)) continue;
      shown.add(element);
      strings.push({
        part: element === inline ? part : sharedPart,
        place: address ? `${name}!${address}` : name,
        element,
      });
    }
    return { name, part, strings, settings };
  };

  return [...main.records('sheet', 'definedName')].flatMap((entry) => {
    if (localName(entry) === 'definedName') tables.addFormula(textOf(entry));
    const { name = '' } = entry.attributes;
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
        document.addParagraph({ part, place: `${name}!${element.parent?.attributes.ref}, note` }, note);
    }
  for (const part of pack.related(path, 'threadedComment')) addDrawing(document, { part, place: `${name}, comment` });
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
  const tables = new SheetTables();
  for (const sheet of readSheets(pack, tables)) {
    for (const site of sheet.strings) {
      const paragraph = cellParagraph(site.part.source, site.element);
      const text = cellText(paragraph);
      if (tables.isFixed(site.element)) {
        pack.warnings.add(`Formulas name the table heading "${text}", so it is left as it is. Rename it in Excel.`);
      } else if (/\p{L}/u.test(text)) tables.bind(site.element, document.addParagraph(site, paragraph)[0]);
    }
    addAttachments(document, sheet);
  }
  tables.follow(document);
  return document.opened((targets) => {
    tables.check(document, targets);
    for (const [i, { place }] of document.units.entries()) withinLimit(targets[i]?.text ?? '', MAX_CELL_LENGTH, place);
  });
}

export const xlsxFormat: DocumentFormat = {
  name: 'Excel',
  extensions: ['xlsx', 'xlsm', 'xltx'],
  open: (bytes, options) => openWorkbook(new Package(bytes, options, WORKBOOK)),
};
