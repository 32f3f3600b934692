import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { draftIn, moveIntoPlace } from './files.ts';
import { Memory } from './memory.ts';

function nearestFolder(path: string): string {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? parent : nearestFolder(parent);
}

/** Removes a database and what SQLite keeps beside it. */
export function removeWithLog(path: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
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
    if (existsSync(path))
      throw new UserError('conflict', `${path} was created by another program meanwhile. Import again.`, {
        file: path,
      });
    mkdirSync(dirname(path), { recursive: true });
    // SQLite would replay the log that a deleted memory of this name left behind.
    for (const suffix of ['-wal', '-shm']) rmSync(path + suffix, { force: true });
    await moveIntoPlace(draft, path);
    return result;
  } catch (error) {
    removeWithLog(draft);
    if (error instanceof Error && error.message.includes(draft)) error.message = error.message.replace(draft, path);
    throw error;
  }
}
