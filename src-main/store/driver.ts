import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { UserError } from '../../src-shared/errors.ts';

export type Database = BetterSqlite3.Database;
export type Statement<Row> = BetterSqlite3.Statement<unknown[], Row>;

/** Version 13 of the driver needs Node-API 10, which Node 20 lacks. */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';

export function openDatabase(path: string, options: BetterSqlite3.Options): Database {
  const Driver: typeof BetterSqlite3 = createRequire(import.meta.url)(DRIVER);
  return new Driver(path, options);
}

const FAULTS: Record<string, string> = {
  NOTADB: 'is not an Exempla memory. Name a .exempla file, or import this file into one.',
  CORRUPT: 'is damaged. Restore it from a backup, with "exempla restore" or in the app.',
  FULL: 'cannot grow, because the disk is full. Free some space and try again.',
  BUSY: 'is kept busy by another program. Try again when that has finished.',
  READONLY: 'cannot be written to. Make the file and its folder writable, or work on a copy.',
  CANTOPEN: 'cannot be opened. Check that it is a file, and that it and its folder are writable.',
  IOERR: 'could not be read or written. Check the disk and its free space.',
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
  return kind && kind in FAULTS ? new UserError(`${path} ${FAULTS[kind]}`, { cause }) : cause;
}
