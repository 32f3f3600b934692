import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { type Access, draftIn, moveIntoPlace } from './files.ts';
import { Memory } from './memory.ts';

function nearestFolder(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? parent : nearestFolder(parent);
}

/** Removes a database and what SQLite keeps beside it. */
export function removeWithLog(path: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
}

/** SQLite would replay the log that an earlier file of this name left behind. */
export function removeLog(path: string): void {
  for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
}

/** Makes a whole draft the memory at `path`, where there must be no file. */
export async function settleDraft(draft: string, path: string, access?: Access): Promise<void> {
  if (existsSync(path))
    throw new UserError('conflict', `${path} was created by another program meanwhile. Try again.`, { file: path });
  mkdirSync(dirname(path), { recursive: true });
  removeLog(path);
  await moveIntoPlace(draft, path, access);
}

/** Creates a memory that appears at `path` only once `fill` has succeeded. */
export async function createFilled<T>(
  path: string,
  languages: LanguagePair,
  fill: (memory: Memory) => Promise<T>,
): Promise<T> {
  const draft = draftIn(nearestFolder(resolve(path)));
  try {
    const memory = Memory.create(draft, languages);
    const result = await fill(memory).finally(() => memory.close());
    if (existsSync(`${draft}-wal`))
      throw new UserError('disk-full', `${path} could not be completed. Check the disk's free space.`, { file: path });
    await settleDraft(draft, path);
    return result;
  } catch (error) {
    removeWithLog(draft);
    if (error instanceof Error && error.message.includes(draft)) error.message = error.message.replace(draft, path);
    throw error;
  }
}
