import { posix } from 'node:path';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { childrenNamed, descendantsNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import { addPlainText, FILE_NAME, placeWithin } from '../office/drawings.ts';
import { ancestorNamed, childElements, rangeOf } from '../office/elements.ts';
import type { Inline } from '../office/inline.ts';
import { officeLanguages } from '../office/languages.ts';
import type { OfficeDocument, Site, Spot } from '../office/office-document.ts';
import type { Part } from '../office/package.ts';
import type { SheetFormulas } from '../office/sheet-formulas.ts';
import { HIDDEN_WARNING, TRACKED_WARNING } from '../office/word-reader.ts';
import { roleAround, roleOfStyle } from '../roles.ts';
import type { Edit } from '../text-file.ts';
import { attribute, attributeName } from './attributes.ts';
import { paragraphOf, type Setting, type Surroundings } from './paragraphs.ts';
import { addFormula, type Cell, FILTERS, FORMULAS, Grid } from './sheets.ts';
import { Styles } from './styles.ts';

/** What the parts of one document share. */
export interface Book {
  document: OfficeDocument;
  /** The local name of its body's element: `text`, `presentation` or `spreadsheet`. */
  kind: string;
  common: Styles['common'];
  /** The names of the master pages that its slides or sheets use. */
  masters: Set<string | undefined>;
  formulas: SheetFormulas;
  /** The texts of its cells. */
  strings: { text: string; columns: number[]; unit?: number }[];
  /** The units of cells, and of fields and titles that the file holds more than once. */
  cells: Map<string, number>;
  fields: Map<string, number>;
}

/** What an element's surroundings say of the text in it. */
interface Context extends Site {
  setting: Setting;
  /** Edits that go with a translation here. */
  also: Edit[];
}

const PLACES = new Map([
  ['annotation', 'Comment'],
  ['notes', 'Notes'],
  ['help-message', 'Message'],
  ['error-message', 'Message'],
]);

/** The attributes that show text, by element. */
const LABELS = new Map<string, { place: string; attributes: string[] }>([
  ['a', { place: 'Link tip', attributes: ['title'] }],
  ['help-message', { place: '', attributes: ['title'] }],
  ['error-message', { place: '', attributes: ['title'] }],
  ['list-item', { place: 'Drop-down list', attributes: ['display-text'] }],
  ...'button checkbox radio fixed-text option item frame'
    .split(' ')
    .map((name): [string, { place: string; attributes: string[] }] => [name, { place: 'Form', attributes: ['label'] }]),
]);

/** Fields whose words are set in an attribute, here or elsewhere, and repeated as their content. */
const VALUES = new Map([
  ['user-field-decl', ['string-value']],
  ['variable-set', ['string-value']],
  ['conditional-text', ['string-value-if-true', 'string-value-if-false']],
  ['label', ['value']],
]);
const ECHOES = /^(?:user-field-(?:get|input)|variable-(?:get|input)|conditional-text|drop-down)$/;

/** The elements that are delivered whole. A table of a text is not, since it may be as long as the document. */
const RECORDS = `automatic-styles tracked-changes p h page forms title desc object user-field-decl index-title-template
  header-decl footer-decl`.split(/\s+/);
const SHEET_RECORDS = ['table-row', 'table-column', 'named-range', ...FILTERS, ...FORMULAS.keys()];

const INLINE = /^(?:p|h|span|a|meta)$/;
const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

/** Finds the text in the content or the styles of a document, or in a chart that it embeds. */
export class PartReader {
  private readonly document: OfficeDocument;
  private readonly surroundings: Surroundings;
  private readonly contexts = new WeakMap<XmlElement, Context | undefined>();
  private readonly grid = new Grid();
  private slides = 0;

  constructor(
    private readonly book: Book,
    private readonly part: Part,
    /** Set if the part is a chart. */
    private readonly chartPlace?: string,
  ) {
    const { document, common } = book;
    const styles = new Styles(part, officeLanguages(document.pack.options.languages), common);
    this.document = document;
    this.surroundings = { source: part.source, styles, warnings: document.pack.warnings, changes: new Map() };
    document.addLast(part, () => styles.additions());
  }

  read(): void {
    const names = this.isSheets ? [...RECORDS, ...SHEET_RECORDS] : RECORDS;
    for (const record of this.part.records(...names)) {
      const context = this.contextOf(record.parent);
      if (context) this.visit(record, context);
    }
  }

  /** Takes in the styles of `styles.xml`, and gives its master pages. */
  readStyles(): XmlElement[] {
    return [...this.part.records('styles', 'automatic-styles', 'master-page')].filter((record) => {
      if (localName(record) !== 'master-page') this.surroundings.styles.add(record);
      return localName(record) === 'master-page';
    });
  }

  /** Adds the headers and footers of a page, or the fixed text of a slide master. */
  addMaster(master: XmlElement): void {
    const [{ kind, masters }, context] = [this.book, this.contextOf(undefined)];
    if (context && (kind === 'text' || masters.has(attribute(master, 'name'))))
      this.visit(master, kind === 'presentation' ? { ...context, place: 'Slide master' } : context);
  }

  private get isSheets(): boolean {
    return this.book.kind === 'spreadsheet' && !this.chartPlace;
  }

  /** The context within an element that is not delivered itself. */
  private contextOf(element: XmlElement | undefined): Context | undefined {
    if (!element) {
      const setting = this.chartPlace ? 'label' : this.book.kind === 'text' ? 'body' : 'drawing';
      return {
        part: this.part,
        place: this.chartPlace,
        setting,
        also: [],
        shared: this.chartPlace ? new Map() : undefined,
      };
    }
    if (!this.contexts.has(element)) {
      const outer = this.contextOf(element.parent);
      this.contexts.set(element, outer && this.within(element, outer));
    }
    return this.contexts.get(element);
  }

  /** Undefined if nothing in the element is translated. */
  private within(element: XmlElement, outer: Context): Context | undefined {
    const [name, { source, styles, warnings }] = [localName(element), this.surroundings];
    const at = (place: string, setting: Setting = outer.setting): Context => ({
      ...outer,
      place: placeWithin(outer.place, place),
      setting,
    });
    const place = PLACES.get(name);
    if (place) return at(place, name.endsWith('message') ? 'label' : 'drawing');
    if (name === 'note') return at(attribute(element, 'note-class') === 'endnote' ? 'Endnote' : 'Footnote');
    if (name === 'page') {
      this.book.masters.add(attribute(element, 'master-page-name'));
      return { ...outer, place: `Slide ${++this.slides}` };
    }
    if (/^(?:header|footer)(?:-left|-first)?$/.test(name))
      return attribute(element, 'display') === 'false'
        ? undefined
        : at(name.startsWith('h') ? 'Header' : 'Footer', this.isSheets ? 'cell' : outer.setting);
    if (name === 'section' && attribute(element, 'display') === 'none') {
      warnings.add(HIDDEN_WARNING);
      return undefined;
    }
    if (name === 'index-title') return { ...outer, shared: this.book.fields };
    if (name === 'table' && this.isSheets) {
      this.book.formulas.addName(attribute(element, 'name') ?? '');
      this.book.masters.add(styles.masterOf(element) ?? 'Default');
      return { ...outer, place: attribute(element, 'name') };
    }
    // A chart on a sheet reads its names anew from their cells.
    if (name === 'table' && this.chartPlace && this.book.kind === 'spreadsheet') return undefined;
    if (name === 'table' && outer.setting === 'body')
      return { ...outer, also: [...outer.also, ...source.setAttributes(element, styles.turning(element, 'table'))] };
    if (name === 'table-cell') {
      const stored = attributeName(element, 'string-value');
      if (attribute(element, 'formula') || (this.chartPlace && attribute(element, 'value-type') !== 'string'))
        return undefined;
      return stored
        ? { ...outer, also: [...outer.also, ...source.setAttributes(element, { [stored]: undefined })] }
        : outer;
    }
    if (name === 'frame') {
      const role = attribute(element, 'class');
      const isPrompt = role && ancestorNamed(element, 'master-page') && !/^(?:header|footer)$/.test(role);
      if (isPrompt || attribute(element, 'placeholder') === 'true') return undefined;
    }
    if (this.book.kind === 'presentation' || this.chartPlace) return outer;
    if (name === 'text-box') return at('Text box');
    return /^(?:custom-shape|rect|ellipse|circle|caption|line|connector|polygon|path)$/.test(name)
      ? at('Shape', 'drawing')
      : outer;
  }

  private visit(element: XmlElement, outer: Context): void {
    const name = localName(element);
    if (name === 'tracked-changes') {
      this.addChanges(element);
      return;
    }
    if (name === 'automatic-styles') this.surroundings.styles.add(element);
    if (this.isSheets) {
      addFormula(this.book.formulas, this.part, element);
      if (name.startsWith('named-')) this.book.formulas.addName(attribute(element, 'name') ?? '');
      const table = name === 'table-row' && ancestorNamed(element, 'table');
      if (table) {
        for (const cell of this.grid.cellsOf(table, element)) this.addCell(cell, outer);
        return;
      }
    }
    const context = this.within(element, outer);
    if (!context) return;
    if (name === 'p' || name === 'h') {
      const paragraph = paragraphOf(this.surroundings, [element], context.setting);
      const isNumber = element.parent && /^(?!string)./.test(attribute(element.parent, 'value-type') ?? '');
      const role =
        roleAround(element, (each) => (localName(each) === 'frame' ? attribute(each, 'class') : each.name)) ??
        roleOfStyle(attribute(element, 'style-name'));
      if (!isNumber || hasLetters(textOf(element)))
        this.document.addParagraph(
          { ...context, role },
          { ...paragraph, also: [...context.also, ...(paragraph.also ?? [])] },
        );
    } else if (name === 'object') this.addChart(element, context);
    else this.addLabels(element, context);
    for (const child of element.children) if (typeof child !== 'string') this.visit(child, context);
    if (ECHOES.test(name)) this.addEcho(element, context);
  }

  private addChanges(list: XmlElement): void {
    if (childElements(list).length > 0 && !this.isSheets) this.surroundings.warnings.add(TRACKED_WARNING);
    for (const region of descendantsNamed(list, 'changed-region'))
      this.surroundings.changes.set(attribute(region, 'id'), { ...rangeOf(this.part.source, region), text: '' });
  }

  /** Adds the text that stands in an element outside any paragraph of its own. */
  private addLabels(element: XmlElement, context: Context): void {
    const [name, { document }] = [localName(element), this];
    const site = (place: string, shared?: Site['shared']): Site => ({
      part: this.part,
      place: place ? placeWithin(context.place, place) : context.place,
      shared,
    });
    const spelled = (names: string[]): string[] => names.flatMap((local) => attributeName(element, local) ?? []);
    const [label, values] = [LABELS.get(name), VALUES.get(name)];
    if (label) document.addAttributes(site(label.place), element, spelled(label.attributes));
    if (values) document.addAttributes(site('Field', this.book.fields), element, spelled(values));
    if (
      name === 'variable-set' &&
      attribute(element, 'value-type') === 'string' &&
      attribute(element, 'display') !== 'none'
    )
      addPlainText(document, site('Field', this.book.fields), element);
    else if (name === 'index-title-template') addPlainText(document, site('', this.book.fields), element);
    else if (name === 'header-decl' || name === 'footer-decl')
      addPlainText(document, site(name === 'header-decl' ? 'Header' : 'Footer'), element);
    else if ((name === 'title' || name === 'desc') && element.parent && !INLINE.test(localName(element.parent)))
      if (!this.chartPlace && !FILE_NAME.test(textOf(element))) addPlainText(document, site('Alt text'), element);
  }

  /** Has what a field shows follow the value that it was given. */
  private addEcho(element: XmlElement, context: Context): void {
    const { fields } = this.book;
    const text = textOf(element).trim();
    if (!fields.has(JSON.stringify(plainSegment(text)))) return;
    // The choices of a list stand before its text.
    const start = childElements(element).at(-1)?.closed ?? element.opened;
    const { end } = this.part.source.content(element);
    const unit = this.document.unitFor({ ...context, shared: fields }, element, plainSegment(text));
    this.document.addSpot(this.part, { start, end, units: [unit], render: writeText });
  }

  private addCell({ element, place, columns }: Cell, outer: Context): void {
    const { formulas, strings, cells } = this.book;
    const [lines, site] = [
      childrenNamed(element, 'p'),
      { part: this.part, place, role: 'cell' as const, shared: cells },
    ];
    const stored = attributeName(element, 'string-value');
    addFormula(formulas, this.part, element);
    if (!attribute(element, 'formula') && (attribute(element, 'value-type') ?? 'string') === 'string') {
      const paragraph = lines.length > 0 ? paragraphOf(this.surroundings, lines, 'cell') : undefined;
      if (paragraph) {
        // The attribute would overrule the translation.
        const also = stored ? this.part.source.setAttributes(element, { [stored]: undefined }) : [];
        const text = textWithin(paragraph.content);
        const [unit] = hasLetters(text) ? this.document.addParagraph(site, { ...paragraph, also }) : [];
        strings.push({ text, columns, unit });
      } else if (stored && hasLetters(element.attributes[stored] ?? '')) {
        const text = element.attributes[stored] ?? '';
        this.document.addAttributes(site, element, [stored]);
        strings.push({ text, columns, unit: this.document.unitFor(site, element, plainSegment(text.trim())) });
      }
    }
    for (const child of childElements(element)) if (localName(child) !== 'p') this.visit(child, { ...outer, place });
  }

  private addChart(object: XmlElement, { place }: Context): void {
    const folder = attribute(object, 'href');
    const part = folder && !this.chartPlace ? this.document.pack.part(posix.join(folder, 'content.xml')) : undefined;
    if (part && /:body>\s*<[\w.-]+:chart\b/.test(part.source.text))
      new PartReader(this.book, part, placeWithin(place, 'Chart')).read();
  }
}

const writeText: Spot['render'] = ([target]) => escapeText(target?.text ?? '');

function textWithin(content: Inline[]): string {
  return content
    .map((node) => (node.kind === 'text' ? node.text : node.kind === 'group' ? textWithin(node.children) : ''))
    .join('');
}
