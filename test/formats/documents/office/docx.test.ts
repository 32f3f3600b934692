import { describe, expect, test } from 'vitest';
import { into, opened, translation } from '../../../support/documents.ts';
import { docx, fixture, paragraph, partsOf, run, shown } from '../../../support/office.ts';

const read = (body, styles?) => shown('a.docx', docx(body, styles));
const write = (file, targets, options = {}) => opened('a.docx', file, options).write(targets.map(translation));
const written = (body, targets, options = {}) => partsOf(write(docx(body), targets, options))['word/document.xml'];
const reread = (body, targets) => shown('a.docx', write(docx(body), targets));

const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (instruction, result) =>
  `${mark('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${mark('separate')}${result}${mark('end')}`;
const bookmark = (name, content) => `<w:bookmarkStart w:id="7" w:name="${name}"/>${content}<w:bookmarkEnd w:id="7"/>`;
const link = (content) => `<w:hyperlink r:id="r9">${content}</w:hyperlink>`;
const [BOLD, ITALIC, TAB] = ['<w:b/>', '<w:i/>', '<w:r><w:tab/></w:r>'];
const NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>';

describe('what makes no tag', () => {
  const CASES = {
    'revision ids': '<w:r w:rsidR="00A1"><w:t>two</w:t></w:r>',
    'proofing marks': `<w:proofErr w:type="spellStart"/>${run('two', '<w:noProof/>')}<w:proofErr w:type="spellEnd"/>`,
    'a language': run('two', '<w:lang w:val="de-DE"/>'),
    'the fonts of other scripts': run('two', '<w:rFonts w:hint="eastAsia" w:cs="Arial"/><w:bCs/><w:szCs w:val="9"/>'),
    'what a plain run has anyway': run('two', '<w:b w:val="0"/><w:color w:val="000000"/><w:u w:val="none"/>'),
    'the nudges of a converted PDF': run('two', '<w:spacing w:val="-2"/><w:w w:val="99"/>'),
    'the shades of a scan': run('two', '<w:color w:val="1C1D21"/>'),
    'letters fitted to a printed line':
      run('t', '<w:w w:val="123"/>') + run('w', '<w:w w:val="111"/>') + run('o', '<w:spacing w:val="-36"/>'),
    'a character style that changes nothing': run('two', '<w:rStyle w:val="apple-converted-space"/>'),
    'the place of the last edit': `${run('t')}${bookmark('_GoBack', '')}${run('wo')}`,
    'a copied stretch': bookmark('_Hlk1', run('two')),
    'a page break that was only rendered': '<w:r><w:lastRenderedPageBreak/><w:t>two</w:t></w:r>',
    'a smart tag': `<w:smartTag w:element="place"><w:smartTagPr/>${run('two')}</w:smartTag>`,
    'a floating picture': `${run('t')}<w:r><w:drawing><wp:anchor/></w:drawing></w:r>${run('wo')}`,
  };
  test.each(Object.entries(CASES))('%s', (_, content) => {
    expect(read(paragraph(run('One '), content, run(' three')))).toEqual(['One two three']);
  });

  test('a style that a space hides, unlike one that it shows', () => {
    const spaced = (properties) => read(paragraph(run('One'), run(' ', properties), run('two')));
    expect([spaced(BOLD), spaced('<w:u w:val="single"/>')]).toEqual([['One two'], ['One<underline> </underline>two']]);
  });

  test('what the styles say already', () => {
    const styles = `<w:docDefaults><w:rPrDefault><w:rPr><w:sz w:val="22"/></w:rPr></w:rPrDefault></w:docDefaults>
      <w:style w:styleId="Base"><w:basedOn w:val="Head"/><w:rPr>${BOLD}</w:rPr></w:style>
      <w:style w:styleId="Head"><w:basedOn w:val="Base"/></w:style>`;
    const runs = [run('One '), run('two ', `${BOLD}<w:sz w:val="22"/>`), run('three', '<w:b w:val="0"/>')];
    const heading = paragraph('<w:pPr><w:pStyle w:val="Head"/></w:pPr>', ...runs);
    expect(read(heading, styles)).toEqual(['One two <no-bold>three</no-bold>']);
  });

  test('what wraps the words or stands apart from them, though it is kept', () => {
    const entry = link(run('2.1') + TAB + run('Valves', BOLD) + TAB + field('PAGEREF a', run('12')));
    const body = paragraph(bookmark('Part', entry));
    expect(read(body)).toEqual(['Valves']);
    const xml = written(body, ['Vannes']);
    expect(xml).toMatch(
      /"Part".*<w:hyperlink.*>2\.1<.*<w:tab\/>.*<w:b\/>.*>Vannes<.*<w:tab\/>.*PAGEREF.*>12<.*<\/w:hyperlink><w:bookmarkEnd/,
    );
  });
});

