import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../src-shared/errors.ts';
import type { NewTerm, Term } from '../../src-shared/memory.ts';
import { MAX_TERM_LENGTH, type TermPair } from '../../src-shared/terms.ts';
import type { Changes } from './changes.ts';
import type { Connection } from './connection.ts';
import { isMarked, type Mark, setMark } from './marks.ts';
import { bringTerm, changeTerm, detailsText, type TermValues } from './term-history.ts';

type TermRow = TermValues & { id: number };

/** A reference of format 1 has no column of details. */
function fromRow({ note, details, ...term }: TermRow): Term {
  return { ...term, ...(note !== null && { note }), ...(details && { details: JSON.parse(details) }) };
}

/** Why a term cannot be stored, if it cannot. A forbidden term with no source is forbidden everywhere. */
export function termFault({ source, target, status }: NewTerm): string | undefined {
  if (!source.trim() && status === 'approved') return 'the source is empty';
  if (!target.trim()) return 'the target is empty';
  if (Math.max(source.length, target.length) <= MAX_TERM_LENGTH) return undefined;
  return `a term is longer than ${MAX_TERM_LENGTH.toLocaleString('en')} characters`;
}

/** A term as it is stored. */
export function termValues(term: NewTerm): TermValues {
  const fault = termFault(term);
  if (fault) throw new UserError('invalid', `The term cannot be stored: ${fault}.`);
  return {
    source: term.source.trim(),
    target: term.target.trim(),
    status: term.status,
    note: term.note || null,
    details: detailsText(term.details),
  };
}

export class Terms {
  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
  ) {}

  all(): Term[] {
    return this.db.all<TermRow>('SELECT * FROM terms ORDER BY id').map(fromRow);
  }

  count(): number {
    return this.db.number('SELECT count(*) FROM terms');
  }

  /** A term with the same source and target gains the note. It can be forbidden in this way, but not approved. */
  add(term: NewTerm): Term {
    const values = termValues(term);
    return this.change(`Add the term “${values.target}”`, (change) => {
      if (values.status === 'approved') this.requireAllowed(values);
      return this.get(bringTerm(this.db, change, 'add', values).id);
    });
  }

  edit(id: number, edit: Partial<NewTerm>): Term {
    return this.db.write(() => {
      const old = this.get(id);
      const values = termValues({ ...old, ...edit });
      if (isDeepStrictEqual(values, termValues(old))) return old;
      if (
        this.change(`Edit the term “${values.target}”`, (change) => changeTerm(this.db, change, id, 'edit', values))
      ) {
        return this.get(id);
      }
      throw new UserError(
        'exists',
        `"${values.source}" has the term "${values.target}" already. Edit that one instead.`,
        { source: values.source, target: values.target },
      );
    });
  }

  delete(id: number): void {
    const values = termValues(this.get(id));
    this.change(`Delete the term “${values.target}”`, (change) => changeTerm(this.db, change, id, 'delete', values));
  }

  /** The candidates that the user has turned down, the last first. */
  rejected(): TermPair[] {
    return this.db.all<TermPair>('SELECT source, target FROM rejected_terms ORDER BY rowid DESC');
  }

  setRejected({ source, target }: TermPair, isRejected: boolean): void {
    const mark: Mark = { list: 'rejected_terms', first: source, second: target };
    if (isMarked(this.db, mark) === isRejected) return;
    const title = `${isRejected ? 'Reject' : 'Bring back'} the candidate “${target}”`;
    this.changes.record({ title }, (change) => setMark(this.db, change, mark, isRejected));
  }

  private change<T>(title: string, work: (change: number) => T): T {
    return this.changes.record({ title }, (change) => this.db.change('terms', () => work(change)));
  }

  /** Refuses a pair that is forbidden, whatever its letter case. */
  private requireAllowed({ source, target }: TermPair): void {
    const sql = `SELECT source, target FROM terms WHERE status = 'forbidden' AND length(target) = length(?)`;
    const keyOf = (pair: TermPair): string => `${pair.source}\0${pair.target}`.toLowerCase();
    if (!this.db.all<TermPair>(sql, target).map(keyOf).includes(keyOf({ source, target }))) return;
    throw new UserError(
      'not-allowed',
      `"${target}" is forbidden for "${source}". To approve it, edit that term under Terms.`,
      { target, source },
    );
  }

  private get(id: number): Term {
    const row = this.db.get<TermRow>('SELECT * FROM terms WHERE id = ?', id);
    if (!row) throw new UserError('not-found', `There is no term ${id}. It may have been deleted.`, { id });
    return fromRow(row);
  }
}
