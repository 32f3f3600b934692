import { strToU8, zipSync } from 'fflate';

const ODF = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  style: 'style',
  draw: 'drawing',
  presentation: 'presentation',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
})
  .map(([prefix, name]) => ` xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join('');
const OTHERS = ' xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"';

export const zipped = (parts: Record<string, string>, level: 0 | 6 = 0) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level }));

export const odfPart = (root: string, content: string) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<office:${root}${ODF}${OTHERS} office:version="1.2">${content}</office:${root}>`;

/** `kind` is text, presentation or spreadsheet. */
export function odf(kind: string, body: string, { automatic = '', styles = '', parts = {} } = {}) {
  const mimetype = `application/vnd.oasis.opendocument.${kind}`;
  const entry = (path: string, type: string) => `<m:file-entry m:full-path="${path}" m:media-type="${type}"/>`;
  const entries = entry('/', mimetype) + entry('content.xml', 'text/xml') + entry('styles.xml', 'text/xml');
  return zipped({
    mimetype,
    'content.xml': odfPart(
      'document-content',
      `<office:automatic-styles>${automatic}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body>`,
    ),
    'styles.xml': odfPart('document-styles', styles),
    'META-INF/manifest.xml': `<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">${entries.replaceAll('m:', 'manifest:')}</manifest:manifest>`,
    ...parts,
  });
}

export const p = (content: string) => `<text:p>${content}</text:p>`;
export const span = (style: string, content: string) => `<text:span text:style-name="${style}">${content}</text:span>`;
export const textStyle = (name: string, properties: string, family = 'text') =>
  `<style:style style:name="${name}" style:family="${family}"><style:text-properties ${properties}/></style:style>`;
export const cell = (content: string, attributes = '') =>
  `<table:table-cell office:value-type="string"${attributes}>${content}</table:table-cell>`;
export const sheet = (...rows: string[]) =>
  `<table:table table:name="S"><table:table-column/>${rows.map((row) => `<table:table-row>${row}</table:table-row>`).join('')}</table:table>`;

export const content = (text: string) => `<Content>${text}</Content>`;
export const range = (inner: string, attributes = '') =>
  `<CharacterStyleRange AppliedCharacterStyle="CharacterStyle/$ID/[No character style]"${attributes}>${inner}</CharacterStyleRange>`;
export const paragraphs = (...ranges: string[]) =>
  `<ParagraphStyleRange>\n${ranges.join('\n')}\n</ParagraphStyleRange>`;
export const frame = (story: string, x = 0, y = 0, attributes = 'PreviousTextFrame="n"') =>
  `<TextFrame ParentStory="${story}" ItemTransform="1 0 0 1 ${x} ${y}" ${attributes}/>`;

/** Each spread has the pages 1 and 2, left and right of 0. By default each story has a frame, one under the other. */
export function idml(stories: Record<string, string>, { spreads = [] as string[], master = '', map = '' } = {}) {
  const part = (name: string, inner: string) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<idPkg:${name} xmlns:idPkg="urn:idml">${inner}</idPkg:${name}>`;
  const pages = [-500, 0]
    .map((x, i) => `<Page Name="${i + 1}" GeometricBounds="0 0 800 500" ItemTransform="1 0 0 1 ${x} 0"/>`)
    .join('');
  const frames =
    spreads.length > 0
      ? spreads
      : [
          Object.keys(stories)
            .map((id, i) => frame(id, -400, 20 * i))
            .join(''),
        ];
  const parts = [
    ['MasterSpread', 'm', `<MasterSpread>${pages}${master}</MasterSpread>`],
    ...frames.map((items, i) => ['Spread', `s${i}`, `<Spread>${pages}${items}</Spread>`]),
    ...Object.entries(stories).map(([id, inner]) => [
      'Story',
      id,
      `<Story Self="${id}"><StoryPreference/>${inner}</Story>`,
    ]),
  ];
  const list = parts.map(([name, id]) => `<idPkg:${name} src="${id}.xml"/>`).join('');
  return zipped({
    mimetype: 'application/vnd.adobe.indesign-idml-package',
    'designmap.xml': `<?aid style="50"?><Document xmlns:idPkg="urn:idml">${map}${list}</Document>`,
    ...Object.fromEntries(parts.map(([name, id, inner]) => [`${id}.xml`, part(name, inner)])),
  });
}
