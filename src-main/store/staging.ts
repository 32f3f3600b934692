import type { StoredExample } from '../../src-shared/browsing.ts';
import type { Connection } from './connection.ts';
import { fingerprint, identity, PAIR_COLUMNS, pairValues } from './example-rows.ts';
import { difference } from './history.ts';
import { switchLinks } from './links.ts';

/** `rewrites` is set where the columns of the pair are given, `concerns_engines` where more than metadata changes. */
const TABLE = `CREATE TEMP TABLE IF NOT EXISTS staged (id INTEGER PRIMARY KEY, before, old_collection, collection,
  import, deleted_at, concerns_engines, rewrites, ${PAIR_COLUMNS})`;

const NO_PAIR = PAIR_COLUMNS.split(',').map(() => null);
const INSERT = `INSERT OR IGNORE INTO staged VALUES (?, ?, ?, ?, ?, ?, ?, ?, ${NO_PAIR.map(() => '?')})`;

/**
 * Changes to many examples, gathered in a table of this connection alone. Working them out takes no lock on the memory,
 * and writing them is a few statements.
 */
export class Staging {
  /** The state of the memory that the changes were worked out from, or an earlier one. */
  readonly since: number;

  constructor(private readonly db: Connection) {
    db.run(TABLE);
    this.clear();
    this.since = db.revision();
  }

  get size(): number {
    return this.db.number('SELECT count(*) FROM staged');
  }

  /** How many go to the bin. */
  get binned(): number {
    return this.db.number('SELECT count(deleted_at) FROM staged');
  }

  /** Does nothing if the two are alike. */
  add(old: StoredExample, example: StoredExample): void {
    const before = difference(old, example);
    const fields = Object.keys(before);
    if (fields.length === 0) return;
    const changesText = 'source' in before || 'target' in before;
    const placing = fields.filter((field) => field === 'collection' || field === 'import' || field === 'deletedAt');
    const key = fields.length > placing.length ? identity(example) : undefined;
    const flags = [changesText || placing.length > 0, key !== undefined];
    const pair = key === undefined ? NO_PAIR : pairValues(example, fingerprint(key));
    const place = [old.collection, example.collection, example.import ?? null, example.deletedAt ?? null];
    this.db.run(INSERT, old.id, JSON.stringify(before), ...place, ...flags.map(Number), ...pair);
  }

  /** The examples that another connection has changed, added again or erased meanwhile. */
  stale(): number[] {
    const sql = `SELECT example FROM history WHERE revision > @since UNION SELECT id FROM purged WHERE purged_in > @since
      UNION SELECT example FROM additions WHERE revision > @since`;
    return this.db.column(sql, { since: this.since });
  }

  /** Gives how many of them were there. */
  drop(ids: number[]): number {
    return this.db.run('DELETE FROM staged WHERE id IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
  }

  /** Those that examples are in, or go to. */
  collections(): number[] {
    return this.db.column('SELECT DISTINCT old_collection FROM staged UNION SELECT DISTINCT collection FROM staged');
  }

  /** Those that will hold an example that is not in the bin. */
  homes(): number[] {
    return this.db.column('SELECT DISTINCT collection FROM staged WHERE deleted_at IS NULL');
  }

  write(revision: number, author?: string): void {
    const history = `INSERT INTO history (example, revision, at, author, before) SELECT id, ?, ?, ?, before FROM staged`;
    this.db.run(history, revision, Date.now(), author ?? null);
    const linked = `SELECT staged.id, examples.fingerprint, staged.fingerprint FROM staged JOIN examples USING (id)
      WHERE id IN (SELECT example FROM corrected_links UNION SELECT example FROM former_links) AND rewrites`;
    for (const row of this.db.tuples<[number, number, number]>(linked)) switchLinks(this.db, ...row);
    const update = (columns: string, condition: string): void => {
      const sql = `UPDATE examples SET (revision, ${columns}) = (SELECT iif(concerns_engines, ?, revision), ${columns}
        FROM staged WHERE staged.id = examples.id) WHERE id IN (SELECT id FROM staged WHERE ${condition})`;
      this.db.run(sql, revision);
    };
    update('collection, import, deleted_at', 'NOT rewrites');
    update(`collection, import, deleted_at, ${PAIR_COLUMNS}`, 'rewrites');
  }

  clear(): void {
    this.db.run('DELETE FROM staged');
  }
}
