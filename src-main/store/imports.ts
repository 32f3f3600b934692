import { UserError } from '../../src-shared/errors.ts';
import type { PastImport } from '../../src-shared/import.ts';
import type { Connection } from './connection.ts';

/** The imports that are done. Each is a change, and is undone as one. */
export class Imports {
  constructor(private readonly db: Connection) {}

  /** The latest first. */
  all(): PastImport[] {
    const sql = `SELECT imports.id, name, written_at AS at, report, changes.id AS change, undone, final
      FROM imports JOIN changes ON import = imports.id ORDER BY imports.id DESC`;
    return this.db
      .all<Omit<PastImport, 'report'> & { report: string }>(sql)
      .map((row) => ({ ...row, report: JSON.parse(row.report), undone: !!row.undone, final: !!row.final }));
  }

  changeOf(id: number): number {
    const change = this.db.number('SELECT id FROM changes WHERE import = ?', id);
    if (!change) throw new UserError('not-found', `There is no import ${id} to undo.`, { id });
    return change;
  }
}
