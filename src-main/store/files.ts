import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import stubborn from 'stubborn-fs';
import { hasEnded } from './processes.ts';

// Every file is replaced here. A draft is written beside it, synced and renamed, so that after any failure the file is
// either the old one or the new one.

/** The most that a file may allow: permission bits, and the group that the middle three are meant for. */
export interface Access {
  mode: number;
  gid?: number;
}

export const PRIVATE: Access = { mode: 0o600 };
const UNLIMITED: Access = { mode: 0o666 };

export type FileContent = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** On Windows a rename fails while a virus scanner or an indexer holds either file. Elsewhere a failure is final. */
const RENAME_PATIENCE = { timeout: process.platform === 'win32' ? 10_000 : 0 };

/** A draft's name tells which process is writing it: its id, then its host. */
const DRAFT = /^\.exempla-draft_(\d+)_(.*)_[\da-f-]{36}(-wal|-shm|-journal)?$/;

/** Lets nobody read or write who cannot do so with the file at `path`. If that is gone, it is private. */
export function accessOf(path: string): Access {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? { mode: (stats.mode & 0o666) | 0o600, gid: stats.gid } : PRIVATE;
}

/** Whether it was done. Only root may give a file away, and some file systems have no owners or permissions. */
export function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** Takes from a file or a folder whatever permissions go beyond `access`. It adds none. */
export function restrict(path: string, access: Access): void {
  const stats = statSync(path);
  // A folder may be entered by those who may read it.
  let allowed = access.mode | ((access.mode & 0o444) >> 2) | 0o7000;
  const { gid = stats.gid } = access;
  const [group, others] = [(allowed >> 3) & 7, allowed & 7];
  if (group !== others && gid !== stats.gid && !attempt(() => chownSync(path, stats.uid, gid))) {
    allowed = (allowed & 0o7700) | ((group & others) * 0o11);
  }
  if (stats.mode & 0o777 & ~allowed) attempt(() => chmodSync(path, stats.mode & allowed));
}

/** Makes a folder if it is missing, and leaves it allowing no more than `access`. */
export function makeFolder(path: string, access: Access): void {
  mkdirSync(path, { recursive: true });
  restrict(path, access);
}

/** Where writing to `path` ends up, through every symbolic link, even one whose file does not exist yet. */
export function realDestination(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = realDestination(dirname(path));
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  const link = readlinkSync(file);
  return realDestination(isAbsolute(link) ? link : folder + sep + link);
}

/** Removes the drafts that dead processes left in a folder, as far as it may. */
export function sweepDrafts(folder: string): void {
  attempt(() => {
    for (const name of readdirSync(folder)) {
      const owner = DRAFT.exec(name);
      if (!owner || !hasEnded(owner[2], Number(owner[1]))) continue;
      const path = join(folder, name);
      // Another user could swap what lies in their folder for links while it is being emptied.
      attempt(() => rmSync(path, { recursive: lstatSync(path).uid === (process.getuid?.() ?? 0) }));
    }
  });
}

/** A path in `folder` for a file or folder that is not to outlast this process. It sweeps the folder first. */
export function draftIn(folder: string): string {
  sweepDrafts(folder);
  return join(folder, `.exempla-draft_${process.pid}_${hostname()}_${randomUUID()}`);
}

function sync(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Syncs a whole draft and gives it the owner and permissions of the file that it will replace, within `access`. */
function seal(draft: string, file: string, access: Access): void {
  sync(draft, 'r+');
  const old = statSync(file, { throwIfNoEntry: false });
  if (old) {
    attempt(() => chownSync(draft, old.uid, old.gid));
    attempt(() => chmodSync(draft, old.mode & 0o777));
    restrict(draft, accessOf(file));
  }
  restrict(draft, access);
}

/** Renames a file or a folder, and waits for a virus scanner that holds it. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync(RENAME_PATIENCE)(from, to);
}

/** Makes a rename last through a power cut. Windows cannot sync a folder, and needs not. */
function syncFolderOf(file: string): void {
  attempt(() => sync(dirname(file), 'r'));
}

/** Puts a whole draft in the place of `path`, or of the file that `path` links to. Both must be on one disk. */
export async function moveIntoPlace(draft: string, path: string, access: Access = UNLIMITED): Promise<void> {
  const file = realDestination(path);
  seal(draft, file, access);
  await stubborn.retry.rename(RENAME_PATIENCE)(draft, file);
  syncFolderOf(file);
}

/** An empty draft that nobody can read who could not read the finished file. */
function startDraft(draft: string, file: string, access: Access): void {
  const isNew = !statSync(file, { throwIfNoEntry: false });
  writeFileSync(draft, '', { flag: 'wx', mode: isNew ? access.mode : PRIVATE.mode });
  restrict(draft, access);
}

/** Removes a draft that failed, and has the error name the file that the user knows. */
function abandon(draft: string, path: string, error: unknown): unknown {
  attempt(() => rmSync(draft, { force: true }));
  const fault = error as NodeJS.ErrnoException | undefined;
  if (fault?.syscall && (fault.path ?? draft) === draft) {
    fault.path = path;
    fault.message = fault.message.replace(draft, path);
  }
  return error;
}

/** Has `fill` write an empty draft, which takes the place of `path` if `fill` succeeds and is removed if not. */
export async function replaceWithDraft<T>(
  path: string,
  fill: (draft: string) => Promise<T>,
  access: Access = UNLIMITED,
): Promise<T> {
  const file = realDestination(path);
  const draft = draftIn(dirname(file));
  try {
    startDraft(draft, file, access);
    const result = await fill(draft);
    await moveIntoPlace(draft, file, access);
    return result;
  } catch (error) {
    throw abandon(draft, path, error);
  }
}

/** Writes text, bytes or a stream of them. A device or a pipe, such as `/dev/stdout`, is written as it is. */
export async function replaceFile(path: string, content: FileContent, access: Access = UNLIMITED): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) await writeFile(path, content);
  else await replaceWithDraft(path, (draft) => writeFile(draft, content), access);
}

/** For small files that are read, changed and written in one go. */
export function replaceFileSync(path: string, content: string | Uint8Array, access: Access = UNLIMITED): void {
  const file = realDestination(path);
  const draft = draftIn(dirname(file));
  try {
    startDraft(draft, file, access);
    writeFileSync(draft, content);
    seal(draft, file, access);
    rename(draft, file);
    syncFolderOf(file);
  } catch (error) {
    throw abandon(draft, path, error);
  }
}
