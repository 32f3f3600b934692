import type { FaultKind, QuarantineList } from '../../src-shared/audit.ts';
import type { ChangeReport } from '../../src-shared/bulk-change.ts';
import type { Changes } from './changes.ts';
import type { Connection } from './connection.ts';
import type { Examples } from './examples.ts';
import { setMark } from './marks.ts';

/** Doubtful examples that are set aside for a later review. Like deleted ones they feed nothing, but they are never erased. */
export class Quarantine {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly examples: Examples,
  ) {}

  /** Within the change that deletes these examples at this time. */
  note(at: number, examples: [id: number, kind: FaultKind][]): void {
    const sql =
      'INSERT OR IGNORE INTO quarantines SELECT id, deleted_at, ? FROM examples WHERE id = ? AND deleted_at = ?';
    for (const [id, kind] of examples) this.db.run(sql, kind, id, at);
  }

  /** Its examples, each with what the audit found. */
  all(): [id: number, kind: FaultKind][] {
    return this.db.tuples('SELECT id, kind FROM quarantined');
  }

  /** The latest first. */
  list(offset: number, limit: number): QuarantineList {
    const sql = 'SELECT id, kind FROM quarantined ORDER BY at DESC, kind, id LIMIT ? OFFSET ?';
    return this.db.read(() => {
      const kinds = new Map(this.db.tuples<[number, FaultKind]>(sql, limit, offset));
      const examples = this.examples
        .stored(kinds.keys())
        .map((example) => ({ ...example, kind: kinds.get(example.id) as FaultKind }));
      return { total: this.db.number('SELECT count(*) FROM quarantined'), examples };
    });
  }

  /** Passes examples on to the bin. */
  discard(ids: number[]): ChangeReport {
    return this.db.write(() => {
      const sql = 'SELECT at, id FROM quarantined WHERE id IN (SELECT value FROM json_each(?))';
      const rows = this.db.tuples<[number, number]>(sql, JSON.stringify(ids));
      const report = { changed: rows.length, readOnly: 0, unstorable: 0, changedSince: 0 };
      if (rows.length === 0) return report;
      return this.changes.record({ title: 'Move from the quarantine to the bin' }, (change) => {
        for (const [at, id] of rows) setMark(this.db, change, { list: 'discarded', first: `${at}`, second: id }, true);
        return { ...report, change };
      });
    });
  }
}
