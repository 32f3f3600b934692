// A bilingual table in a Word file. It is read by its text alone, since an editor cuts and styles runs as it likes.

import { strToU8, zipSync } from 'fflate';
import { languageName } from '../../../src-shared/language.ts';
import type { ReviewComment } from '../../../src-shared/review.ts';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { DocumentOptions } from '../documents/document-format.ts';
import { type OfficeLanguage, officeLanguages } from '../documents/office/languages.ts';
import { Package } from '../documents/office/package.ts';
import { childNamed, descendantsNamed, localName, textOf, type XmlElement } from '../xml/element.ts';
import { escapeText } from '../xml/write.ts';
import { KEY_LENGTH, Markers, type ReturnedRow, type ReturnedSheet, type ReviewSheet, writable } from './rows.ts';

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const RELATIONSHIP = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** With their widths in twentieths of a point, which fill an A4 page on its side. */
const COLUMNS = [
  ['No.', 1100],
  ['Source', 5600],
  ['Translation', 5600],
  ['Comment', 2800],
] as const;

const INSTRUCTIONS =
  'Edit the translations, with or without tracked changes. Add comments as usual, or in the last column. ' +
  'Red markers such as ⟨1⟩ and ⟨/1⟩ stand for formatting: keep them, and move them with their words. ' +
  'Leave the first two columns, the grey translations and the order of the rows as they are.';

const paragraphStyle = (name: string, paragraph: string, run: string): string =>
  `<w:style w:type="paragraph" w:customStyle="1" w:styleId="${name}"><w:name w:val="${name}"/><w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`;

function styles({ languages }: ReviewSheet): string {
  const { source, target } = officeLanguages(languages);
  const side = (name: string, { code, rightToLeft }: OfficeLanguage, proofing = ''): string =>
    paragraphStyle(
      name,
      rightToLeft ? '<w:bidi/>' : '',
      `${proofing}<w:lang w:val="${code}" w:eastAsia="${code}" w:bidi="${code}"/>`,
    );
  return `<w:styles ${WORD}><w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="21"/></w:rPr></w:rPrDefault></w:docDefaults>${[
    side('ReviewSource', source, '<w:noProof/>'),
    side('ReviewTarget', target),
    paragraphStyle('ReviewKey', '', '<w:noProof/><w:color w:val="808080"/><w:sz w:val="12"/>'),
    paragraphStyle('ReviewTitle', '<w:keepNext/><w:spacing w:before="200" w:after="100"/>', '<w:b/><w:sz w:val="26"/>'),
  ].join('')}</w:styles>`;
}

const BREAKS = new Map(Object.entries({ '\n': '<w:br/>', '\t': '<w:tab/>' }));

function run(text: string, properties = ''): string {
  const content = writable(text)
    .split(/([\n\t])/)
    .map((part) => part && (BREAKS.get(part) ?? `<w:t xml:space="preserve">${escapeText(part)}</w:t>`));
  return text && `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}${content.join('')}</w:r>`;
}

const paragraph = (runs: string, style?: string): string =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${runs}</w:p>`;

function tableRow(cells: string[], shaded: (column: number) => boolean, properties = ''): string {
  const written = cells.map((content, column) => {
    const shading = shaded(column) ? '<w:shd w:val="clear" w:color="auto" w:fill="EFEFEF"/>' : '';
    return `<w:tc><w:tcPr><w:tcW w:w="${COLUMNS[column][1]}" w:type="dxa"/>${shading}</w:tcPr>${content}</w:tc>`;
  });
  return `<w:tr>${properties}${written.join('')}</w:tr>`;
}

function table({ key, languages }: ReviewSheet, rows: ReviewSheet['documents'][number]['rows']): string {
  const lines = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV'].map(
    (side) => `<w:${side} w:val="single" w:sz="4" w:space="0" w:color="B0B0B0"/>`,
  );
  const margins = ['top', 'left', 'bottom', 'right'].map((side) => `<w:${side} w:w="70" w:type="dxa"/>`);
  const grid = COLUMNS.map(([, width]) => `<w:gridCol w:w="${width}"/>`);
  const named = ['', ...[languages.source, languages.target].map((code) => ` (${languageName(code)})`), ''];
  const headings = COLUMNS.map(([name], column) => paragraph(run(name + named[column], '<w:b/>')));
  const { source, target } = officeLanguages(languages);
  const directions = [source, target].map(({ rightToLeft }) => (rightToLeft ? '<w:rtl/>' : ''));
  const body = rows.map((row) => {
    const markers = new Markers(row);
    const runs = (segment: Segment, side: number): string =>
      markers
        .parts(segment)
        .map((part, at) => run(part, at % 2 === 1 ? '<w:noProof/><w:color w:val="C00000"/>' : directions[side]))
        .join('');
    const cells = [
      paragraph(run(`${row.number}`)) + paragraph(run(key), 'ReviewKey'),
      paragraph(runs(row.source, 0), 'ReviewSource'),
      paragraph(runs(row.target, 1), 'ReviewTarget'),
      paragraph(''),
    ];
    return tableRow(cells, (column) => column === 0 || (column === 2 && row.locked));
  });
  const head = tableRow(headings, () => true, '<w:trPr><w:tblHeader/></w:trPr>');
  return `<w:tbl><w:tblPr><w:tblW w:w="0" w:type="auto"/><w:tblBorders>${lines.join('')}</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>${margins.join('')}</w:tblCellMar></w:tblPr><w:tblGrid>${grid.join('')}</w:tblGrid>${head}${body.join('')}</w:tbl>`;
}

function relationships(targets: Record<string, string>): string {
  const all = Object.entries(targets).map(
    ([type, path], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIP}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${all.join('')}</Relationships>`;
}

