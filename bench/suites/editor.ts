import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { Workspace } from '../../src-main/library.ts';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { type TuningRequest, trainMemory } from '../../src-main/memory/models/training.ts';
import { startServer } from '../../src-main/server/server.ts';
import { dataPath } from '../data.ts';
import type { Figure } from '../suite.ts';
import { casesOf } from '../trained.ts';
import { openings, translating } from '../translator.ts';

/** The Translate screen in Chromium, with the `software` memory and a DOCX of 10,000 paragraphs. */
export default async function* editorSuite(): AsyncIterable<Figure> {
  const workspace = new Workspace(mkdtempSync(join(tmpdir(), 'exempla-bench-')));
  const path = join(workspace.folder, 'software.exempla');
  const server = await startServer(workspace);
  const browser = await chromium.launch(launchOptions());
  try {
    const files = ['en', 'fr'].map((side) => ({ path: dataPath(`software/train.${side}.gz`) }));
    await importFiles({ memory: path, files, parallel: true, from: 'en', to: 'fr' });
    // Any tuning will do, as long as the app then starts none of its own.
    const set = casesOf('software', 'dev')
      .slice(0, 20)
      .map(({ source, reference }) => ({ source: source.text, references: [reference] }));
    const tuning: TuningRequest = { engines: ['best', 'ebmt', 'smt'], set };
    await inForeground(path, { threads: availableParallelism() }, (runner) => trainMemory({ tuning }, runner));
    await workspace.openPath(path).models.settled();
    // The stopwatch is sent to the page as text, which its security policy would not run.
    const page = await browser.newPage({ viewport: { width: 1360, height: 820 }, bypassCSP: true });
    await page.goto(server.address);
    yield* openings(page, async () => {
      await page.goto('about:blank');
      const jobs = workspace.lastOpened.store.translationJobs;
      for (const { id } of jobs.all()) jobs.delete(id);
      await page.goto(server.address);
    });
    yield* translating(page);
  } finally {
    await browser.close();
    await server.close();
    await workspace.close();
    rmSync(workspace.folder, { recursive: true });
  }
}
