import { describe, expect, test } from 'vitest';
import { readSentences } from '../../../src-main/memory/bitext/sentences.ts';
import { into, opened, translation } from '../../support/documents.ts';
import { temporaryFolder } from '../../support/folder.ts';
import { cell, odf, odfPart, p, sheet, span, textStyle } from '../../support/layouts.ts';
import { partsOf, shown } from '../../support/office.ts';

const units = (bytes) => shown('a.odt', bytes);
const written = (bytes, targets, options = {}) => opened('a.odt', bytes, options).write(targets.map(translation));
const xmlOf = (bytes) => partsOf(bytes)['content.xml'];
const box = (inner: string, attributes = '') =>
  `<draw:frame${attributes}><draw:text-box>${inner}</draw:text-box></draw:frame>`;

describe('text', () => {
  const automatic =
    textStyle('B', 'fo:font-weight="bold"') +
    textStyle('B2', 'fo:font-weight="bold" fo:language="de" style:font-weight-asian="bold"') +
    textStyle('N', 'fo:font-style="normal" fo:letter-spacing="0.1pt"') +
    textStyle('H', 'text:display="none"');
  const text = (body: string, more = {}) => odf('text', body, { automatic, ...more });

  test('spans that look the same are merged, and a translation has the target language', () => {
    const file = text(p(`Op${span('N', 'en')} the ${span('B', 'ma')}<text:soft-page-break/>${span('B2', 'in')} tap`));
    expect(units(file)).toEqual(['Open the <bold>main</bold> tap']);
    const result = written(file, ['<1>Grand</1> robinet']);
    expect(units(result)).toEqual(['<bold>Grand</bold> robinet']);
    expect(xmlOf(result)).toContain('fo:font-weight="bold" fo:language="fr" fo:country="FR"');
    expect(xmlOf(result)).toContain(span('Tr2', ' robinet'));
    expect(units(written(result, ['Le <1>grand</1>']))).toEqual(['Le <bold>grand</bold>']);
  });

  test('a note that is moved into a cross-reference is written after it, since that holds only text', () => {
    const note = `<text:note><text:note-body>${p('Note')}</text:note-body></text:note>`;
    const file = text(p(`See <text:bookmark-ref text:ref-name="a">Scope</text:bookmark-ref> now${note}.`));
    expect(xmlOf(written(file, ['Voir <1>La<2/> portée</1>.']))).toContain(`>La portée</text:bookmark-ref>${note}`);
  });

  test('white space is folded on reading, and kept on writing', () => {
    const file = text(p('\n  a \n b<text:s text:c="2"/>c<text:tab/>d<text:line-break/>e'));
    expect(units(file)).toEqual(['a b  c\td\ne']);
    expect(xmlOf(written(file, ['  a   b\t c\nd']))).toContain(
      '<text:s /><text:s/>a <text:s text:c="2"/>b<text:tab/><text:s />c<text:line-break/>d',
    );
  });

  test('notes, comments, boxes, links, alt text and headers are units of their own', () => {
    const note = `<text:note text:note-class="endnote"><text:note-citation>i</text:note-citation><text:note-body>${p('Note')}</text:note-body></text:note>`;
    const comment = `<office:annotation office:name="c">${p('Why?')}</office:annotation>this<office:annotation-end office:name="c"/>`;
    const picture =
      '<draw:frame text:anchor-type="char"><svg:title>a.png</svg:title><svg:desc>A pump</svg:desc></draw:frame>';
    const file = text(
      p(
        `See${note} ${comment} <text:a xlink:href="u" office:title="Tip">site</text:a>${picture} on <text:page-number>3</text:page-number>`,
      ) + p(box(p('Boxed'))),
      {
        styles: `<office:master-styles><style:master-page><style:header>${p('Top')}</style:header></style:master-page></office:master-styles>`,
      },
    );
    expect(units(file)).toEqual([
      'See<endnote/> <comment>this</comment> <link>site</link> on <field page-number/>',
      'Endnote: Note',
      'Comment: Why?',
      'Link tip: Tip',
      'Alt text: A pump',
      'Text box: Boxed',
      'Header: Top',
    ]);
    expect(units(written(file, ['<4/> <3>lieu</3> <2>ceci</2><1/>', 'a', 'b', 'c', 'd', 'e', 'f']))).toEqual([
      '<field page-number/> <link>lieu</link> <comment>ceci</comment><endnote/>',
      'Alt text: d',
      'Link tip: c',
      'Comment: b',
      'Endnote: a',
      'Text box: e',
      'Header: f',
    ]);
  });

  test('hidden text stays, and changes are accepted only where a paragraph is translated', () => {
    const region = (id: string) =>
      `<text:changed-region text:id="${id}"><text:deletion>${p(`gone ${id}`)}</text:deletion></text:changed-region>`;
    const file = text(
      `<text:tracked-changes>${region('a')}${region('b')}</text:tracked-changes>` +
        p(`One<text:change text:change-id="a"/> ${span('H', 'secret')}more`) +
        p('Two<text:change text:change-id="b"/>') +
        `<text:section text:display="none">${p('Unseen')}</text:section>`,
    );
    expect(units(file)).toEqual(['One <hidden/>more', 'Two']);
    expect(opened('a.odt', file).warnings.join()).toMatch(/tracked changes.*hidden text/);
    expect(xmlOf(written(file, ['Un'])).match(/gone .|change-id="."|secret/g)).toEqual([
      'gone b',
      'secret',
      'change-id="b"',
    ]);
  });

  test('a field holds bare text, a variable is one unit, and an entry of the contents is its words', () => {
    const file = text(
      '<text:user-field-decls><text:user-field-decl office:string-value="Draft"/></text:user-field-decls>' +
        p('In <text:title>Pumps</text:title> <text:user-field-get>Draft</text:user-field-get>') +
        `<text:index-body>${p('<text:a xlink:href="#a">Scope<text:tab/>12</text:a>')}</text:index-body>`,
    );
    expect(units(file)).toEqual([
      'Field: Draft',
      'In <field title>Pumps</field title> <field user-field-get/>',
      'Scope',
    ]);
    expect(xmlOf(written(file, ['Projet', 'Dans <1>Pompes</1> <2/>']))).toMatch(
      /value="Projet".*fixed="true">Pompes<.*get>Projet</,
    );
  });

  test('paragraphs and tables are turned for a right-to-left target', () => {
    const xml = xmlOf(written(text(sheet(cell(p(`A ${span('B', 'b')}`)))), ['ا <1>ب</1>'], into('ar')));
    expect(xml.match(/\w+(?=-properties style:writing-mode="rl-tb")/g)).toEqual(['table', 'paragraph']);
    expect(xml).toContain('fo:text-align="right"');
    expect(xml).toMatch(/font-weight-complex="bold" style:language-complex="ar".*<table:table [^>]*style-name="Tr1"/);
  });
});

