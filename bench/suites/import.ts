import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { escapeText } from '../../src-main/formats/xml/write.ts';
import { measure } from '../command.ts';
import { dataLines, dataPath } from '../data.ts';
import type { Figure } from '../suite.ts';

const LANGUAGES = ['--from', 'en', '--to', 'fr'];

/** Writes the `legal` pairs over and over, numbered so that none is a duplicate, and gives their number. */
function writeLargeTmx(path: string, bytes: number): number {
  const [sources, targets] = ['en', 'fr'].map((side) => dataLines(`legal/train.${side}.gz`).map(escapeText));
  const file = openSync(path, 'w');
  let count = 0;
  for (let written = writeSync(file, '<tmx version="1.4"><header srclang="en"/><body>\n'); written < bytes; ) {
    const units = sources.map((source, n) => {
      const tuv = (language: string, text: string): string =>
        `<tuv xml:lang="${language}"><seg>${count} ${text}</seg></tuv>`;
      count++;
      const head = '<tu creationdate="20200102T030405Z" creationid="bench"><prop type="x-domain">legal</prop>';
      return `${head}${tuv('en', source)}${tuv('fr', targets[n])}</tu>\n`;
    });
    written += writeSync(file, units.join(''));
  }
  writeSync(file, '</body></tmx>\n');
  closeSync(file);
  return count;
}

export default async function* importSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  try {
    const memory = join(folder, 'software.exempla');
    const software = [
      'import',
      memory,
      '--parallel',
      ...['en', 'fr'].map((side) => dataPath(`software/train.${side}.gz`)),
    ];
    const first = measure(...software, ...LANGUAGES);
    yield { name: 'Import `software`, 177,770 pairs', measured: first.text, target: 'under 10 s', met: first.cpu < 10 };
    yield { name: 'The same again, which adds nothing', measured: measure(...software).text };
    yield { name: 'Export it to TMX', measured: measure('export', memory, join(folder, 'software.tmx')).text };
    const units = writeLargeTmx(join(folder, 'large.tmx'), 500e6).toLocaleString('en');
    const large = measure('import', join(folder, 'large.exempla'), join(folder, 'large.tmx'), ...LANGUAGES);
    yield {
      name: `Import a 500 MB TMX, ${units} units`,
      measured: large.text,
      target: 'under 400 MB',
      met: large.peak < 400,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
