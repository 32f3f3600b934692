import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Workspace } from '../../src-main/library.ts';
import { importFiles } from '../../src-main/memory/import/import.ts';
import type { OpenMemory } from '../../src-main/memory/open-memory.ts';
import { startAnalysis } from '../../src-main/workbench/analysis.ts';
import { confirmSegment } from '../../src-main/workbench/confirm.ts';
import { uploadDocuments } from '../../src-main/workbench/documents.ts';
import { exportJob } from '../../src-main/workbench/export.ts';
import { matchesForSegment } from '../../src-main/workbench/matches.ts';
import { startPretranslation } from '../../src-main/workbench/pretranslation.ts';
import { jobSegments, saveSegments } from '../../src-main/workbench/segments.ts';
import type { JobSegment } from '../../src-shared/translation-job.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { dataLines, dataPath } from '../data.ts';
import { type Figure, timed } from '../suite.ts';
import { wordFile } from '../word-file.ts';

const SAMPLED = 200;

const seconds = ({ cpu, wall }: { cpu: number; wall: number }): string =>
  `${cpu.toFixed(2)} s of CPU, ${wall.toFixed(2)} s by the clock`;

/** The server's share of a job: a DOCX of 10,000 paragraphs against the `software` memory. No models are needed. */
export default async function* jobsSuite(): AsyncIterable<Figure> {
  const workspace = new Workspace(mkdtempSync(join(tmpdir(), 'exempla-bench-')));
  const path = join(workspace.folder, 'software.exempla');
  try {
    const files = ['en', 'fr'].map((side) => ({ path: dataPath(`software/train.${side}.gz`) }));
    await importFiles({ memory: path, files, parallel: true, from: 'en', to: 'fr' });
    const open = workspace.openPath(path);
    await open.models.snapshot('index');
    while (!open.models.state().halted)
      await Promise.all(open.activities.list().map(({ id }) => open.activities.cancel(id)));
    yield* working(open);
  } finally {
    await workspace.close();
    rmSync(workspace.folder, { recursive: true });
  }
}

async function* working(open: OpenMemory): AsyncIterable<Figure> {
  const { store } = open;
  const upload = { name: 'bench.docx', bytes: Readable.from([wordFile(dataLines('software/test.en'))]) };
  const made = await timed(() => uploadDocuments(open, [upload], { direction: 'forward', machineTranslation: true }));
  const job = made.result.id;
  const sent = await timed(() => JSON.stringify(jobSegments(store, job)));
  const segments: JobSegment[] = JSON.parse(sent.result);
  const size = `${segments.length.toLocaleString('en')} segments`;
  yield { name: `Make a job of ${size}`, measured: seconds(made) };
  yield { name: 'Send them to the editor', measured: seconds(sent) };

  async function inBackground(name: string, start: () => Promise<Activity>): Promise<Figure> {
    const run = await timed(async () => open.activities.ended((await start()).id));
    if (run.result.state !== 'done') throw new Error(run.result.error);
    return { name, measured: seconds(run) };
  }
  yield await inBackground('Analyse', () => startAnalysis(open, job));
  yield await inBackground('Pre-translate at 75%', () => startPretranslation(open, job, { min: 75 }));

  async function each(name: string, work: (segment: JobSegment) => unknown): Promise<Figure> {
    const { cpu, wall } = await timed(async () => {
      for (const segment of segments.slice(0, SAMPLED)) await work(segment);
    });
    const [spent, waited] = [cpu, wall].map((time) => ((1000 * time) / SAMPLED).toFixed(1));
    return { name, measured: `${spent} ms of CPU, ${waited} ms by the clock` };
  }
  yield await each("Find a segment's matches", ({ id }) => matchesForSegment(open, job, id));
  yield await each('Save a draft', ({ id, source }) => saveSegments(store, job, [{ id, target: source }]));
  yield await each('Confirm and propagate', ({ id }) => confirmSegment(store, job, id, { status: 'confirmed' }));
  const exported = await timed(async () =>
    buffer((await exportJob(open, { job, format: 'original', force: true })).bytes),
  );
  yield { name: 'Export', measured: seconds(exported) };
}
