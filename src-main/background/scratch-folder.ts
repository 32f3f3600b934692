import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface ScratchFolder {
  folder: string;
  discard(): Promise<void>;
}

/** A private temporary folder, for files on their way between a request and an activity. */
export async function scratchFolder(): Promise<ScratchFolder> {
  const folder = await mkdtemp(join(tmpdir(), 'exempla-transfer-'));
  return { folder, discard: () => rm(folder, { recursive: true, force: true }) };
}
