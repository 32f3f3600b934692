import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { PastImport } from '../../src-shared/import.ts';
import type { BulkChanges, ChangePlan, OnProgress } from './bulk-changes.ts';
import type { Collections } from './collections.ts';
import type { Connection } from './connection.ts';
import { reverted } from './history.ts';
import { withdrawImport } from './undone-imports.ts';

interface StandingImport {
  name: string;
  collection: number;
  made_collection: number;
  revision: number | null;
}

/** The examples that the import brought, first or again, and that neither another import nor the user did. */
const BROUGHT_BY_IT_ALONE = `WITH others AS (SELECT id FROM imports WHERE state = 'done' AND undone_by IS NULL AND id <> @id)
  SELECT id FROM visible_examples
  WHERE id IN (SELECT id FROM examples WHERE import = @id UNION ALL SELECT example FROM merges WHERE import = @id)
    AND import IS NOT NULL AND import NOT IN others AND id NOT IN (SELECT example FROM merges WHERE import IN others)`;

/** The imports that are done. */
export class Imports {
  constructor(
    private readonly db: Connection,
    private readonly collections: Collections,
    private readonly changes: BulkChanges,
  ) {}

  /** The latest first. */
  all(): PastImport[] {
    const sql = `SELECT id, name, written_at AS at, report, undone_by IS NOT NULL AS undone
      FROM imports WHERE state = 'done' ORDER BY id DESC`;
    return this.db
      .all<Omit<PastImport, 'report'> & { report: string }>(sql)
      .map((row) => ({ ...row, report: JSON.parse(row.report), undone: !!row.undone }));
  }

  /**
   * A bulk change that moves the import's examples to the bin, takes back what it merged into others and removes its
   * terms. A collection that was made for it goes too, if nothing else is in it.
   */
  undo(id: number, author?: string, onProgress?: OnProgress): ChangeReport {
    const { name, collection, made_collection, revision } = this.standing(id);
    const leaving = new Set(this.db.column<number>(BROUGHT_BY_IT_ALONE, { id }));
    const deletedAt = Date.now();
    const plan: ChangePlan = {
      title: `Undo the import of ${name}`,
      author,
      ids: [...new Set([...leaving, ...(revision === null ? [] : this.changes.touchedIn(revision))])],
      transform: (examples) =>
        examples.map((example) =>
          leaving.has(example.id) ? { ...example, deletedAt } : reverted(this.db, example, revision ?? 0),
        ),
      isStrict: true,
      finish: (change) => {
        this.standing(id);
        withdrawImport(this.db, id, change);
        if (made_collection) this.deleteIfUnused(collection);
      },
    };
    return this.changes.apply(plan, onProgress);
  }

  private standing(id: number): StandingImport {
    const sql = `SELECT * FROM imports WHERE id = ? AND state = 'done' AND undone_by IS NULL`;
    const found = this.db.get<StandingImport>(sql, id);
    if (!found) throw new UserError(`There is no import ${id} to undo. It may have been undone already.`);
    return found;
  }

  private deleteIfUnused(id: number): void {
    const isFree = this.collections.all().some((each) => each.id === id && !each.receiving && !each.readOnly);
    if (isFree && !this.db.get('SELECT 1 FROM visible_examples WHERE collection = ?', id)) this.collections.delete(id);
  }
}
