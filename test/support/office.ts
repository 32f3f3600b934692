import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { opened } from './documents.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  a: 'drawingml/2006/main',
  p: 'presentationml/2006/main',
  r: 'officeDocument/2006/relationships',
  wp: 'drawingml/2006/wordprocessingDrawing',
  mc: 'markup-compatibility/2006',
})
  .map(([prefix, path]) => ` xmlns:${prefix}="${SCHEMAS}/${path}"`)
  .join('');

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/office/${name}`, import.meta.url));

export const xmlPart = (root: string, content: string) =>
  `<?xml version="1.0" encoding="UTF-8"?>\r\n<${root}${NAMESPACES}>${content}</${root}>`;

/** Each entry is a type and a target. Their ids are r0, r1 and so on. */
export const relationships = (...entries: string[][]) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries
    .map(
      ([type, to], i) =>
        `<Relationship Id="r${i}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${to}"/>`,
    )
    .join('')}</Relationships>`;

/** A package whose main part is the first. */
export function officeFile(parts: Record<string, string | Uint8Array>) {
  const all = { '_rels/.rels': relationships(['officeDocument', Object.keys(parts)[0]]), ...parts };
  return zipSync(
    Object.fromEntries(Object.entries(all).map(([path, xml]) => [path, typeof xml === 'string' ? strToU8(xml) : xml])),
  );
}

export const docx = (body: string, styles = '') =>
  officeFile({
    'word/document.xml': xmlPart('w:document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships(['styles', 'styles.xml']),
    'word/styles.xml': xmlPart('w:styles', styles),
  });

export const run = (text: string, properties = '') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (...content: string[]) => `<w:p>${content.join('')}</w:p>`;

/** Unpacked by another library than the one that packed them. */
export const partsOf = (bytes: Uint8Array): Record<string, string> =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, data]) => [path, strFromU8(data)]));

/** The units with their tags' codes, each after its place. */
export const shown = (name: string, bytes: Uint8Array, options = {}) =>
  opened(name, bytes, options).units.map(({ source: { text, tags }, place }) => {
    const marked = tags.reduceRight((rest, { at, code }) => rest.slice(0, at) + code + rest.slice(at), text);
    return place ? `${place}: ${marked}` : marked;
  });
