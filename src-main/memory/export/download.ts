import type { Remark } from '../../../src-shared/import.ts';
import type { ExportReport } from '../../../src-shared/library.ts';
import type { ModelFile } from '../../../src-shared/models.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { trainModels } from '../../engine/translator/training.ts';
import { prepareEngine } from '../engines/prepare.ts';
import { seedOf } from '../engines/read-update.ts';
import type { EngineSeed } from '../engines/update.ts';
import { takeSnapshot } from '../models/indexing.ts';
import { lendersOfExamples } from '../models/snapshot.ts';
import { trainingOptions } from '../models/training.ts';
import { type ExportRequest, exportMemory } from './export.ts';
import { exportModel } from './model.ts';
import { Output } from './output.ts';

/** Examples, by default all, the terms, or one of the models. */
export type DownloadContent = { collection?: string; ids?: Int32Array } | { terms: true } | { model: ModelFile };

function writeEntries(request: Omit<ExportRequest, 'memory'>, runner: MemoryRunner): Promise<ExportReport> {
  return runner.withMemory(({ path }) => exportMemory({ ...request, memory: path }, runner));
}

/** An engine of the memory's own examples, since no export may hold what a reference has lent. */
async function trainedAlone(runner: MemoryRunner): Promise<EngineSeed> {
  const { seed, options } = await runner.withMemory((memory) => ({
    seed: seedOf(memory, takeSnapshot(memory, runner)),
    options: trainingOptions(memory),
  }));
  return { ...seed, models: await trainModels(seed.index, options, runner) };
}

/** Gives the number of lines. */
async function writeModel({ model, file }: { model: ModelFile; file: string }, runner: MemoryRunner): Promise<number> {
  const output = await runner.withMemory(({ path }) => new Output(file, path));
  const hasLenders = await runner.withMemory((memory) => lendersOfExamples(memory).length > 0);
  const seed = await (hasLenders ? trainedAlone(runner) : prepareEngine('models', runner));
  // A thread that was cut off would leave its draft behind.
  return runner.shield(() => exportModel(seed, model, output, runner));
}

/** Gives the export's warnings. */
async function exportForDownload(request: DownloadContent & { file: string }, runner: MemoryRunner): Promise<Remark[]> {
  if (!('model' in request)) return (await writeEntries(request, runner)).warnings;
  await writeModel(request, runner);
  return [];
}

export const EXPORTING = work('export', exportForDownload);
export const EXPORTING_FILE = work('export', writeEntries, 'export-file');
export const EXPORTING_MODEL = work('export', writeModel, 'export-model');
