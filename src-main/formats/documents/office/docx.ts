import { childNamed, localName, type XmlElement } from '../../xml/element.ts';
import type { DocumentFormat } from '../document-format.ts';
import type { Edit } from '../text-file.ts';
import { addChartData } from './chart-data.ts';
import { drawingParagraph } from './drawing-text.ts';
import { addAltText, addGraphics } from './drawings.ts';
import { ownAttribute, prefixOf, rangeOf } from './elements.ts';
import { officeLanguages } from './languages.ts';
import { OfficeDocument, type Site } from './office-document.ts';
import { Package } from './package.ts';
import { WordReader } from './word-reader.ts';
import { isFitted, WordStyles } from './word-styles.ts';
import { directionEdit, paragraphOpening, wordRunWriter } from './word-writer.ts';

/** The parts that have text besides the main one, by the type of their relationship, in the order of their units. */
const STORIES = {
  footnotes: 'Footnote',
  endnotes: 'Endnote',
  header: 'Header',
  footer: 'Footer',
  comments: 'Comment',
};

const NOTES = new Set(['footnotes', 'endnotes', 'comments']);

/** The elements that show the text of an attribute. A watermark is WordArt. */
const LABELS = new Map([
  ['textpath', { attribute: 'string', place: 'WordArt' }],
  ['hyperlink', { attribute: 'w:tooltip', place: 'Link tip' }],
  ['listItem', { attribute: 'w:displayText', place: 'Drop-down list' }],
]);

function addStory(document: OfficeDocument, styles: WordStyles, site: Site): void {
  const { source } = site.part;
  const languages = officeLanguages(document.pack.options.languages);
  /** What changes in a table or a content control once a paragraph in it is translated. */
  const consequences = new WeakMap<XmlElement, Edit>();
  let [w, run] = ['w:', wordRunWriter('w:', languages)];

  const addParagraph = (element: XmlElement): void => {
    const ancestors: XmlElement[] = [];
    for (let { parent } = element; parent; parent = parent.parent) ancestors.push(parent);
    const inside = (name: string): boolean => ancestors.some((ancestor) => localName(ancestor) === name);
    const prefix = prefixOf(ancestors[ancestors.length - 1]);
    if (prefixOf(element) !== prefix) {
      document.addParagraph({ ...site, place: 'Text box' }, drawingParagraph(source, element, languages));
      return;
    }
    if (prefix !== w) [w, run] = [prefix, wordRunWriter(prefix, languages)];
    const paragraphStyle = ownAttribute(childNamed(childNamed(element, 'pPr'), 'pStyle'), 'val');
    const styleOf = styles.within(source, { w, paragraphStyle, inTable: inside('tc'), fitted: isFitted(element) });
    const reader = new WordReader(source, styleOf, document.pack.warnings);
    const role = site.role ?? styles.roleOf(childNamed(element, 'pPr')) ?? (inside('tc') ? 'cell' : undefined);
    document.addParagraph(
      { ...site, role, place: inside('txbxContent') ? 'Text box' : site.place },
      {
        element,
        open: paragraphOpening(source, element, languages),
        close: [`</${element.name}>`],
        content: reader.content(element),
        run,
        also: ancestors.flatMap((ancestor) => consequences.get(ancestor) ?? []),
      },
    );
  };

  const visit = (element: XmlElement): void => {
    const [name, { parent }] = [localName(element), element];
    const label = LABELS.get(name);
    if (name === 'del' || name === 'moveFrom' || name === 'pPr' || name === 'rPr') return;
    if (name === 'p') addParagraph(element);
    else if (name === 'docPr' || name === 'shape') addAltText(document, site, element);
    else if (label)
      document.addAttributes({ ...site, place: label.place }, element, [
        label.attribute.replace('w:', prefixOf(element)),
      ]);
    else if (name === 'tblPr' && parent && languages.turned)
      consequences.set(parent, directionEdit(source, element, languages));
    else if (name === 'dataBinding' && parent?.parent)
      consequences.set(parent.parent, { ...rangeOf(source, element), text: '' });
    for (const child of element.children) if (typeof child !== 'string') visit(child);
  };

  for (const record of site.part.records('p', 'tblPr', 'dataBinding', 'listItem')) visit(record);
  addGraphics(document, site, addChartData);
}

export const docxFormat: DocumentFormat = {
  name: 'Word',
  extensions: ['docx', 'docm', 'dotx', 'dotm'],
  open(bytes, options) {
    const pack = new Package(bytes, options, { name: 'a Word document', extension: 'docx', root: 'document' });
    const document = new OfficeDocument(pack);
    const main = pack.main();
    const styles = new WordStyles(pack.related(main.path, 'styles')[0], officeLanguages(options.languages));
    addStory(document, styles, { part: main });
    for (const [type, place] of Object.entries(STORIES))
      for (const part of pack.related(main.path, type))
        addStory(document, styles, { part, place, role: NOTES.has(type) ? 'note' : undefined });
    if (pack.relationships(main.path).some(({ type }) => type === 'aFChunk'))
      pack.warnings.add(
        'The document embeds another file, whose text is left as it is. Saving it in Word merges the two.',
      );
    return document.opened();
  },
};
