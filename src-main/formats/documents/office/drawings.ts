import { plainSegment } from '../../../../src-shared/segment.ts';
import type { SegmentRole } from '../../../../src-shared/translation-job.ts';
import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import { drawingParagraph } from './drawing-text.ts';
import { ancestorNamed } from './elements.ts';
import { officeLanguages } from './languages.ts';
import type { OfficeDocument, Site } from './office-document.ts';

/** Office puts a picture's file name where its description belongs. */
export const FILE_NAME = /\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg|webp)(?:@[\w.]+)?$/i;

/** By the type of their relationship. A diagram's drawing repeats the text of its data. */
const GRAPHICS = { chart: 'Chart', chartEx: 'Chart', diagramData: 'Diagram', diagramDrawing: 'Diagram' };

export const placeWithin = (outer: string | undefined, inner: string): string =>
  outer ? `${outer}, ${inner.toLowerCase()}` : inner;

export function addAltText(document: OfficeDocument, site: Site, element: XmlElement): void {
  const names = ['title', 'descr', 'alt'].filter((name) => !FILE_NAME.test(element.attributes[name] ?? ''));
  document.addAttributes({ ...site, place: placeWithin(site.place, 'Alt text') }, element, names);
}

/** Adds an element that holds bare text, as a comment may. */
export function addPlainText(document: OfficeDocument, site: Site, element: XmlElement): void {
  const text = textOf(element).trim();
  if (!/\p{L}/u.test(text)) return;
  document.addSpot(site.part, {
    ...site.part.source.content(element),
    units: [document.unitFor(site, element, plainSegment(text))],
    render: ([target]) => escapeText(target?.text ?? text),
  });
}

/** A bullet that a paragraph inherits from its layout is not worked out. */
function roleOf(paragraph: XmlElement, placeholder: string | undefined): SegmentRole | undefined {
  if (/title$/i.test(placeholder ?? '')) return 'heading';
  const pPr = childNamed(paragraph, 'pPr');
  if (['buChar', 'buAutoNum', 'buBlip'].some((name) => childNamed(pPr, name))) return 'item';
  return ancestorNamed(paragraph, 'tc') && 'cell';
}

/** Adds a part's DrawingML text. The placeholders of a `template` hold prompts, which no slide shows. */
export function addDrawing(document: OfficeDocument, site: Site, template: boolean = false): void {
  const languages = officeLanguages(document.pack.options.languages);
  /** The type of each shape that is one. */
  const placeholders = new WeakMap<XmlElement, string>();
  for (const element of site.part.records('p', 'cNvPr', 'ph', 'text')) {
    const [name, shape] = [localName(element), ancestorNamed(element, 'sp')];
    const placeholder = shape && placeholders.get(shape);
    if (name === 'ph' && shape) placeholders.set(shape, element.attributes.type ?? 'body');
    else if (name === 'cNvPr' && !template) addAltText(document, site, element);
    else if (name === 'text') addPlainText(document, site, element);
    else if (name === 'p' && !(template && placeholder)) {
      // Titles and the text of charts are often centred by what they inherit. Other text starts at the margin.
      const atMargin = (shape || ancestorNamed(element, 'tc')) && (placeholder ?? 'body') === 'body';
      const alignment = atMargin && !languages.source.rightToLeft ? 'l' : undefined;
      const role = site.role ?? roleOf(element, placeholder);
      document.addParagraph({ ...site, role }, drawingParagraph(site.part.source, element, languages, alignment));
    }
  }
}

/** Adds the charts and diagrams that a part shows. `addData` adds the names of a chart's series and categories. */
export function addGraphics(
  document: OfficeDocument,
  outer: Site,
  addData: (document: OfficeDocument, chart: Site) => void,
): void {
  const units = new Map<string, number[]>();
  for (const [type, name] of Object.entries(GRAPHICS))
    for (const part of document.pack.related(outer.part.path, type)) {
      const place = placeWithin(outer.place, name);
      const twins = name === 'Diagram' ? { units, original: type === 'diagramData' } : undefined;
      addDrawing(document, { part, place, twins });
      if (name !== 'Chart') continue;
      addData(document, { part, place });
      for (const shapes of document.pack.related(part.path, 'chartUserShapes'))
        addDrawing(document, { part: shapes, place });
    }
}
