import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../src-shared/errors.ts';
import { scratchFolder } from './scratch-folder.ts';

export interface Upload {
  /** What the user calls the file. It tells the format, and is never used as a path. */
  name: string;
  bytes: AsyncIterable<Uint8Array>;
}

export type Uploads = Iterable<Upload> | AsyncIterable<Upload>;

export interface ReceivedFile {
  name: string;
  path: string;
}

/** Writes uploads to disk, one after another, since some formats cannot be read as they stream in. */
export async function receiveUploads(uploads: Uploads): Promise<{ files: ReceivedFile[]; discard(): Promise<void> }> {
  const { folder, discard } = scratchFolder();
  const files: ReceivedFile[] = [];
  try {
    for await (const { name, bytes } of uploads) {
      const path = join(folder, String(files.length));
      await pipeline(bytes, createWriteStream(path, { mode: 0o600 }));
      files.push({ name, path });
    }
    return { files, discard };
  } catch (cause) {
    await discard();
    if ((cause as NodeJS.ErrnoException).code !== 'ENOSPC') throw cause;
    throw new UserError('disk-full', 'The disk has no room for the upload. Free some space and try again.', { cause });
  }
}

/** Takes uploads into memory, and refuses with `tooLarge` as soon as they come to more than so many megabytes. */
export async function bufferUploads(
  uploads: Uploads,
  megabytes: number,
  tooLarge: string,
): Promise<{ name: string; bytes: Buffer }[]> {
  const files = [];
  let size = 0;
  for await (const { name, bytes } of uploads) {
    const chunks: Uint8Array[] = [];
    for await (const chunk of bytes) {
      size += chunk.length;
      if (size > megabytes * 1e6) throw new UserError('too-large', tooLarge, { megabytes });
      chunks.push(chunk);
    }
    files.push({ name, bytes: Buffer.concat(chunks) });
  }
  return files;
}
