import type { Remark } from '../../../src-shared/import.ts';
import { type ExportRequest, exportMemory } from '../export.ts';
import type { MemoryJob } from './context.ts';

/** Gives the export's warnings. */
export function exportForDownload(request: Omit<ExportRequest, 'memory'>, job: MemoryJob): Promise<Remark[]> {
  return job.withMemory(
    async ({ path }) => (await exportMemory({ ...request, memory: path }, { report: job.report })).warnings,
  );
}
