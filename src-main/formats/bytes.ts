import { createReadStream, existsSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type ErrorCode, UserError } from '../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';

/** A file to read. */
export interface Input {
  /** What messages call it. Its extension tells the format. */
  name: string;
  /** Absent for standard input. */
  path?: string;
  /** Overrides what the file says of itself, and the default of UTF-8. */
  encoding?: string;
  /** Told the size of each piece that is read, as it is on disk. */
  onRead?: (bytes: number) => void;
}

/** In lower case, without the dot, and without a further `.gz`. */
export function extensionOf(name: string): string {
  return extname(name.replace(/\.gz$/i, '')).slice(1).toLowerCase();
}

const FAULTS: Record<string, [ErrorCode, string]> = {
  ENOENT: ['not-found', 'does not exist. Check its name.'],
  ENOTDIR: ['not-found', 'does not exist. Check its name.'],
  EISDIR: ['file-system', 'is a folder. Name a file.'],
  EACCES: ['file-system', 'may not be read. Check its permissions.'],
  Z_BUF_ERROR: ['malformed', 'is a gzip file that ends early. Get a whole copy.'],
  Z_DATA_ERROR: ['malformed', 'is a damaged gzip file. Get another copy.'],
};

/**
 * Tells a memory and its log by their names, or by the log that lies beside one that is open. They must not be read: a
 * process that closes any descriptor of a file loses its locks on it, and other programs then take the memory for unused.
 */
export function belongsToMemory(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  // A shell's here-document is a file that has no name.
  if (!stats?.isFile() || stats.nlink === 0) return false;
  const memory = realpathSync(path).replace(/-(wal|shm)$/, '');
  return memory.toLowerCase().endsWith(MEMORY_EXTENSION) || existsSync(`${memory}-shm`);
}

async function* storedBytes({ name, path, onRead }: Input): AsyncGenerator<Buffer> {
  if (path !== undefined && belongsToMemory(path)) {
    throw new UserError('format', `${name} is a memory, or part of one. Export it, and use that file.`, {
      file: name,
    });
  }
  for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
    onRead?.(chunk.length);
    yield chunk;
  }
}

async function* rejoined(head: Buffer, rest: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield head;
  yield* rest;
}

/** Streams a file's bytes, unpacked if it is gzipped. */
export async function* readBytes(input: Input): AsyncGenerator<Buffer> {
  const stored = storedBytes(input);
  try {
    const { done, value: head } = await stored.next();
    if (done) return;
    const chunks = rejoined(head, stored);
    const gzipped = head[0] === 0x1f && head[1] === 0x8b;
    // A failure on either side of the pipeline reaches the reader through the last stream.
    yield* gzipped ? pipeline(Readable.from(chunks), createGunzip({ chunkSize: 1 << 16 }), () => {}) : chunks;
  } catch (cause) {
    const [code, fault] = FAULTS[(cause as NodeJS.ErrnoException).code ?? ''] ?? [];
    throw code ? new UserError(code, `${input.name} ${fault}`, { file: input.name, cause }) : cause;
  } finally {
    await stored.return(undefined);
  }
}

/** A whole file, for the formats that cannot be streamed. */
export async function readAllBytes(input: Input, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readBytes(input)) {
    size += chunk.length;
    if (size > maxMegabytes * 1e6)
      throw new UserError('too-large', `${input.name} is larger than ${maxMegabytes} MB. Split it up.`, {
        file: input.name,
        megabytes: maxMegabytes,
      });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
