import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { draftIn, sweepDrafts } from '../store/files.ts';

export interface ScratchFolder {
  folder: string;
  discard(): Promise<void>;
}

/** A private temporary folder. If the process is killed, the next one that starts or needs such a folder removes it. */
export function scratchFolder(): ScratchFolder {
  const folder = draftIn(tmpdir());
  mkdirSync(folder, { mode: 0o700 });
  return { folder, discard: () => rm(folder, { recursive: true, force: true }) };
}

export function sweepScratchFolders(): void {
  sweepDrafts(tmpdir());
}
