import { ANY_TERM } from '../../src-shared/suggestion.ts';
import type { Connection } from './connection.ts';

/** The tables whose rows the user can erase for good, and whether the models and indexes are made from them. */
const IS_LEARNED = {
  examples: true,
  terms: true,
  extra_texts: true,
  dictionaries: true,
  job_documents: false,
  pairings: false,
  runs: false,
};

export type ErasableTable = keyof typeof IS_LEARNED;

/** Records, in the transaction that deletes them, that these rows' text must go from wherever else it lingers. */
export function noteErased(db: Connection, table: ErasableTable, ids: number[]): void {
  const sql = 'INSERT INTO erased (source, row, revision) SELECT ?, value, ? FROM json_each(?)';
  db.run(sql, table, IS_LEARNED[table] ? db.revision() : null, JSON.stringify(ids));
  if (ids.length > 0 && (table === 'examples' || table === 'terms'))
    eraseQuotations(db, table === 'terms' ? [ANY_TERM] : ids);
}

/** Deletes the offers and the segments of saved runs that hold words of these examples. */
function eraseQuotations(db: Connection, examples: number[]): void {
  for (const table of ['offers', 'run_segments']) {
    const quoting = `SELECT ${table}.rowid FROM ${table}, json_each(examples) WHERE value IN (SELECT value FROM json_each(?))`;
    db.run(`DELETE FROM ${table} WHERE rowid IN (${quoting})`, JSON.stringify(examples));
  }
}

/** What has been erased from a memory. Deleting a row leaves its text in the file's spare room, until that is scrubbed. */
export class Erasures {
  constructor(private readonly db: Connection) {}

  /** Rises with every row that is erased. */
  get count(): number {
    return this.db.number('SELECT max(id) FROM erased');
  }

  /** Models and indexes from before this revision may hold erased text. */
  get revision(): number {
    return this.db.number('SELECT max(revision) FROM erased');
  }

  /** The same, for the text of one table. */
  revisionOf(table: ErasableTable): number {
    return this.db.number('SELECT max(revision) FROM erased WHERE source = ?', table);
  }

  get needsScrub(): boolean {
    return this.db.number('SELECT scrubbed FROM memory') < this.count;
  }

  /** Writes the whole file anew from its rows, which is the only way to be rid of every stale copy in its pages. */
  scrub(): void {
    const { count } = this;
    this.db.vacuum();
    this.db.write(() => this.db.run('UPDATE memory SET scrubbed = max(scrubbed, ?)', count));
  }

  /** The ids of the erased rows, by table. */
  rows(): Map<ErasableTable, number[]> {
    const sql = 'SELECT source, json_group_array(row) FROM erased GROUP BY source';
    return new Map(this.db.tuples<[ErasableTable, string]>(sql).map(([table, ids]) => [table, JSON.parse(ids)]));
  }
}
