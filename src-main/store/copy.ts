import { randomUUID } from 'node:crypto';
import type { Progress } from '../../src-shared/progress.ts';
import { type Database, explained, explainingFaults, openDatabase } from './driver.ts';
import type { ErasableTable } from './erasures.ts';
import { openUnderOneName } from './sharing.ts';

export const NEW_LINE = 'UPDATE memory SET line = hex(randomblob(16))';

/** About 4 MB, between which a copy can be cancelled. */
const PAGES_A_STEP = 1000;

/**
 * Copies one state of a memory to a new file, checks the copy, and gives its number of examples. Others can write
 * meanwhile. `report` may throw to stop it.
 */
export async function copyMemory(path: string, copy: string, report: (progress: Progress) => void): Promise<number> {
  const db = explainingFaults(path, () => openDatabase(path, { fileMustExist: true }));
  try {
    // Outside a transaction, the backup API starts over each time that another connection writes.
    const examples = db.exec('BEGIN').prepare('SELECT count(*) FROM visible_examples').pluck().get() as number;
    await db.backup(copy, {
      progress({ totalPages: total, remainingPages }) {
        report({ stage: 'Copying', done: total - remainingPages, total });
        return PAGES_A_STEP;
      },
    });
    db.close();
    if (!isSound(openDatabase(copy, {}), report)) throw damaged(path);
    startNewLine(copy);
    return examples;
  } catch (error) {
    throw explained(path, error);
  } finally {
    db.close();
  }
}

/** Gives a copy of a memory a key of its own, even if its bytes are later written over the original. */
export function startNewLine(path: string): void {
  rewrite(path, NEW_LINE);
}

/** Makes a copy a memory of its own, which shares no backups with the original. */
export function startNewMemory(path: string): void {
  rewrite(path, `UPDATE memory SET id = '${randomUUID()}'`);
}

function rewrite(path: string, sql: string): void {
  const db = openDatabase(path, { fileMustExist: true });
  try {
    db.exec(`PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; ${sql}`);
  } finally {
    db.close();
  }
}

/** The id of the memory in a file of any format, which is left as it is. Nothing if it cannot be read. */
export function memoryIdIn(path: string): string | undefined {
  return peek(path, (db) => db.prepare('SELECT id FROM memory').pluck().get() as string);
}

/** Whether a copy has any of these rows. One that cannot be read may well have. */
export function holdsAny(path: string, rows: Map<ErasableTable, number[]>): boolean {
  const holds = (db: Database, table: string, ids: number[]): boolean =>
    db.prepare(`SELECT 1 FROM ${table} WHERE id IN (SELECT value FROM json_each(?))`).get(JSON.stringify(ids)) !==
    undefined;
  return rows.size > 0 && (peek(path, (db) => [...rows].some(([table, ids]) => holds(db, table, ids))) ?? true);
}

/** It does not open the file for reading only, since SQLite would then leave a log beside it. */
function peek<Result>(path: string, read: (db: Database) => Result): Result | undefined {
  let db: Database | undefined;
  try {
    db = openUnderOneName(path);
    return read(db);
  } catch {
    return undefined;
  } finally {
    db?.close();
  }
}

/** Goes table by table, so that it can be stopped. */
function isSound(db: Database, report: (progress: Progress) => void): boolean {
  try {
    const sql = `SELECT name FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'shadow')`;
    const tables = db.prepare(sql).pluck().all();
    return tables.every((table, done) => {
      report({ stage: 'Checking', done, total: tables.length });
      return db.pragma(`quick_check("${table}")`, { simple: true }) === 'ok';
    });
  } finally {
    db.close();
  }
}

function damaged(path: string): unknown {
  return explained(path, { code: 'SQLITE_CORRUPT' });
}