test('a presentation gives its slides, notes and charts, and the fixed text of the masters in use', () => {
  const master = (name: string) =>
    `<style:master-page style:name="${name}">${box(p('Click'), ' presentation:class="title"')}${box(p(`Motto ${name}`))}</style:master-page>`;
  const chart = `<office:body><office:chart>${p('Sales')}${sheet(cell(p('North')))}</office:chart></office:body>`;
  const file = odf(
    'presentation',
    `<draw:page/><draw:page draw:master-page-name="A">${box(p('See <text:a xlink:href="u">this</text:a>'))}<draw:object xlink:href="./C"/><presentation:notes>${box(p('Say'))}</presentation:notes></draw:page>`,
    {
      styles: `<office:master-styles>${master('A')}${master('B')}</office:master-styles>`,
      parts: { 'C/content.xml': odfPart('document-content', chart) },
    },
  );
  expect(units(file)).toEqual([
    'Slide 2: See <link>this</link>',
    'Slide 2, chart: Sales',
    'Slide 2, chart: North',
    'Slide 2, notes: Say',
    'Slide master: Motto A',
  ]);
  const parts = partsOf(written(file, ['Voir <1>ceci</1>', 'Ventes']));
  expect(parts['content.xml']).toContain('href="u">ceci</text:a>');
  expect(parts['C/content.xml']).toContain(p('Ventes'));
});

describe('spreadsheet', () => {
  const formula = (code: string, result = '') =>
    cell(result && p(result), ` table:formula="of:=${code.replaceAll('"', '&quot;')}"`);

  test('equal and repeated cells are one unit, lines are paragraphs, and numbers are left', () => {
    const file = odf(
      'spreadsheet',
      sheet(
        cell(p('Same'), ' table:number-columns-repeated="27" office:string-value="Same"') + cell(p('One') + p('two')),
        `${cell(p('Same'))}${cell(p('0042'))}<table:table-cell office:value-type="date">${p('1 May')}</table:table-cell>${formula('NOW()', 'Soon')}`,
      ),
    );
    expect(units(file)).toEqual(['S!A1: Same', 'S!AB1: One\ntwo']);
    const result = written(file, ['=Pareil', 'Un\n\ndeux']);
    expect(units(result)).toEqual(['S!A1: =Pareil', 'S!AB1: Un\n\ndeux']);
    expect(xmlOf(result)).not.toMatch(/Same|line-break/);
  });

  test('texts in formulas follow their cells, and a cell is left if a result would change', () => {
    const file = odf(
      'spreadsheet',
      sheet(
        cell(p('Done')) + formula('IF([.A1]="Done";[.A1];"no")', 'Done'),
        cell(p('Overdue')) + formula('COUNTIF([.A1:.A2];"Over*")'),
      ),
    );
    const left: string[] = [];
    const xml = xmlOf(
      opened('a.ods', file).write(['Fait', 'En retard'].map(translation), (_, text) => left.push(text)),
    );
    expect(xml).toContain(formula('IF([.A1]="Fait";[.A1];"no")', 'Fait'));
    expect(left).toEqual(['Overdue']);
    expect(xml).toContain(p('Overdue'));
  });
});

test('a text can be read for pairing with its translation', async () => {
  const { file } = temporaryFolder();
  const input = { name: 'a.odt', path: file('a.odt', odf('text', p('Open the tap. Wait.'))) };
  const { sentences } = await readSentences(input, into('fr'));
  expect(sentences.map(({ segment }) => segment.text)).toEqual(['Open the tap.', 'Wait.']);
});
