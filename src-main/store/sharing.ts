// Asks SQLite's locks who else has a memory open. The file is never opened with `fs`, since a process that closes any
// descriptor of a file loses all its locks on it.

import { existsSync, statSync } from 'node:fs';
import { UserError } from '../../src-shared/errors.ts';
import { type Database, explained, explainingFaults, openDatabase } from './driver.ts';
import { attempt } from './files.ts';

/** Whether any connection has this database open. One that is sound and unused is whole in its one file afterwards. */
function isInUse(path: string): boolean {
  const db = explainingFaults(path, () => openDatabase(path, { fileMustExist: true, timeout: 0 }));
  try {
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (cause) {
    const { code } = cause as { code: string };
    if (!/^SQLITE_(BUSY|CORRUPT|NOTADB)/.test(code)) throw explained(path, cause);
    return code.startsWith('SQLITE_BUSY');
  } finally {
    db.close();
  }
}

export function requireUnused(path: string): void {
  if (!isInUse(path)) return;
  throw new UserError('busy', `${path} is open in another window or program. Close it there, and try again.`, {
    file: path,
  });
}

/** A database that is open has its log beside the name by which it was opened, and beside no other hard link. */
export function isOpenUnderAnotherName(path: string): boolean {
  const hasLog = (): boolean => existsSync(`${path}-wal`);
  let isOpen = false;
  attempt(() => {
    const stats = statSync(path);
    isOpen = stats.isFile() && stats.size > 0 && stats.nlink > 1 && !hasLog() && isInUse(path) && !hasLog();
  });
  return isOpen;
}

/** Under two names at once a file would have two logs, and the writes through each would ruin those through the other. */
export function openUnderOneName(path: string, options: { timeout?: number } = {}): Database {
  if (!isOpenUnderAnotherName(path)) return openDatabase(path, { ...options, fileMustExist: true });
  throw new UserError(
    'busy',
    `${path} is open under another name, as a hard link. Use that name, or close it there and try again.`,
    { file: path },
  );
}
