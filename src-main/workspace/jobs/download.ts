import type { Remark } from '../../../src-shared/import.ts';
import { exportModel, type ModelKind } from '../export/model.ts';
import { exportMemory } from '../export.ts';
import { prepareEngine } from '../models/prepare.ts';
import { type JobExport, writeJobExport } from '../translation/export.ts';
import type { MemoryJob } from './context.ts';

/** Examples, by default all, the terms, one of the models, or a translation job's documents. */
export type DownloadContent =
  { collection?: string; ids?: Int32Array } | { terms: true } | { model: ModelKind } | { translation: JobExport };

/** Gives the export's warnings. */
export async function exportForDownload(
  request: DownloadContent & { file: string },
  job: MemoryJob,
): Promise<Remark[]> {
  if ('translation' in request) return writeJobExport(request.translation, request.file, job);
  const watcher = { report: job.report };
  if ('model' in request) {
    await exportModel(await prepareEngine('models', job), request.model, request.file, watcher);
    return [];
  }
  return job.withMemory(async ({ path }) => (await exportMemory({ ...request, memory: path }, watcher)).warnings);
}