/** A table for each document. The file opens with the tracking of changes switched on. */
export function writeWordTable(sheet: ReviewSheet): Uint8Array {
  const body = [
    paragraph(run(sheet.title), 'ReviewTitle'),
    paragraph(run(INSTRUCTIONS)),
    ...sheet.documents.map(({ name, rows }) => paragraph(run(name), 'ReviewTitle') + table(sheet, rows)),
    paragraph(''),
    '<w:sectPr><w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/><w:pgMar w:top="850" w:right="850" w:bottom="850" w:left="850" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>',
  ];
  const types = Object.entries({ document: 'document.main', styles: 'styles', settings: 'settings' }).map(
    ([part, type]) =>
      `<Override PartName="/word/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${type}+xml"/>`,
  );
  const parts = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships({ officeDocument: 'word/document.xml' }),
    'word/_rels/document.xml.rels': relationships({ styles: 'styles.xml', settings: 'settings.xml' }),
    'word/document.xml': `<w:document ${WORD}><w:body>${body.join('')}</w:body></w:document>`,
    'word/styles.xml': styles(sheet),
    'word/settings.xml': `<w:settings ${WORD}><w:trackRevisions/><w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(DECLARATION + xml)]);
  return zipSync(Object.fromEntries(files), { level: 3 });
}

const CHARACTERS = new Map(
  Object.entries({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '\u2011', softHyphen: '\u00AD' }),
);

/** What a tracked change has removed, the codes of fields, properties, and the newer of two ways to say one thing. */
const UNREAD = new Set(['del', 'moveFrom', 'instrText', 'pPr', 'rPr', 'tcPr', 'sdtPr', 'Choice']);

/** What no translation can hold. */
const NOT_TEXT = new Set(['tbl', 'drawing', 'pict', 'object', 'sym', 'oMath', 'footnoteReference', 'endnoteReference']);

/** The text with all tracked changes accepted. Empty paragraphs at its ends come from a stray Enter. */
function readText(holder: XmlElement): { text: string; isText: boolean } {
  const paragraphs = [''];
  let isText = true;
  function collect(node: XmlElement | string): void {
    if (typeof node === 'string') return;
    const name = localName(node);
    if (NOT_TEXT.has(name)) isText = false;
    if (name === 't' || CHARACTERS.has(name)) paragraphs[paragraphs.length - 1] += CHARACTERS.get(name) ?? textOf(node);
    else if (!UNREAD.has(name)) node.children.forEach(collect);
    if (name !== 'p') return;
    const mark = childNamed(childNamed(node, 'pPr'), 'rPr');
    if (!childNamed(mark, 'del') && !childNamed(mark, 'moveFrom')) paragraphs.push('');
  }
  holder.children.forEach(collect);
  const [first, last] = [paragraphs.findIndex(Boolean), paragraphs.findLastIndex(Boolean)];
  return { text: paragraphs.slice(first, last + 1).join('\n'), isText };
}

/** A content control may stand round a cell. */
function cellsOf(holder: XmlElement): XmlElement[] {
  return holder.children.flatMap((node) =>
    typeof node === 'string' ? [] : localName(node) === 'tc' ? node : cellsOf(node),
  );
}

const LABEL = new RegExp(`^\\s*(\\d{1,9})\\s+([a-z\\d]{${KEY_LENGTH}})\\s*$`, 'i');

/** Columns are known by the heading row above them. Any that the reviser has added holds comments. */
export function readWordTable(bytes: Uint8Array, options: DocumentOptions): ReturnedSheet {
  const file = new Package(bytes, options, { name: 'a Word document', extension: 'docx', root: 'document' });
  const main = file.main();
  const unplaced = new Map<string | undefined, ReviewComment>();
  for (const part of file.related(main.path, 'comments'))
    for (const comment of part.records('comment')) {
      const [{ text }, { attributes }] = [readText(comment), comment];
      if (text.trim()) unplaced.set(attributes['w:id'], { author: attributes['w:author'] || undefined, text });
    }

  const rows: ReturnedRow[] = [];
  let [columns, width] = [[0, 1, 2], COLUMNS.length as number];
  for (const row of main.records('tr')) {
    if (childNamed(childNamed(row, 'trPr'), 'del')) continue;
    const cells = cellsOf(row).map(readText);
    const headed = COLUMNS.slice(0, 3).map(([name]) => cells.findIndex(({ text }) => text.startsWith(name)));
    if (!headed.includes(-1) && !cells.some(({ text }) => LABEL.test(text))) {
      [columns, width] = [headed, cells.length];
      continue;
    }
    const comments = (unplaced.size > 0 ? descendantsNamed(row, 'commentReference') : []).flatMap(({ attributes }) => {
      const comment = unplaced.get(attributes['w:id']);
      unplaced.delete(attributes['w:id']);
      return comment ?? [];
    });
    const texts = cells.map(({ text }) => text).filter((text) => text.trim());
    if (texts.length + comments.length === 0) continue;
    const [first, source, target] = columns.map((column) => cells[column] ?? { text: '', isText: false });
    const [, number, key] = LABEL.exec(first.text) ?? [];
    const isSound = key !== undefined && cells.length === width && target.isText;
    const others = isSound ? cells.filter(({ text }, column) => !columns.includes(column) && text.trim()) : [];
    rows.push({
      label: key === undefined ? undefined : { key: key.toLowerCase(), number: Number(number) },
      source: plainSegment(source.text),
      target: plainSegment(target.text),
      comments: [...comments, ...others.map(({ text }) => ({ text }))],
      damaged: isSound ? undefined : texts.join(' | '),
    });
  }
  return { rows, comments: [...unplaced.values()] };
}