describe('tags', () => {
  test('mark a character style, a colour and spaced letters that can be seen', () => {
    const styles = `<w:style w:styleId="Strong"><w:rPr>${BOLD}</w:rPr></w:style>`;
    const runs = ['<w:rStyle w:val="Strong"/>', '<w:color w:val="000080"/>', '<w:spacing w:val="40"/>'].map(
      (rPr) => run('a', rPr) + run(' and '),
    );
    expect(read(paragraph(...runs), styles)).toEqual([
      '<style>a</style> and <colour>a</colour> and <format>a</format> and',
    ]);
  });

  test('mark the emphasis, however long it is, and nest', () => {
    const body = paragraph(run('Never ever ', BOLD), run('do', BOLD + ITALIC), run(' that', BOLD), run(' now'));
    expect(read(body)).toEqual(['<bold>Never ever <italic>do</italic> that</bold> now']);
  });

  test('take their formatting along, also into each other', () => {
    const body = paragraph(run('A '), run('b', BOLD), run(' '), run('c', ITALIC), run(' '), link(run('d')));
    expect(reread(body, ['<3>w</3> x <2>y <1>z</1></2>'])).toEqual([
      '<link>w</link> x <italic>y <bold>z</bold></italic>',
    ]);
  });

  test('stand for fields: one for what Word works out, and two around the author’s words', () => {
    const body = paragraph(
      field('HYPERLINK "https://example.com"', run('See')),
      run(' page '),
      `<w:fldSimple w:instr=" PAGE ">${run('4')}</w:fldSimple>`,
      run(' for '),
      field('IF x', field('MERGEFIELD Name', run('«Name»'))),
    );
    expect(read(body)).toEqual(['<link>See</link> page <field PAGE/> for <field IF/>']);
    expect(reread(body, ['<3/> : <1>voir</1> p. <2/>'])).toEqual(['<field IF/> : <link>voir</link> p. <field PAGE/>']);
  });

  test('keep a bookmark that a reference shows on its words', () => {
    const body = paragraph(bookmark('_Ref1', run('Figure ') + field('SEQ Figure', run('1'))), run(': A pump'));
    expect(read(body)).toEqual(['<bookmark>Figure <field SEQ/></bookmark>: A pump']);
    expect(written(body, ['Pompe (<1>fig. <2/></1>)'])).toMatch(/Pompe.*bookmarkStart.*fig\..*SEQ.*bookmarkEnd.*>\)</);
  });

  test('that are left out or doubled lose and double nothing that has an identity', () => {
    const body = paragraph(run('A '), bookmark('Here', run('b')), NOTE, run(' c'));
    for (const target of ['x', '<2/><1>x</1> <1>y</1><2/> <9/>']) {
      const found = written(body, [target]).match(/bookmarkStart|bookmarkEnd|footnoteReference/g);
      expect(found?.toSorted()).toEqual(['bookmarkEnd', 'bookmarkStart', 'footnoteReference']);
    }
  });
});

test('tabs, line breaks and special hyphens are characters; a page break parts two units', () => {
  const breaks = '<w:r><w:t>a</w:t><w:tab/><w:t>b</w:t><w:br/><w:t>c</w:t><w:noBreakHyphen/><w:t>d</w:t></w:r>';
  const body = paragraph(breaks, '<w:r><w:br w:type="page"/></w:r>', run('Next'));
  expect(read(body)).toEqual(['a\tb\nc\u2011d', 'Next']);
  expect(written(body, ['x\ny\tz\u00ad'])).toMatch(/>x<.*<w:br\/>.*>y<.*<w:tab\/>.*<w:softHyphen\/>.*"page".*>Next</);
});

test('tracked changes are accepted where a paragraph is translated, and stay elsewhere', () => {
  const changed = paragraph(
    run('A '),
    '<w:del><w:r><w:delText>old</w:delText></w:r></w:del>',
    `<w:ins>${run('new')}</w:ins>`,
  );
  expect(read(changed)).toEqual(['A new']);
  expect(opened('a.docx', docx(changed)).warnings).toEqual([expect.stringContaining('tracked changes')]);
  const [first, second] = written(changed + changed, ['Un']).split('</w:p>');
  expect(first).not.toMatch(/w:ins|w:del/);
  expect(`${second}</w:p>`).toBe(changed);
});

