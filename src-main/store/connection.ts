import { statSync } from 'node:fs';
import { type Database, explained, explainingFaults, type Statement } from './driver.ts';
import { OverwriteWatch } from './overwriting.ts';
import { hasMoved, movedError } from './place.ts';

/** How long a write waits for another process's write, in milliseconds. */
export const BUSY_TIMEOUT = 30_000;

/** The parts of a memory whose changes can be followed apart. */
export type Part =
  | 'examples'
  | 'collections'
  | 'terms'
  | 'links'
  | 'extraTexts'
  | 'dictionaries'
  | 'categories'
  | 'settings'
  | 'history';

/** An open memory file, as the store's queries see it: cached statements, transactions and the revision counter. */
export class Connection {
  readonly overwrites: OverwriteWatch;
  private readonly statements = new Map<string, Statement<unknown>>();
  /** The revision of the change that is being written. */
  private changing?: number;

  constructor(
    private readonly db: Database,
    private readonly inode: string,
  ) {
    this.overwrites = new OverwriteWatch(db);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.explaining(() => this.statement<Row>(sql).get(...values));
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.explaining(() => this.statement<Row>(sql).all(...values));
  }

  /** The values of a query for one column. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.explaining(() =>
      this.db
        .prepare<unknown[], Value>(sql)
        .pluck()
        .all(...values),
    );
  }

  /** Rows as arrays, which are quicker to make. */
  tuples<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.explaining(() =>
      this.db
        .prepare<unknown[], Row>(sql)
        .raw()
        .all(...values),
    );
  }

  /** The result of a query for one number, with null and no row as 0. */
  number(sql: string, ...values: unknown[]): number {
    return Object.values(this.get<Record<string, number | null>>(sql, ...values) ?? {})[0] ?? 0;
  }

  /** Streams rows from one state of the file. This connection cannot write until the iteration ends. */
  *iterate<Row>(sql: string, ...values: unknown[]): Generator<Row> {
    try {
      yield* this.db.prepare<unknown[], Row>(sql).iterate(...values);
    } catch (cause) {
      throw explained(this.db.name, cause);
    }
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.statement(sql).run(...values).changes;
  }

  /** Gives the id of the new row. */
  insert(sql: string, ...values: unknown[]): number {
    return Number(this.statement(sql).run(...values).lastInsertRowid);
  }

  read<T>(work: () => T): T {
    return this.explaining(this.db.transaction(work).deferred);
  }

  /** Returns once the changes are on disk. They are refused if the file is not where the user can find them any more. */
  write<T>(work: () => T): T {
    if (this.db.inTransaction) return this.explaining(this.db.transaction(work).immediate);
    this.requireInPlace();
    const checked = (): T => {
      const result = work();
      this.requireInPlace();
      return result;
    };
    const result = this.explaining(this.db.transaction(checked).immediate);
    this.settle();
    this.overwrites.note();
    return result;
  }

  /**
   * Moves all that is in the log into the file itself, so that the file can be copied or renamed. It does not wait for
   * others who are reading or writing, and gives false if one of them, or a full disk, has left some of it there.
   */
  settle(): boolean {
    if (statSync(`${this.db.name}-wal`, { throwIfNoEntry: false })?.size === 0) return true;
    try {
      this.db.pragma('busy_timeout = 0');
      try {
        return this.db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
      } finally {
        this.db.pragma(`busy_timeout = ${BUSY_TIMEOUT}`);
      }
    } catch {
      return false;
    }
  }

  vacuum(): void {
    this.requireInPlace();
    this.explaining(() => this.db.exec('VACUUM'));
    this.overwrites.note();
  }

  /** A write that engines must learn of. `work` is given the new revision, which changes inside it share. */
  change<T>(part: Part, work: (revision: number) => T): T {
    return this.write(() => {
      const outer = this.changing;
      const revision = outer ?? this.revision() + 1;
      this.run('INSERT OR REPLACE INTO revisions VALUES (?, ?)', part, revision);
      if (outer === undefined) this.run('INSERT INTO stamps VALUES (?, random() >> 16)', revision);
      this.changing = revision;
      try {
        return work(revision);
      } finally {
        this.changing = outer;
      }
    });
  }

  revision(part?: Part): number {
    return part
      ? this.number('SELECT revision FROM revisions WHERE part = ?', part)
      : this.number('SELECT max(revision) FROM revisions');
  }

  private requireInPlace(): void {
    const { name: path } = this.db;
    if (hasMoved({ path, inode: this.inode }) || this.overwrites.isOverwritten()) throw movedError(path);
  }

  private explaining<T>(work: () => T): T {
    return explainingFaults(this.db.name, work);
  }

  private statement<Row>(sql: string): Statement<Row> {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement as Statement<Row>;
  }
}
