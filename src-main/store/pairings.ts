import { UserError } from '../../src-shared/errors.ts';
import type { ListedPairing, Pairing, RowEdit, StoredPairing } from '../../src-shared/pairing.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';

const LISTED = 'id, source_name AS source, target_name AS target, at';

/** Document alignments under review. They are no examples yet, so no engine follows them. */
export class Pairings {
  constructor(private readonly db: Connection) {}

  /** The latest first. */
  list(): ListedPairing[] {
    return this.db.all(`SELECT ${LISTED} FROM pairings ORDER BY id DESC`);
  }

  get(id: number): StoredPairing {
    const sql = `SELECT ${LISTED}, version, warnings, rows FROM pairings WHERE id = ?`;
    const row = this.db.get<ListedPairing & { version: number; warnings: string; rows: string }>(sql, id);
    if (!row)
      throw new UserError(
        'not-found',
        `There is no alignment ${id}. It may have been added to the memory, or discarded.`,
        { id },
      );
    return { ...row, warnings: JSON.parse(row.warnings), rows: JSON.parse(row.rows) };
  }

  add({ source, target, warnings, rows }: Pairing): number {
    const sql = 'INSERT INTO pairings (source_name, target_name, at, warnings, rows) VALUES (?, ?, ?, ?, ?)';
    const values = [source, target, Date.now(), JSON.stringify(warnings), JSON.stringify(rows)];
    return this.db.write(() => this.db.insert(sql, ...values));
  }

  /** `version` is the one that the edit was made on. */
  edit(id: number, version: number, { start, count, rows }: RowEdit): void {
    this.db.write(() => {
      const old = this.get(id);
      if (old.version !== version)
        throw new UserError('conflict', 'This alignment has been changed in another window.');
      if (start + count > old.rows.length)
        throw new UserError('conflict', `The alignment has only ${old.rows.length} rows.`);
      const edited = JSON.stringify(old.rows.toSpliced(start, count, ...rows));
      this.db.run('UPDATE pairings SET rows = ?, version = version + 1 WHERE id = ?', edited, id);
    });
  }

  /** Removes for good an alignment that was not added to the examples. */
  erase(id: number): void {
    this.db.write(() =>
      noteErased(this.db, 'pairings', this.db.column('DELETE FROM pairings WHERE id = ? RETURNING id', id)),
    );
  }

  delete(id: number): void {
    this.db.write(() => this.db.run('DELETE FROM pairings WHERE id = ?', id));
  }
}
