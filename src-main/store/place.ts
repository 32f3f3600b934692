// Where a memory lies on the disk, and what lies beside it.

import { existsSync, lstatSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { accessOf, attempt, rename, restrict } from './files.ts';

/** One memory file. It is plain data, so that another thread can open just that file and no other of its name. */
export interface Place {
  path: string;
  /** Stays the same when the file is renamed. */
  inode: string;
  /** Names one line of the memory's history in this file. A copy has another, and so has a restored backup. */
  key: string;
}

export const cacheOf = (path: string): string => `${path}.cache`;
export const backupsOf = (path: string): string => `${path}.backups`;

/** The device and the number of the file at `path`, if there is one. */
export function inodeAt(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export function hasMoved({ path, inode }: Omit<Place, 'key'>): boolean {
  return inodeAt(path) !== inode;
}

export function movedError(path: string): UserError {
  return new UserError(
    'moved',
    `${path} has been moved, deleted or replaced, so nothing can be saved in it. Put it back, or open it where it is now.`,
    { file: path },
  );
}

/** The file that a symbolic link stands for, or else `path` itself. A memory has one cache and one set of backups. */
export function locate(path: string): string {
  if (!existsSync(path) || !lstatSync(path).isSymbolicLink()) return path;
  const file = realpathSync(path);
  moveCompanions(path, file);
  return file;
}

/** Brings the cache and the backups to where the memory is now. What cannot be moved stays, and is not lost. */
export function moveCompanions(from: string, to: string): void {
  attempt(() => {
    if (!existsSync(cacheOf(to))) rename(cacheOf(from), cacheOf(to));
  });
  attempt(() => rmSync(cacheOf(from), { recursive: true, force: true }));
  // Windows refuses to rename one folder onto another as it does while a scanner holds it, so that would be retried.
  if (!existsSync(backupsOf(to))) attempt(() => rename(backupsOf(from), backupsOf(to)));
  for (const name of namesIn(backupsOf(from))) {
    attempt(() => rename(join(backupsOf(from), name), join(backupsOf(to), name)));
  }
  attempt(() => rmdirSync(backupsOf(from)));
}

/** Takes from the log, the cache and the backups every permission that the memory does not give. */
export function keepPrivate(path: string): void {
  attempt(() => {
    const access = accessOf(path);
    const limit = (companion: string): boolean => attempt(() => restrict(companion, access));
    for (const log of ['-wal', '-shm']) limit(path + log);
    for (const folder of [cacheOf(path), backupsOf(path)]) {
      limit(folder);
      for (const name of namesIn(folder)) limit(join(folder, name));
    }
  });
}

/** None if the folder is missing or cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
