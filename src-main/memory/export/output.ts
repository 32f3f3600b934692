import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { UserError } from '../../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../../src-shared/memory.ts';
import { withRemedy } from '../../background/file-faults.ts';
import { belongsToMemory } from '../../formats/bytes.ts';
import type { Content } from '../../formats/memory-format.ts';
import { accessOf, PRIVATE, realDestination, replaceFile } from '../../store/files.ts';
import { isOpenUnderAnotherName } from '../../store/sharing.ts';

/** How many characters are gathered for one write. */
const WRITE_LENGTH = 1 << 16;

/** The endings of the files that SQLite keeps beside a database. */
const LOGS = ['-wal', '-shm', '-journal'];

/** How an SQLite database starts, as Exempla's and Trados's memories do, and its write-ahead log in either byte order. */
const SQLITE_HEADS = ['SQLite format 3\0', '7\x7f\x06\x82', '7\x7f\x06\x83'];

type Pieces = Iterable<Uint8Array> | AsyncIterable<string | Uint8Array>;

function statsOf(path: string): BigIntStats | undefined {
  return statSync(path, { throwIfNoEntry: false, bigint: true });
}

function isSame(one: BigIntStats | undefined, other: BigIntStats | undefined): boolean {
  return !!one?.isFile() && one.ino === other?.ino && one.dev === other.dev;
}

/** The name counts too, since a damaged memory may have lost its head. */
function isMemory(path: string): boolean {
  if (path.toLowerCase().endsWith(MEMORY_EXTENSION)) return true;
  if (belongsToMemory(path) || isOpenUnderAnotherName(path)) return true;
  if (!statsOf(path)?.isFile()) return false;
  const head = Buffer.alloc(SQLITE_HEADS[0].length);
  const file = openSync(path, 'r');
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  return SQLITE_HEADS.some((known) => head.toString('latin1').startsWith(known));
}

/**
 * A file that is made from a memory. It never replaces a memory or an input, and is no more readable than the memory.
 * Make it before the work starts, since the constructor refuses a name that must not or cannot be written.
 */
export class Output {
  /** With no `memory` the file is private. `inputs` are the other files that the work reads, with `-` for standard input. */
  constructor(
    readonly file: string,
    private readonly memory?: string,
    private readonly inputs: string[] = [],
  ) {
    this.check();
  }

  /** Refuses to let an export with no `entries`, such as "terms", take the place of a file that holds something. */
  refuseEmpty(entries: string): void {
    const old = statsOf(this.file);
    if (!old?.isFile() || old.size === 0n) return;
    throw new UserError('empty', `There are no ${entries} to export, so ${this.file} was left as it is.`, {
      file: this.file,
    });
  }

  /** Compresses if the name ends in `.gz`. An older file of the name stays as it is until the new one is whole. */
  write(content: Content | Uint8Array): Promise<void> {
    return this.save(content instanceof Uint8Array ? [content] : gathered(content), /\.gz$/i.test(this.file));
  }

  /** Takes the bytes as they are, whatever the name ends in. */
  keep(bytes: Uint8Array): Promise<void> {
    return this.save([bytes], false);
  }

  /** Takes the bytes of a finished export as they are. */
  copy(path: string): Promise<void> {
    return this.save(bytesOf(path), false);
  }

  private async save(content: Pieces, compress: boolean): Promise<void> {
    const pieces = this.checkedAtEnd(content);
    const replace = (bytes: Pieces): Promise<void> =>
      replaceFile(this.file, bytes, this.memory === undefined ? PRIVATE : accessOf(this.memory));
    try {
      await (compress ? pipeline(pieces, createGzip(), replace) : replace(pieces));
    } catch (cause) {
      const { syscall, code } = cause as NodeJS.ErrnoException;
      if (!syscall) throw cause;
      const remedy =
        code === 'ENOSPC' ? 'The disk is full.' : 'Check that its folder is writable and that it is not open.';
      throw new UserError(
        code === 'ENOSPC' ? 'disk-full' : 'file-system',
        `${this.file} could not be written (${code}). ${remedy}`,
        { file: this.file, cause },
      );
    }
  }

  /** The work may have taken hours, in which a memory can have got this name. */
  private async *checkedAtEnd(pieces: Pieces): AsyncGenerator<string | Uint8Array> {
    let length = 0;
    for await (const piece of pieces) {
      length += piece.length;
      yield piece;
    }
    if (length === 0) this.refuseEmpty('lines');
    this.check();
  }

  private check(): void {
    try {
      const fault = this.fault();
      if (fault) throw new UserError('not-allowed', `${this.file} ${fault}. Choose another name.`, { file: this.file });
    } catch (error) {
      throw withRemedy(error);
    }
  }

  private fault(): string | undefined {
    const old = statsOf(this.file);
    if (old?.isDirectory() || /[/\\]$/.test(this.file)) return 'is a folder';
    // A device or a pipe holds nothing to lose.
    if (old && !old.isFile()) return undefined;
    const file = realDestination(this.file);
    if (!statsOf(dirname(file)))
      throw new UserError('not-found', `The folder ${dirname(this.file)} does not exist. Create it first.`, {
        folder: dirname(this.file),
      });
    accessSync(dirname(file), constants.W_OK);

    // The memory's own files are told apart unread: closing one would cost this process its locks on it.
    const memory = this.memory && realDestination(this.memory);
    const [own, ...ownLogs] = memory ? ['', ...LOGS].map((ending) => statsOf(memory + ending)) : [];
    if (isSame(old, own)) return 'is the memory itself';
    if (ownLogs.some((log) => isSame(old, log))) return 'is part of the memory itself';
    const log = LOGS.find((ending) => file.toLowerCase().endsWith(ending));
    const logged = log && file.slice(0, -log.length);
    if (logged && (isSame(statsOf(logged), own) || isMemory(logged))) return 'is part of a memory';
    if (isMemory(file)) return old ? 'is a memory' : 'is a name for a memory';
    const isInput = (input: string): boolean =>
      isSame(old, input === '-' ? fstatSync(0, { bigint: true }) : statsOf(input));
    return this.inputs.some(isInput) ? 'is itself an input, which would be lost' : undefined;
  }
}

/** The file is opened only once it is read. */
async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path);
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
