// What a user does to a memory's file from within the app.

import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../src-shared/errors.ts';
import { removeLog } from '../store/draft.ts';
import { attempt, rename } from '../store/files.ts';
import { backupsOf, cacheOf, inodeAt } from '../store/place.ts';
import { LINGERING } from '../store/reference-file.ts';
import { requireUnused } from '../store/sharing.ts';
import { MemoryFolder } from './memory-folder.ts';
import type { OpenMemory } from './open-memory.ts';

/** Has the memory let go of its file. That cancels its activities, so it is refused while the user has one under way. */
async function letGo(memory: OpenMemory): Promise<void> {
  const started = memory.activities.underWay().find(({ automatic }) => !automatic);
  if (started) {
    const { title } = started;
    throw new UserError('busy', `“${title}” is still under way. Wait for it or cancel it, and try again.`, { title });
  }
  await memory.restFully();
  const require = (): void => requireUnused(memory.place.path);
  // A memory that has this one as a reference may just have read from it.
  if (!attempt(require)) await setTimeout(10 * LINGERING).then(require);
}

/** The memory stays in its folder and keeps its key, so its windows follow. Of a link, only the link is renamed. */
export async function renameMemory(memory: OpenMemory, name: string): Promise<void> {
  const { path: old, place, whereabouts } = memory;
  const folder = new MemoryFolder(dirname(old));
  const path = folder.checkedPath(name);
  if (path === old) return;
  await letGo(memory);
  const isOnlyCase = path.toLowerCase() === old.toLowerCase() && inodeAt(path) === place.inode;
  if (!isOnlyCase) removeLog(folder.freePath(name));
  rename(old, path);
  if (old === place.path) whereabouts.moveTo({ ...place, path });
  else whereabouts.path = path;
}

/** Moves the memory and its backups to the system's trash, from which they can be put back. Its cache is deleted. */
export async function trashMemory(memory: OpenMemory): Promise<void> {
  const { default: trash } = await import('trash');
  const { path } = memory.place;
  await letGo(memory);
  try {
    await trash([path], { glob: false });
    await trash([memory.path, backupsOf(path)], { glob: false });
  } catch (cause) {
    const stays = existsSync(path) ? path : backupsOf(path);
    const message = `${stays} could not be moved to the trash: ${(cause as Error).message}`;
    throw new UserError('not-allowed', message, { file: stays, cause });
  } finally {
    if (!existsSync(path)) rmSync(cacheOf(path), { recursive: true, force: true });
  }
}

/** Asks the system to show the memory's folder. */
export async function showInFileManager({ path }: OpenMemory): Promise<void> {
  const { default: open } = await import('open');
  await open(dirname(path));
}
