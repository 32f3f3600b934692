import { UserError } from '../../src-shared/errors.ts';
import type { Connection } from './connection.ts';
import { hasEnded } from './processes.ts';

/** Rows deleted in one transaction. */
const BATCH = 5000;

/** A process id may be reused, or belong to another machine, so an import this long silent is dead in any case. */
const LONGEST_SILENCE = 7 * 24 * 3600 * 1000;

/** Those that were made for imports that came to nothing. */
const DELETE_UNUSED_COLLECTIONS = `DELETE FROM collections WHERE hidden AND former_name IS NULL
  AND NOT EXISTS (SELECT 1 FROM imports WHERE collection = collections.id)
  AND NOT EXISTS (SELECT 1 FROM examples WHERE collection = collections.id)
  AND NOT EXISTS (SELECT 1 FROM merges WHERE collection = collections.id)`;

interface Unfinished {
  id: number;
  state: string;
  host: string;
  pid: number;
  written_at: number;
}

/** Removes all that an unfinished import wrote, in short transactions. If it is cut short, a sweep does the rest. */
export function discardImport(db: Connection, id: number): void {
  if (!db.write(() => db.run(`UPDATE imports SET state = 'abandoned' WHERE id = ? AND state <> 'done'`, id))) return;
  const deleteSome = `DELETE FROM examples WHERE id IN (SELECT id FROM examples WHERE import = ? LIMIT ${BATCH})`;
  while (db.write(() => db.run(deleteSome, id)) > 0);
  db.write(() => {
    db.run('DELETE FROM imports WHERE id = ?', id);
    db.run(DELETE_UNUSED_COLLECTIONS);
  });
}

/** Discards the imports that nobody will finish. It writes only if there is one. */
export function sweepImports(db: Connection): void {
  for (const { id, state, host, pid, written_at } of db.all<Unfinished>(
    `SELECT * FROM imports WHERE state <> 'done'`,
  )) {
    if (state === 'abandoned' || hasEnded(host, pid) || Date.now() - written_at > LONGEST_SILENCE) {
      try {
        discardImport(db, id);
      } catch (error) {
        // Its rows stay unseen, so a full disk need not keep the memory from opening.
        if (!(error instanceof UserError)) throw error;
      }
    }
  }
}
