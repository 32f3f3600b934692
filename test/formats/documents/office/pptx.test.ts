import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { into, opened, translation } from '../../../support/documents.ts';
import { fixture, officeFile, partsOf, relationships, shown, xmlPart } from '../../../support/office.ts';

const text = (words, attributes = '') => `<a:r><a:rPr${attributes}/><a:t>${words}</a:t></a:r>`;
const shape = (content, placeholder = '') =>
  `<p:sp><p:nvSpPr><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:txBody><a:p>${content}</a:p></p:txBody></p:sp>`;
const TITLE = '<p:ph type="title"/>';
const NUMBER = '<a:fld type="slidenum"><a:t>2</a:t></a:fld>';
const NODE = xmlPart('data', `<a:p>${text('Plan')}</a:p>`);

const deck = officeFile({
  'ppt/presentation.xml': xmlPart('p:presentation', '<p:sldId id="1" r:id="r1"/><p:sldId id="2" r:id="r0"/>'),
  'ppt/_rels/presentation.xml.rels': relationships(['slide', 'slides/1.xml'], ['slide', '/PPT/slides/2.xml']),
  'ppt/slides/1.xml': xmlPart('p:sld', `${shape(text('Slide ') + NUMBER) + shape(NUMBER)}<p:cNvPr descr="logo.PNG"/>`),
  'ppt/slides/2.xml': xmlPart(
    'p:sld',
    shape(text('Fi', ' lang="en-GB" err="1"') + text('rst', ' u="none" dirty="0"'), TITLE),
  ),
  'ppt/slides/_rels/1.xml.rels': relationships(
    ['diagramDrawing', '../drawn.xml'],
    ['diagramData', '../data.xml'],
    ['slideLayout', '../layout.xml'],
  ),
  'ppt/data.xml': NODE,
  'ppt/drawn.xml': NODE,
  'ppt/layout.xml': xmlPart('p:sldLayout', shape(text('Click to edit'), TITLE) + shape(text('For dealers'))),
});

test('slides come in the order of the show, with their diagrams and what their layouts show', () => {
  const units = ['Slide 1: First', 'Slide 2: Slide <field/>', 'Slide 2, diagram: Plan', 'Slide layout: For dealers'];
  expect(shown('a.pptx', deck)).toEqual(units);
  const parts = partsOf(opened('a.pptx', deck).write([undefined, undefined, 'Projet'].map(translation)));
  for (const path of ['ppt/data.xml', 'ppt/drawn.xml']) expect(parts[path]).toMatch(/lang="fr-FR".*>Projet</);
});

test('right-to-left text starts at the right margin, and a title keeps the alignment that it inherits', () => {
  const parts = partsOf(opened('a.pptx', deck, into('he')).write(['א', 'ב <1/>'].map(translation)));
  expect(parts['ppt/slides/2.xml']).toContain('<a:pPr rtl="1">');
  expect(parts['ppt/slides/1.xml']).toContain('<a:pPr rtl="1" algn="r">');
});

test('the names in a chart are translated there and in its workbook', () => {
  const point = (value) => `<c:pt><c:v>${value}</c:v></c:pt>`;
  const series = `<c:strCache>${point('Price') + point('Total')}</c:strCache><c:numCache>${point('1E3')}</c:numCache>`;
  const charted = (workbook) =>
    officeFile({
      'show.xml': xmlPart('p:presentation', '<p:sldId r:id="r0"/>'),
      '_rels/show.xml.rels': relationships(['slide', 'slide.xml']),
      'slide.xml': xmlPart('p:sld', ''),
      '_rels/slide.xml.rels': relationships(['chart', 'chart.xml']),
      'chart.xml': xmlPart('c:chartSpace', `${series + series}<c:externalData/>`),
      '_rels/chart.xml.rels': relationships(['package', 'data.xlsx'], ['chartUserShapes', 'shapes.xml']),
      'shapes.xml': NODE,
      'data.xlsx': workbook,
    });
  const file = charted(fixture('prices.xlsx'));
  expect(shown('a.pptx', file)).toEqual(['Price', 'Total', 'Plan'].map((words) => `Slide 1, chart: ${words}`));
  const written = opened('a.pptx', file).write([translation('Prix')]);
  expect(partsOf(written)['chart.xml'].match(/>Prix</g)).toHaveLength(2);
  expect(shown('a.xlsx', unzipSync(written)['data.xlsx']).slice(0, 2)).toEqual(['Prices!A1: Part', 'Prices!B1: Prix']);
  expect([file, charted('damaged')].map((bytes) => opened('a.pptx', bytes).warnings.length)).toEqual([0, 1]);
});

test('a file from LibreOffice gives its notes, groups and tables', () => {
  expect(shown('a.pptx', fixture('talk.pptx'))).toEqual([
    'Slide 1: The new garden pump',
    'Slide 1: It is <bold>quiet</bold> and <colour italic>light</colour italic>.\nSee the <link>price list</link>.',
    'Slide 1, notes: Show the pump now.',
    ...['Water comes in', 'Water goes out', 'Model', 'Litres an hour'].map((words) => `Slide 2: ${words}`),
  ]);
});
