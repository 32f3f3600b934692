import { strToU8, zipSync } from 'fflate';
import { escapeText } from '../src-main/formats/xml/write.ts';

const PARAGRAPHS = 10_000;
const SCHEMAS = 'http://schemas.openxmlformats.org';

/** As Word leaves a much-edited text: a run for every four words, each with a revision id and a language. */
export function wordFile(lines: string[]): Uint8Array {
  const run = (text: string, i: number): string =>
    `<w:r w:rsidR="00A1${1000 + i}"><w:rPr>${i === 1 ? '<w:b/>' : ''}<w:lang w:val="en-GB"/></w:rPr><w:t xml:space="preserve">${escapeText(text)}</w:t></w:r>`;
  const body = Array.from({ length: PARAGRAPHS }, (_, i) => {
    const runs = lines[i % lines.length].match(/(?:\S+\s*){1,4}/g) ?? [];
    return `<w:p><w:pPr><w:pStyle w:val="Body"/></w:pPr>${runs.map(run).join('')}</w:p>`;
  });
  const relationship = `<Relationship Id="r" Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>`;
  return zipSync({
    '_rels/.rels': strToU8(`<Relationships>${relationship}</Relationships>`),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body.join('')}</w:body></w:document>`,
    ),
  });
}
