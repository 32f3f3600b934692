import { sentenceRanges } from '../../src-main/engine/text/sentences.ts';
import { openDocument } from '../../src-main/formats/documents/formats.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';
import { wordFile } from '../word-file.ts';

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
