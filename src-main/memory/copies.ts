// Whole copies of a memory, with its jobs: a duplicate beside it, and one that is packed for another computer.

import { createWriteStream, existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, win32 } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../src-shared/errors.ts';
import type { Remark } from '../../src-shared/import.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import type { Upload } from '../background/upload.ts';
import { work } from '../background/work.ts';
import { copyMemory, startNewLine, startNewMemory } from '../store/copy.ts';
import { removeWithLog, settleDraft } from '../store/draft.ts';
import { accessOf, draftIn, PRIVATE } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import type { MemoryFolder } from './memory-folder.ts';

/** Lends `use` a private draft in the folder, which holds `bytes`. Whatever is left of it afterwards is removed. */
async function withDraft<Result>(
  folder: string,
  bytes: Upload['bytes'] | never[],
  use: (draft: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(folder, { recursive: true });
  const draft = draftIn(folder);
  try {
    await pipeline(bytes, createWriteStream(draft, { flags: 'wx', mode: PRIVATE.mode }));
    return await use(draft);
  } finally {
    removeWithLog(draft);
  }
}

function copyTo(file: string, runner: MemoryRunner, prepare?: (draft: string) => void): Promise<void> {
  return runner.withMemory(({ path, erasures }) =>
    withDraft(dirname(file), [], async (draft) => {
      if (erasures.needsScrub) erasures.scrub();
      await copyMemory(path, draft, runner.report);
      prepare?.(draft);
      await settleDraft(draft, file, accessOf(path));
    }),
  );
}

/** A duplicate is another memory, whose backups are never mistaken for the original's. */
export const DUPLICATING = work('duplicate', async (file: string, runner): Promise<undefined> => {
  await copyTo(file, runner, startNewMemory);
});

export const PACKING = work(
  'export',
  async ({ file }: { file: string }, runner): Promise<Remark[]> => copyTo(file, runner).then(() => []),
  'pack',
);

/** Puts an uploaded memory into the folder, under the first name that is free, and gives its path. */
export function unpack({ name, bytes }: Upload, folder: MemoryFolder): Promise<string> {
  const file = win32.basename(name);
  return withDraft(folder.path, bytes, async (draft) => {
    try {
      Memory.open(draft).close();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(error.code, error.message.replaceAll(draft, file), { file });
    }
    startNewLine(draft);
    for (let copy = 1; ; copy++) {
      const path = folder.numbered(basename(file, MEMORY_EXTENSION), copy);
      if (!existsSync(path)) return settleDraft(draft, path).then(() => path);
    }
  });
}
