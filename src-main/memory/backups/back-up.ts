import { statSync } from 'node:fs';
import type { Backup, BackupKind } from '../../../src-shared/backups.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { copyMemory } from '../../store/copy.ts';
import { BackupFolder } from './folder.ts';

/** Older backups go only once the new one has been found sound, so damage never pushes out the last good one. */
export function backUp(kind: BackupKind, runner: MemoryRunner): Promise<Backup> {
  return runner.withMemory(async ({ path, id, erasures }) => {
    if (erasures.needsScrub) erasures.scrub();
    const folder = new BackupFolder(path, id);
    const backup = await folder.add(kind, footprintOf(path).size, (draft) => copyMemory(path, draft, runner.report));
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

export const BACKING_UP = work('backup', backUp);
