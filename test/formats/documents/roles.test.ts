import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { tagMeaning } from '../../../src-renderer/text/tag-meaning.ts';
import { opened } from '../../support/documents.ts';
import { docx, officeFile, paragraph, relationships, run, xmlPart } from '../../support/office.ts';

const roles = (name: string, content) =>
  opened(name, content)
    .units.map(({ role }) => role ?? '-')
    .join(' ');

const meanings = (name: string, content) =>
  opened(name, content).units.flatMap(({ source }) =>
    source.tags.flatMap((tag) => (tag.kind === 'close' ? [] : (tagMeaning(tag) ?? '-'))),
  );

const xliff = (body: string, header = '') =>
  `<xliff version="1.2" ${header && 'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"'}>
    <file source-language="en"><header>${header}</header><body>${body}</body></file></xliff>`;

const zipped = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));

describe('headings, list items, cells and notes are known', () => {
  it('in HTML and Markdown, but not in the texts within their tags', () => {
    const page = '<h2>A <img alt="b"> c</h2><p>d</p><ul><li><p>e</p></ul><table><td>f<ol><li>g</ol></table>';
    expect(roles('a.html', page)).toBe('heading - - item cell item');
    const markdown = '# a\n\nb[^1]\n\n- c\n\n| d |\n|---|\n| e |\n\nf\n===\n\n[^1]: g\n';
    expect(roles('a.md', markdown)).toBe('heading - item cell cell heading note');
  });

  it('in Word, through styles and what they are based on', () => {
    const styles = `<w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
      <w:style w:styleId="Own"><w:basedOn w:val="Titre1"/></w:style>`;
    const numbered = (id: number) => `<w:numPr><w:numId w:val="${id}"/></w:numPr>`;
    const withProperties = (properties: string) => paragraph(`<w:pPr>${properties}</w:pPr>`, run('Text'));
    const body = [`<w:pStyle w:val="Own"/>${numbered(1)}`, numbered(1), numbered(0)].map(withProperties).join('');
    const table = `<w:tbl><w:tr><w:tc>${paragraph(run('Text'))}</w:tc></w:tr></w:tbl>`;
    expect(roles('a.docx', docx(body + table, styles))).toBe('heading item - cell');
    const noted = officeFile({
      'word/document.xml': xmlPart('w:document', `<w:body>${paragraph(run('Text'))}</w:body>`),
      'word/_rels/document.xml.rels': relationships(['footnotes', 'footnotes.xml']),
      'word/footnotes.xml': xmlPart('w:footnotes', `<w:footnote>${paragraph(run('Text'))}</w:footnote>`),
    });
    expect(roles('a.docx', noted)).toBe('- note');
  });

  it('in OpenDocument', () => {
    const names = ['office', 'text', 'table'].map(
      (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
    );
    const file = zipped({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': `<office:document-content ${names.join(' ')}><office:body><office:text><text:h>a</text:h>
        <text:p>b<text:note><text:note-body><text:p>c</text:p></text:note-body></text:note></text:p>
        <text:list><text:list-item><text:p>d</text:p></text:list-item></text:list>
        <table:table><table:table-row><table:table-cell><text:p>e</text:p></table:table-cell></table:table-row></table:table>
        </office:text></office:body></office:document-content>`,
    });
    expect(roles('a.odt', file)).toBe('heading - note item cell');
  });

  it('in XLIFF, by a type or by a context of Trados', () => {
    const unit = (attributes = '') => `<trans-unit id="1" ${attributes}><source>Text</source></trans-unit>`;
    const body = `${unit('restype="x-html-h1"')}<group restype="cell">${unit()}</group>${unit('restype="button"')}`;
    expect(roles('a.xlf', xliff(body))).toBe('heading cell -');
    const sentence = `<trans-unit id="1"><source>Text</source>
      <seg-source><mrk mtype="seg" mid="1">Text</mrk></seg-source><sdl:seg-defs/></trans-unit>`;
    const grouped = `<group><sdl:cxts><sdl:cxt id="7"/></sdl:cxts>${sentence}</group><group>${sentence}</group>`;
    expect(roles('a.sdlxliff', xliff(grouped, '<cxt-defs><cxt-def id="7" type="x-tm-listitem"/></cxt-defs>'))).toBe(
      'item -',
    );
  });
});

describe('a tag says what it is', () => {
  it('in HTML and Markdown', () => {
    const page = '<p>a <strong>b</strong> <a href="b i">c</a> <code>d</code> <img src="e"> <span class="b">f</span> g';
    expect(meanings('a.html', page)).toEqual(['bold', 'link', 'code', 'picture', '-']);
    const markdown = 'a **b** _c_ [d](e) `f` g[^1] ![h](i) j';
    expect(meanings('a.md', markdown)).toEqual(['bold', 'italic', 'link', 'code', 'footnote', 'picture']);
  });

  it('in Word', () => {
    const note = '<w:r><w:footnoteReference w:id="1"/></w:r>';
    const runs = [run('a '), run('b', '<w:b/><w:i/>'), run(' c'), note, `<w:hyperlink>${run(' d')}</w:hyperlink>`];
    expect(meanings('a.docx', docx(paragraph(...runs, run(' e'))))).toEqual(['bold italic', 'footnote', 'link']);
  });

  it('in XLIFF, by its type or its native code', () => {
    const source = `a <g id="1" ctype="bold">b</g> <x id="2" ctype="image"/> <x id="3"/>
      <bpt id="4">&lt;cf italic="on" bold="off"&gt;</bpt>c<ept id="4">&lt;/cf&gt;</ept> d`;
    const file = xliff(`<trans-unit id="1"><source>${source}</source></trans-unit>`);
    expect(meanings('a.xlf', file)).toEqual(['bold', 'picture', '-', 'italic']);
  });
});
