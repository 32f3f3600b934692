import { statSync } from 'node:fs';
import type { Backup, BackupKind } from '../../../src-shared/backups.ts';
import { copyMemory } from '../../store/copy.ts';
import type { MemoryJob } from '../jobs/context.ts';
import { BackupFolder } from './folder.ts';

/** Older backups go only once the new one has been found sound, so damage never pushes out the last good one. */
export function backUp(kind: BackupKind, job: MemoryJob): Promise<Backup> {
  return job.withMemory(async ({ path }) => {
    const folder = new BackupFolder(path);
    const backup = await folder.add(kind, footprintOf(path).size, (draft) => copyMemory(path, draft, job.report));
    folder.rotate();
    return backup;
  });
}

/** The bytes of a memory and its log, and when any process last wrote to either. Opening it leaves an empty log. */
export function footprintOf(path: string): { size: number; changedAt: number } {
  const files = [path, `${path}-wal`].flatMap((file) => statSync(file, { throwIfNoEntry: false }) ?? []);
  return {
    size: files.reduce((sum, { size }) => sum + size, 0),
    changedAt: Math.max(0, ...files.map(({ size, mtimeMs }) => (size > 0 ? mtimeMs : 0))),
  };
}
