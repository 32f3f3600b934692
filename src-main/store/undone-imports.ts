// The side of undoing an import that is not about examples: its mark in the list, and its terms.
import type { Connection } from './connection.ts';

/** Each is an array of the values that `termValues` gives. */
const TERMS = `SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3
  FROM json_each((SELECT terms FROM imports WHERE undone_by = ?))`;

/** A term that has been edited since stays. */
export function withdrawImport(db: Connection, id: number, change: number): void {
  db.run('UPDATE imports SET undone_by = ? WHERE id = ?', change, id);
  const sql = `DELETE FROM terms WHERE id IN (WITH added (source, target, status, note) AS (${TERMS})
    SELECT id FROM added CROSS JOIN terms USING (source, target, status) WHERE terms.note IS added.note)`;
  changeTerms(db, change, sql);
}

/** If this change undid an import, the import stands again. */
export function restoreImport(db: Connection, change: number): void {
  changeTerms(db, change, `INSERT OR IGNORE INTO terms (source, target, status, note) ${TERMS}`);
  db.run('UPDATE imports SET undone_by = NULL WHERE undone_by = ?', change);
}

function changeTerms(db: Connection, change: number, sql: string): void {
  if (db.get(TERMS, change)) db.change('terms', () => db.run(sql, change));
}
