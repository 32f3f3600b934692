import { UserError } from '../../src-shared/errors.ts';
import type { NewTerm, Term } from '../../src-shared/memory.ts';
import { MAX_TERM_LENGTH, type TermPair } from '../../src-shared/terms.ts';
import type { Connection } from './connection.ts';

type TermRow = Omit<Term, 'note'> & { note: string | null };

function fromRow({ note, ...term }: TermRow): Term {
  return note === null ? term : { ...term, note };
}

/** Why a term cannot be stored, if it cannot. A forbidden term with no source is forbidden everywhere. */
export function termFault({ source, target, status }: NewTerm): string | undefined {
  if (!source.trim() && status === 'approved') return 'the source is empty';
  if (!target.trim()) return 'the target is empty';
  if (Math.max(source.length, target.length) <= MAX_TERM_LENGTH) return undefined;
  return `a term is longer than ${MAX_TERM_LENGTH.toLocaleString('en')} characters`;
}

/** The values for `(source, target, status, note)`. */
export function termValues(term: NewTerm): [string, string, string, string | null] {
  const fault = termFault(term);
  if (fault) throw new UserError(`The term cannot be stored: ${fault}.`);
  return [term.source.trim(), term.target.trim(), term.status, term.note || null];
}

/** The note of a term that is given twice: the first note, and then the lines that only the second has. */
export function joinedNotes(first?: string | null, second?: string | null): string | undefined {
  if (!first || !second) return first || second || undefined;
  const lines = new Set(first.split('\n'));
  return [first, ...second.split('\n').filter((line) => !lines.has(line))].join('\n');
}

export class Terms {
  constructor(private readonly db: Connection) {}

  all(): Term[] {
    return this.db.all<TermRow>('SELECT * FROM terms ORDER BY id').map(fromRow);
  }

  /** A term with the same source and target gains the note. It can be forbidden in this way, but not approved. */
  add(term: NewTerm): Term {
    const [source, target, status, note] = termValues(term);
    return this.db.change('terms', () => {
      if (status === 'approved') this.requireAllowed({ source, target });
      const old = this.db.get<TermRow>('SELECT * FROM terms WHERE source = ? AND target = ?', source, target);
      const sql = `INSERT INTO terms (source, target, status, note) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET status = excluded.status, note = excluded.note RETURNING id`;
      return this.get(this.db.number(sql, source, target, status, joinedNotes(old?.note, note) ?? null));
    });
  }

  edit(id: number, change: Partial<NewTerm>): Term {
    return this.db.change('terms', () => {
      const values = termValues({ ...this.get(id), ...change });
      const sql = 'UPDATE OR IGNORE terms SET (source, target, status, note) = (?, ?, ?, ?) WHERE id = ?';
      if (!this.db.run(sql, ...values, id)) {
        throw new UserError(`"${values[0]}" has the term "${values[1]}" already. Edit that one instead.`);
      }
      return this.get(id);
    });
  }

  delete(id: number): void {
    this.db.change('terms', () => this.db.run('DELETE FROM terms WHERE id = ?', this.get(id).id));
  }

  /** The candidates that the user has turned down, the last first. */
  rejected(): TermPair[] {
    return this.db.all<TermPair>('SELECT source, target FROM rejected_terms ORDER BY rowid DESC');
  }

  setRejected({ source, target }: TermPair, isRejected: boolean): void {
    const sql = isRejected
      ? 'INSERT OR IGNORE INTO rejected_terms VALUES (?, ?)'
      : 'DELETE FROM rejected_terms WHERE source = ? AND target = ?';
    this.db.write(() => this.db.run(sql, source, target));
  }

  /** Refuses a pair that is forbidden, whatever its letter case. */
  private requireAllowed({ source, target }: TermPair): void {
    const sql = `SELECT source, target FROM terms WHERE status = 'forbidden' AND length(target) = length(?)`;
    const keyOf = (pair: TermPair): string => `${pair.source}\0${pair.target}`.toLowerCase();
    if (!this.db.all<TermPair>(sql, target).map(keyOf).includes(keyOf({ source, target }))) return;
    throw new UserError(`"${target}" is forbidden for "${source}". To approve it, edit that term under Terms.`);
  }

  private get(id: number): Term {
    const row = this.db.get<TermRow>('SELECT * FROM terms WHERE id = ?', id);
    if (!row) throw new UserError(`There is no term ${id}. It may have been deleted.`);
    return fromRow(row);
  }
}
