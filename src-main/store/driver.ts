import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { type ErrorCode, UserError } from '../../src-shared/errors.ts';

export type Database = BetterSqlite3.Database;
export type Statement<Row> = BetterSqlite3.Statement<unknown[], Row>;

/** Version 13 of the driver needs Node-API 10, which Node 20 lacks. */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';

/** Given the bytes of a file in place of its path, it opens a copy in memory. */
export function openDatabase(path: string | Buffer, options: BetterSqlite3.Options): Database {
  const Driver: typeof BetterSqlite3 = createRequire(import.meta.url)(DRIVER);
  return new Driver(path, options);
}

const FAULTS: Record<string, [code: ErrorCode, fault: string, ending?: string]> = {
  NOTADB: ['format', 'is not an Exempla memory. Name a .exempla file, or import this file into one.'],
  CORRUPT: ['damaged-memory', 'is damaged. Restore it from a backup', '.'],
  FULL: ['disk-full', 'cannot grow, because the disk is full. Free some space and try again.'],
  BUSY: ['busy', 'is kept busy by another program. Try again when that has finished.'],
  READONLY: ['read-only', 'cannot be written to. Make the file and its folder writable, or work on a copy.'],
  CANTOPEN: ['file-system', 'cannot be opened. Check that it is a file, and that it and its folder are writable.'],
  IOERR: ['file-system', 'could not be read or written. Check the disk and its free space.'],
};

/** Runs `work`, and turns the faults of a file or a disk into errors that the user can act on. */
export function explainingFaults<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw explained(path, cause);
  }
}

export function explained(path: string, cause: unknown): unknown {
  const kind = /^SQLITE_([A-Z]+)/.exec((cause as { code?: string }).code ?? '')?.[1];
  if (!kind || !(kind in FAULTS)) return cause;
  const [code, fault, ending] = FAULTS[kind];
  return new UserError(code, `${path} ${fault}`, { file: path, ending, cause });
}
