import type { Change, Way } from '../../src-shared/bulk-change.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Connection } from './connection.ts';

/** How many of the latest changes are listed. */
const LISTED = 500;

export interface StoredChange extends Change {
  revision: number;
  /** How many of its examples have been erased from the bin. */
  erased: number;
  import: number | null;
  deletedCollection: number | null;
}

export interface NewChange {
  title: string;
  changed?: number;
  import?: number;
  deletedCollection?: number;
  /** It can never be undone. */
  final?: boolean;
}

const SELECT = `SELECT id, title, at, changed, undone, final, revision, erased, import,
  deleted_collection AS deletedCollection FROM changes WHERE original IS NULL`;

function fromRow(row: StoredChange): StoredChange {
  return { ...row, undone: !!row.undone, final: !!row.final };
}

/**
 * The one history of examples, terms and findings. A change either stands or is undone, and the memory is what the
 * standing ones make of it, in the order in which they were first made. `Undoing` keeps it so.
 */
export class Changes {
  private recording?: number;

  constructor(private readonly db: Connection) {}

  /** Makes all that `work` writes one change, in one revision. Inside another, it is a part of that. */
  record<T>(change: NewChange, work: (id: number, revision: number) => T): T {
    return this.db.change('history', (revision) => {
      if (this.recording !== undefined) return work(this.recording, revision);
      const sql = `INSERT INTO changes (revision, stepped_in, at, title, changed, final, import, deleted_collection)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
      const { title, changed = 0, final = false } = change;
      const subjects = [change.import ?? null, change.deletedCollection ?? null];
      this.recording = this.db.insert(sql, revision, revision, Date.now(), title, changed, Number(final), ...subjects);
      try {
        return work(this.recording, revision);
      } finally {
        this.recording = undefined;
      }
    });
  }

  /** Undoes a change that stands, or redoes one that is undone, by way of `work`. That is given the step's own id. */
  step<T>({ id, undone }: StoredChange, work: (step: number, revision: number) => T): T {
    return this.db.change('history', (revision) => {
      const state = Number(!undone);
      this.db.run('UPDATE changes SET undone = ?, stepped_in = ? WHERE id = ?', state, revision, id);
      const sql = 'INSERT INTO changes (revision, at, original, undone) VALUES (?, ?, ?, ?)';
      return work(this.db.insert(sql, revision, Date.now(), id, state), revision);
    });
  }

  /** The latest first. */
  list(): Change[] {
    return this.db
      .all<StoredChange>(`${SELECT} ORDER BY revision DESC, id DESC LIMIT ${LISTED}`)
      .map(({ id, title, at, changed, undone, final }) => ({
        id,
        title,
        at,
        changed,
        undone: !!undone,
        final: !!final,
      }));
  }

  /** The change that was last made or redone, of those that stand. */
  toUndo(): StoredChange | undefined {
    const row = this.db.get<StoredChange>(`${SELECT} AND undone = 0 ORDER BY stepped_in DESC, id DESC LIMIT 1`);
    return row && fromRow(row);
  }

  /** The change that was last undone, unless a new one has been made since. */
  toRedo(): StoredChange | undefined {
    const newest = 'SELECT revision FROM changes WHERE original IS NULL ORDER BY revision DESC LIMIT 1';
    const sql = `${SELECT} AND undone = 1 AND stepped_in > (${newest}) ORDER BY stepped_in DESC LIMIT 1`;
    const row = this.db.get<StoredChange>(sql);
    return row && fromRow(row);
  }

  /** About how many examples and terms a step of it works out. */
  sizeOf({ id, changed }: StoredChange): number {
    return changed + this.db.number('SELECT count(*) FROM term_history WHERE change = ?', id);
  }

  hasStepOrImportSince(revision: number): boolean {
    return !!this.db.get(
      'SELECT 1 FROM changes WHERE revision > ? AND coalesce(original, import) IS NOT NULL',
      revision,
    );
  }

  /** The change that is to be undone or redone, if that can be. To undo the step that undid a change is to redo it. */
  toStep(id: number, way: Way): StoredChange {
    const sql = 'SELECT undone FROM changes WHERE id = ? AND original IS NOT NULL';
    const isReversed = !!this.db.get<{ undone: number }>(sql, id)?.undone;
    const row = this.db.get<StoredChange>(
      `${SELECT} AND id = (SELECT coalesce(original, id) FROM changes WHERE id = ?)`,
      id,
    );
    if (!row) throw new UserError('not-found', `There is no change ${id} to ${way}.`, { id });
    const change = fromRow(row);
    const undoes = (way === 'undo') !== isReversed;
    if (change.undone === undoes) {
      throw new UserError('conflict', `"${change.title}" ${undoes ? 'has been undone' : 'stands'} already.`, {
        name: change.title,
      });
    }
    if (change.final) {
      throw new UserError(
        'conflict',
        `"${change.title}" cannot be ${undoes ? 'undone' : 'redone'}: the bin was emptied for good.`,
        { name: change.title },
      );
    }
    return change;
  }
}
