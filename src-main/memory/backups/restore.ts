import { constants, existsSync } from 'node:fs';
import { copyFile, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Backup } from '../../../src-shared/backups.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { Watcher } from '../../background/memory-runner.ts';
import { startNewLine } from '../../store/copy.ts';
import { removeLog, removeWithLog } from '../../store/draft.ts';
import { accessOf, draftIn, moveIntoPlace } from '../../store/files.ts';
import { Memory } from '../../store/memory.ts';
import { keepPrivate, locate } from '../../store/place.ts';
import { requireUnused } from '../../store/sharing.ts';
import { footprintOf } from './back-up.ts';
import { BackupFolder } from './folder.ts';

/**
 * Puts a backup in the place of a memory that nobody has open, and gives the backup that now holds what was there.
 * Until one last rename the memory is as it was, whatever happens.
 */
export async function restoreBackup(
  memoryPath: string,
  name: string,
  { report, signal }: Watcher = {},
): Promise<Backup | undefined> {
  const step = (done: number): void => {
    report?.({ stage: 'Restoring', done, total: 2 });
    signal?.throwIfAborted();
  };
  step(0);
  const path = locate(memoryPath);
  const folder = new BackupFolder(path);
  const backup = folder.pathOf(name);
  const draft = draftIn(dirname(path));
  try {
    if (existsSync(path)) requireUnused(path);
    keepPrivate(path);
    await copyWithLog(backup, draft);
    if (countIn(draft) === undefined)
      throw new UserError('damaged-memory', `The backup ${backup} cannot be opened. Choose another.`, { file: backup });
    startNewLine(draft);
    step(1);
    const replaced = existsSync(path) ? await keepAsItIs(path, folder) : undefined;
    removeLog(path);
    await moveIntoPlace(draft, path, existsSync(path) ? undefined : accessOf(backup));
    keepPrivate(path);
    return replaced;
  } finally {
    removeWithLog(draft);
  }
}

/** Copies bytes and not tables, since a damaged memory may still hold work that is in no backup. */
async function keepAsItIs(path: string, folder: BackupFolder): Promise<Backup> {
  const examples = countIn(path);
  requireUnused(path);
  const before = footprintOf(path);
  const kept = await folder.add('replaced', before.size, (draft) => copyWithLog(path, draft).then(() => examples));
  requireUnused(path);
  if (isDeepStrictEqual(footprintOf(path), before)) return kept;
  throw new UserError(
    'conflict',
    `${path} was changed by another program meanwhile, so it was left as it is. Try again.`,
    { file: path },
  );
}

async function copyWithLog(from: string, to: string): Promise<void> {
  for (const suffix of existsSync(`${from}-wal`) ? ['', '-wal'] : ['']) {
    await copyFile(from + suffix, to + suffix, constants.COPYFILE_FICLONE);
    const file = await open(to + suffix, 'r+');
    await file.sync().finally(() => file.close());
  }
}

/** The number of examples, unless the file is no memory that can be read. */
function countIn(path: string): number | undefined {
  let memory: Memory | undefined;
  try {
    memory = Memory.open(path);
    return memory.examples.count();
  } catch {
    return undefined;
  } finally {
    memory?.close();
  }
}
