import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Memory } from '../../src-main/store/memory.ts';
import { createJob } from '../../src-main/workbench/jobs.ts';
import { reviewFindings } from '../../src-main/workbench/review/deciding.ts';
import { writeReview } from '../../src-main/workbench/review/sending.ts';
import { takeBack } from '../../src-main/workbench/review/taking-back.ts';
import { restoreVersion, updateDocument } from '../../src-main/workbench/versions/updating.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';
import { wordFile } from '../word-file.ts';

const PARAGRAPHS = 10_000;
const MOST_SECONDS = 5;

async function figure(name: string, work: () => string): Promise<Figure> {
  const { cpu, result } = await timed(work);
  return {
    name,
    measured: `${cpu.toFixed(1)} s of CPU (${result})`,
    target: `${MOST_SECONDS} s`,
    met: cpu <= MOST_SECONDS,
  };
}

/** Reviews and updates a DOCX of 10,000 paragraphs from `software`, in which every segment is translated and has an example. */
export default async function* revisingSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  const memory = Memory.create(join(folder, 'revising.exempla'), { source: 'en', target: 'fr' });
  try {
    const lines = dataLines('software/train.en.gz').slice(0, PARAGRAPHS);
    const docx = (paragraphs: string[]): { name: string; bytes: Uint8Array } => ({
      name: 'a.docx',
      bytes: wordFile(paragraphs),
    });
    const { id: job, documents } = createJob(memory, [docx(lines)], {
      direction: 'forward',
      machineTranslation: false,
    });
    const place = { job, document: documents[0].id };
    memory.write(() => {
      for (const old of memory.segments.ofJob(job)) {
        const segment = {
          ...old,
          target: { ...old.source, text: `${old.source.text} ¶` },
          status: 'confirmed' as const,
        };
        memory.segments.save({ ...segment, origin: 'typed' });
        memory.segments.ties.setLesson(segment, { example: old.id, made: true });
      }
    });

    const files = unzipSync(writeReview(memory, { job, format: 'docx' }));
    files['word/document.xml'] = strToU8(strFromU8(files['word/document.xml']).replaceAll('¶', '§'));
    const returned = [
      { name: 'Word.docx', bytes: zipSync(files, { level: 1 }) },
      {
        name: 'XLIFF.xlf',
        bytes: strToU8(strFromU8(writeReview(memory, { job, format: 'xliff' })).replaceAll('¶', '§')),
      },
    ];
    for (const file of returned)
      yield await figure(`Take back ${file.name.split('.')[0]} with every row edited, and list the findings`, () => {
        const { rows, added } = takeBack(memory, job, file);
        JSON.stringify(reviewFindings(memory, job));
        return `${added} of ${rows} rows`;
      });

    const moved = [...lines.slice(PARAGRAPHS / 2), ...lines.slice(0, PARAGRAPHS / 2)];
    const versions = {
      'a tenth changed and half moved': docx(moved.map((line, n) => (n % 10 === 0 ? `Then ${line}` : line))),
      'every paragraph changed': docx(lines.map((line) => `Also ${line}`)),
    };
    for (const [name, file] of Object.entries(versions)) {
      yield await figure(`Update with ${name}`, () => {
        const { unchanged, changed, added } = updateDocument(memory, place, file);
        return `${unchanged} unchanged, ${changed} changed, ${added} new`;
      });
      yield await figure('Undo that', () => `${restoreVersion(memory, place, 1).unchanged} unchanged`);
    }
  } finally {
    memory.close();
    rmSync(folder, { recursive: true });
  }
}
