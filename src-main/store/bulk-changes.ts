import type { StoredExample } from '../../src-shared/browsing.ts';
import type { BulkChange, ChangeReport } from '../../src-shared/bulk-change.ts';
import { UserError } from '../../src-shared/errors.ts';
import { type Collections, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';
import { pairFault } from './example-rows.ts';
import type { Examples } from './examples.ts';
import { reverted } from './history.ts';
import { Staging } from './staging.ts';
import { restoreImport } from './undone-imports.ts';

/** Examples read at a time. */
const BATCH = 1000;

/** How many of the latest changes are listed. */
const LISTED = 500;

/** Told how many examples are worked out. If it throws, nothing is changed. */
export type OnProgress = (done: number, total: number) => void;

export interface ChangePlan {
  title: string;
  author?: string;
  ids: ArrayLike<number>;
  /** What a batch of examples is to become. Undefined stands for one that has changed too much to be touched. */
  transform(examples: StoredExample[]): (StoredExample | undefined)[];
  /** A read-only collection refuses the change. Otherwise its examples are left out. */
  isStrict?: boolean;
  /** Runs in the change's transaction. With it, the change is recorded even if it touches no example. */
  finish?(change: number): void;
}

const SELECT = `SELECT id, title, at, changed, revision,
  EXISTS (SELECT 1 FROM bulk_changes AS later WHERE undoes = bulk_changes.id) AS undone
  FROM bulk_changes WHERE undoes IS NULL`;

/** Changes to many examples at once. Each is all or nothing, is in the history of every example, and can be undone. */
export class BulkChanges {
  constructor(
    private readonly db: Connection,
    private readonly collections: Collections,
    private readonly examples: Examples,
  ) {}

  /** The latest first. */
  list(): BulkChange[] {
    return this.db
      .all<BulkChange>(`${SELECT} ORDER BY id DESC LIMIT ${LISTED}`)
      .map(({ id, title, at, changed, undone }) => ({ id, title, at, changed, undone: !!undone }));
  }

  /** A change that can still be undone. */
  standing(id: number): Omit<BulkChange, 'undone'> & { revision: number } {
    const change = this.db.get<BulkChange & { revision: number }>(`${SELECT} AND id = ?`, id);
    if (!change) throw new UserError(`There is no change ${id} to undo.`);
    if (change.undone) throw new UserError(`"${change.title}" has been undone already.`);
    return change;
  }

  apply(plan: ChangePlan, onProgress?: OnProgress): ChangeReport {
    const staging = new Staging(this.db);
    try {
      const report = this.stage(plan, staging, onProgress);
      return this.db.write(() => this.commit(plan, staging, report));
    } finally {
      staging.clear();
    }
  }

  /** Later work is kept: an example stays as it is if what the change did to it has been changed again. */
  undo(id: number, author?: string, onProgress?: OnProgress): ChangeReport {
    const { title, revision } = this.standing(id);
    const plan: ChangePlan = {
      title: `Undo: ${title}`,
      author,
      ids: this.touchedIn(revision),
      transform: (examples) => examples.map((example) => reverted(this.db, example, revision)),
      isStrict: true,
      finish: (undoing) => {
        this.standing(id);
        this.db.run('UPDATE bulk_changes SET undoes = ? WHERE id = ?', id, undoing);
        restoreImport(this.db, id);
      },
    };
    return { ...this.apply(plan, onProgress), change: undefined };
  }

  /** The examples that one revision changed. */
  touchedIn(revision: number): number[] {
    return this.db.column('SELECT example FROM history WHERE revision = ?', revision);
  }

  private stage({ ids, transform, isStrict }: ChangePlan, staging: Staging, onProgress?: OnProgress): ChangeReport {
    const report: ChangeReport = { changed: 0, readOnly: 0, unstorable: 0, changedSince: 0 };
    const locked = new Set(isStrict ? [] : this.collections.all().flatMap(({ id, readOnly }) => (readOnly ? id : [])));
    for (let start = 0; start < ids.length; start += BATCH) {
      onProgress?.(start, ids.length);
      this.db.read(() => {
        const batch = this.examples.stored(Array.prototype.slice.call(ids, start, start + BATCH));
        transform(batch).forEach((example, n) => {
          if (example === batch[n]) return;
          if (!example) report.changedSince++;
          else if (locked.has(batch[n].collection)) report.readOnly++;
          else if (pairFault(example)) report.unstorable++;
          else staging.add(batch[n], example);
        });
      });
    }
    onProgress?.(ids.length, ids.length);
    return report;
  }

  private commit({ title, author, finish }: ChangePlan, staging: Staging, report: ChangeReport): ChangeReport {
    const changedSince = report.changedSince + staging.dropStale();
    const changed = staging.size;
    if (changed === 0 && !finish) return { ...report, changedSince };
    const touched = staging.collections();
    for (const collection of this.collections.all()) if (touched.includes(collection.id)) requireWritable(collection);
    for (const home of staging.homes()) this.collections.reveal(home);
    const change = this.db.change('examples', (revision) => {
      staging.write(revision, author);
      const sql = 'INSERT INTO bulk_changes (revision, title, at, changed) VALUES (?, ?, ?, ?)';
      return this.db.insert(sql, revision, title, Date.now(), changed);
    });
    finish?.(change);
    return { ...report, change, changed, changedSince };
  }
}
