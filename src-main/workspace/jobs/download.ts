import type { Remark } from '../../../src-shared/import.ts';
import { exportModel, type ModelKind } from '../export/model.ts';
import { exportMemory } from '../export.ts';
import { prepareEngine } from '../models/prepare.ts';
import type { MemoryJob } from './context.ts';

/** Examples, by default all, the terms, or one of the models. */
export type DownloadContent = { collection?: string; ids?: Int32Array } | { terms: true } | { model: ModelKind };

/** Gives the export's warnings. */
export async function exportForDownload(
  request: DownloadContent & { file: string },
  job: MemoryJob,
): Promise<Remark[]> {
  const watcher = { report: job.report };
  if ('model' in request) {
    await exportModel(await prepareEngine('models', job), request.model, request.file, watcher);
    return [];
  }
  return job.withMemory(async ({ path }) => (await exportMemory({ ...request, memory: path }, watcher)).warnings);
}
