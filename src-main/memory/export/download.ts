import type { Remark } from '../../../src-shared/import.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { prepareEngine } from '../engines/prepare.ts';
import { exportMemory } from './export.ts';
import { exportModel, type ModelKind } from './model.ts';
import { Output } from './output.ts';

/** Examples, by default all, the terms, or one of the models. */
export type DownloadContent = { collection?: string; ids?: Int32Array } | { terms: true } | { model: ModelKind };

/** Gives the export's warnings. */
export async function exportForDownload(
  request: DownloadContent & { file: string },
  runner: MemoryRunner,
): Promise<Remark[]> {
  const watcher = { report: runner.report };
  if ('model' in request) {
    const output = await runner.withMemory(({ path }) => new Output(request.file, path));
    await exportModel(await prepareEngine('models', runner), request.model, output, watcher);
    return [];
  }
  return runner.withMemory(async ({ path }) => (await exportMemory({ ...request, memory: path }, watcher)).warnings);
}

export const EXPORTING = work('export', exportForDownload);
