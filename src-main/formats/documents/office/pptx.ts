import type { DocumentFormat } from '../document-format.ts';
import { addChartData } from './chart-data.ts';
import { addDrawing, addGraphics } from './drawings.ts';
import { relationshipId } from './elements.ts';
import { OfficeDocument } from './office-document.ts';
import { Package } from './package.ts';

export const pptxFormat: DocumentFormat = {
  name: 'PowerPoint',
  extensions: ['pptx', 'pptm', 'ppsx', 'potx'],
  open(bytes, options) {
    const kind = { name: 'a PowerPoint presentation', extension: 'pptx', root: 'presentation' };
    const pack = new Package(bytes, options, kind);
    const document = new OfficeDocument(pack);
    const main = pack.main();
    const paths = new Map(pack.relationships(main.path).map(({ id, path }) => [id, path]));
    const slides = [...main.records('sldId')].flatMap(
      (slide) => pack.part(paths.get(relationshipId(slide) ?? '') ?? '') ?? [],
    );
    for (const [index, slide] of slides.entries()) {
      const place = `Slide ${index + 1}`;
      addDrawing(document, { part: slide, place });
      addGraphics(document, { part: slide, place }, addChartData);
      for (const part of pack.related(slide.path, 'notesSlide'))
        addDrawing(document, { part, place: `${place}, notes`, role: 'note' });
      for (const part of pack.related(slide.path, 'comments'))
        addDrawing(document, { part, place: `${place}, comment`, role: 'note' });
    }
    const layouts = slides.flatMap(({ path }) => pack.related(path, 'slideLayout'));
    for (const part of layouts) addDrawing(document, { part, place: 'Slide layout' }, true);
    for (const part of layouts.flatMap(({ path }) => pack.related(path, 'slideMaster')))
      addDrawing(document, { part, place: 'Slide master' }, true);
    return document.opened();
  },
};