test('a link’s tip, a watermark, a drop-down list and a drawing canvas are translated', () => {
  const tipped = `<w:hyperlink w:tooltip="Opens a page">${run('this')}</w:hyperlink>`;
  const mark = '<w:r><w:pict><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>';
  const canvas = '<w:r><w:drawing><a:p><a:r><a:t>Stop</a:t></a:r></a:p></w:drawing></w:r>';
  const list = '<w:sdt><w:sdtPr><w:listItem w:displayText="Yes" w:value="Yes"/></w:sdtPr></w:sdt>';
  const body = paragraph(run('See '), tipped) + paragraph(mark, canvas) + list;
  const targets = ['Voir <1>ceci</1>', 'Une "page"', 'PROJET', 'Halte', 'Oui'];
  expect(reread(body, targets)).toEqual([
    'Voir <link>ceci</link>',
    'Link tip: Une "page"',
    'WordArt: PROJET',
    'Text box: Halte',
    'Drop-down list: Oui',
  ]);
  expect(written(body, targets)).toContain('w:value="Yes"');
});

test('hidden text is kept as it is', () => {
  const body = paragraph(run('Say '), run('secret', '<w:vanish/>'), run('hello')) + paragraph(run('x', '<w:vanish/>'));
  expect(read(body)).toEqual(['Say <hidden/>hello']);
  expect(written(body, ['Dis <1/>bonjour'])).toContain(run('secret', '<w:vanish/>'));
});

test('a translated content control is cut loose from the data that would overwrite it', () => {
  const control = (content) =>
    `<w:sdt><w:sdtPr><w:id w:val="1"/><w:dataBinding w:xpath="/t"/></w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
  const body = control(paragraph(run('Title'))) + paragraph(run('By '), control(run('us')), control(run('☐')));
  expect(read(body)).toEqual(['Title', 'By <control>us</control><control/>']);
  const bindings = (targets) => written(body, targets).match(/dataBinding/g)?.length;
  expect([bindings([]), bindings(['Titre']), bindings(['Titre', 'Par <1>nous</1><2/>'])]).toEqual([3, 2, 1]);
});

test('a right-to-left translation turns its paragraph and table, but not its Latin words', () => {
  const cell = paragraph('<w:pPr><w:pStyle w:val="H"/><w:jc w:val="center"/></w:pPr>', run('Hello', ITALIC));
  const body = `<w:tbl><w:tblPr><w:tblW w:w="0"/></w:tblPr><w:tr><w:tc>${cell}</w:tc></w:tr></w:tbl>`;
  const file = write(
    docx(body, `<w:style w:styleId="H"><w:rPr>${BOLD}</w:rPr></w:style>`),
    ['مرحبا Acme 2.0.'],
    into('ar'),
  );
  const xml = partsOf(file)['word/document.xml'];
  expect(xml).toContain('<w:tblPr><w:bidiVisual/><w:tblW');
  expect(xml).toContain('<w:pStyle w:val="H"/><w:bidi/><w:jc');
  const inArabic = (rtl) => `<w:bCs w:val="1"/><w:i/><w:iCs/>${rtl}<w:lang w:bidi="ar-EG"/>`;
  expect(xml).toContain(
    run('مرحبا ', inArabic('<w:rtl/>')) + run('Acme 2.0', inArabic('')) + run('.', inArabic('<w:rtl/>')),
  );

  const back = { languages: { source: 'ar', target: 'en' } };
  expect(shown('a.docx', file, back)).toEqual(['مرحبا Acme 2.0.']);
  const returned = partsOf(write(file, ['Hello'], back))['word/document.xml'];
  expect(returned).toMatch(/<w:bidiVisual w:val="0"\/>.*<w:bidi w:val="0"\/>/);
  expect(returned).not.toContain('<w:rtl/>');
});

describe('a file from LibreOffice', () => {
  const manual = fixture('manual.docx');

  test('gives the text of every story', () => {
    expect(shown('a.docx', manual)).toEqual([
      'Before you start',
      'Close the <bold>main valve</bold> and open the <colour italic>drain tap</colour italic>.<footnote/> Wait a minute.',
      'Read the <link>safety notes</link> first.<endnote/>',
      'Check the <comment>seal</comment> every year.',
      ...['Part', 'Weight', 'Filter', '1.5 kg'],
      'Keep the pump out of the frost.',
      'Alt text: A blue warning box',
      'Text box: Never run it <bold>dry</bold>.',
      'Footnote: The tap is under the tank.',
      'Endnote: They are also in the box.',
      'Header: Garden pump manual',
      'Footer: Page <field PAGE/> of <field NUMPAGES/>',
      'Comment: Is this the right word?',
    ]);
  });

  test.each([undefined, 'Hors gel.'])('gets a text box’s translation in both its copies, inside %s', (host) => {
    const file = write(manual, [...Array(8), host, 'Un "cadre"', 'Jamais à <1>sec</1>.']);
    const xml = partsOf(file)['word/document.xml'];
    expect(xml.match(/Jamais à|Never run/g)).toEqual(['Jamais à', 'Jamais à']);
    expect(xml).toContain('descr="Un &quot;cadre&quot;"');
  });
});
