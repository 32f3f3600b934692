import type { StoredExample } from '../../src-shared/browsing.ts';
import type { Connection } from './connection.ts';
import { fingerprint, identity, PAIR_COLUMNS, pairValues } from './example-rows.ts';
import { difference } from './history.ts';

/** `rewrites` is set where the columns of the pair are given, `concerns_engines` where more than metadata changes. */
const TABLE = `CREATE TEMP TABLE IF NOT EXISTS staged (id INTEGER PRIMARY KEY, before, old_collection, collection,
  deleted_at, concerns_engines, drops_links, rewrites, ${PAIR_COLUMNS})`;

const NO_PAIR = PAIR_COLUMNS.split(',').map(() => null);
const INSERT = `INSERT OR IGNORE INTO staged VALUES (?, ?, ?, ?, ?, ?, ?, ?, ${NO_PAIR.map(() => '?')})`;

/**
 * Changes to many examples, gathered in a table of this connection alone. Working them out takes no lock on the memory,
 * and writing them is a few statements.
 */
export class Staging {
  /** The state of the memory that the changes were worked out from, or an earlier one. */
  private readonly since: number;

  constructor(private readonly db: Connection) {
    db.run(TABLE);
    this.clear();
    this.since = db.revision();
  }

  get size(): number {
    return this.db.number('SELECT count(*) FROM staged');
  }

  /** Does nothing if the two are alike. */
  add(old: StoredExample, example: StoredExample): void {
    const before = difference(old, example);
    const fields = Object.keys(before);
    if (fields.length === 0) return;
    const changesText = 'source' in before || 'target' in before;
    const placing = fields.filter((field) => field === 'collection' || field === 'deletedAt');
    const key = fields.length > placing.length ? identity(example) : undefined;
    const flags = [changesText || placing.length > 0, changesText && key !== identity(old), key !== undefined];
    const pair = key === undefined ? NO_PAIR : pairValues(example, fingerprint(key));
    const place = [old.collection, example.collection, example.deletedAt ?? null];
    this.db.run(INSERT, old.id, JSON.stringify(before), ...place, ...flags.map(Number), ...pair);
  }

  /** Leaves out the examples that another connection has changed meanwhile, and gives their number. */
  dropStale(): number {
    const sql = `DELETE FROM staged WHERE id IN
      (SELECT example FROM history WHERE revision > @since UNION ALL SELECT id FROM purged WHERE purged_in > @since)`;
    return this.db.run(sql, { since: this.since });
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
    this.db.run('DELETE FROM corrected_links WHERE (SELECT drops_links FROM staged WHERE id = example)');
    const update = (columns: string, condition: string): void => {
      const sql = `UPDATE examples SET (revision, ${columns}) = (SELECT iif(concerns_engines, ?, revision), ${columns}
        FROM staged WHERE staged.id = examples.id) WHERE id IN (SELECT id FROM staged WHERE ${condition})`;
      this.db.run(sql, revision);
    };
    update('collection, deleted_at', 'NOT rewrites');
    update(`collection, deleted_at, ${PAIR_COLUMNS}`, 'rewrites');
  }

  clear(): void {
    this.db.run('DELETE FROM staged');
  }
}
