import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { UserError } from '../../../src-shared/errors.ts';
import type { Content } from '../../formats/memory-format.ts';

/** How many characters are gathered for one write. */
const WRITE_LENGTH = 1 << 16;

/** Whether two paths lead to one file that exists, through whatever links. */
export function isSameFile(...paths: [string, string]): boolean {
  const [one, other] = paths.map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

export function checkDestination(file: string, memory: string): void {
  if (!existsSync(dirname(file))) throw new UserError(`The folder ${dirname(file)} does not exist. Create it first.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${file} is a folder. Choose another name.`);
  if (isSameFile(file, memory)) {
    throw new UserError(`${file} is the memory itself. Choose another name.`);
  }
}

async function* gathered(pieces: Content): AsyncGenerator<string | Uint8Array> {
  if (Symbol.asyncIterator in pieces) return yield* pieces;
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    yield text;
    text = '';
  }
  yield text;
}

/** An older file of the name stays as it is until the new one is whole. */
export async function replaceFile(file: string, pieces: Content): Promise<void> {
  const content = gathered(pieces);
  const draft = join(dirname(file), `.exempla-export-${randomUUID()}`);
  try {
    const output = createWriteStream(draft, { fd: openSync(draft, 'wx'), flush: true });
    await (/\.gz$/i.test(file) ? pipeline(content, createGzip(), output) : pipeline(content, output));
    renameSync(draft, file);
  } catch (cause) {
    rmSync(draft, { force: true });
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const remedy =
      code === 'ENOSPC' ? 'The disk is full.' : 'Check that its folder is writable and that it is not open.';
    throw new UserError(`${file} could not be written (${code}). ${remedy}`, { cause });
  }
}
