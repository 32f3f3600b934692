import { strToU8, zipSync } from 'fflate';
import { sentenceRanges } from '../../src-main/engine/text/sentences.ts';
import { openDocument } from '../../src-main/formats/documents/formats.ts';
import { escapeText } from '../../src-main/formats/xml/write.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const PARAGRAPHS = 10_000;
const SCHEMAS = 'http://schemas.openxmlformats.org';

/** As Word leaves a much-edited text: a run for every four words, each with a revision id and a language. */
function wordFile(lines: string[]): Uint8Array {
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

/** Joins the lines that look like whole sentences, and looks for the joins. */
function breaksFound(file: string): Figure {
  const lines = dataLines(file)
    .map((line) => line.trim())
    .filter((line) => /^\P{Ll}.*[.?!።]["”»)]?$/u.test(line));
  const found = new Set(sentenceRanges(lines.join(' '), file.split('.')[1]).map(({ end }) => end));
  let end = -1;
  const hits = lines.filter((line) => {
    end += line.length + 1;
    return found.has(end);
  }).length;
  return {
    name: `Sentence ends in ${file}`,
    measured: `${hits} of ${lines.length}, and ${found.size - hits} inside lines`,
  };
}

export default async function* office(): AsyncGenerator<Figure> {
  const bytes = wordFile(dataLines('software/test.en'));
  const options = { name: 'bench.docx', languages: { source: 'en', target: 'fr' } };
  const { result: document, cpu } = await timed(() => openDocument(bytes, options));
  const size = `a DOCX of ${document.units.length.toLocaleString('en')} paragraphs`;
  yield { name: `Reading ${size}, CPU`, measured: `${cpu.toFixed(2)} s`, target: 'under 1 s', met: cpu < 1 };
  const written = await timed(() =>
    document.write(
      document.units.map(({ source }) => ({ target: { ...source, text: `${source.text}!` }, status: 'draft' })),
    ),
  );
  yield { name: 'Writing it with all of them translated, CPU', measured: `${written.cpu.toFixed(2)} s` };
  for (const file of ['europarl/test.en', 'europarl/test.fr', 'legal/test.en', 'legal/test.fr', 'multi30k/test.de'])
    yield breaksFound(file);
}
