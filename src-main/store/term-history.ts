// Every change to a term is an event, and the term is what its standing events make of it.

import type { NewTerm, TermDetail } from '../../src-shared/memory.ts';
import { tidyDetails } from '../../src-shared/terms.ts';
import type { Connection } from './connection.ts';

/** `details` are JSON. */
export type TermValues = Omit<NewTerm, 'note' | 'details'> & { note: string | null; details: string | null };
export type TermAction = 'import' | 'add' | 'edit' | 'delete';

interface TermEvent extends TermValues {
  action: TermAction;
  /** Those that an edit changed, as JSON. */
  fields: string | null;
}

const FIELDS = ['source', 'target', 'status', 'note', 'details'] as const;

/** The note of a term that is given twice: the first note, and then the lines that only the second has. */
function joinedNotes(first?: string | null, second?: string | null): string | undefined {
  if (!first || !second) return first || second || undefined;
  const lines = new Set(first.split('\n'));
  return [first, ...second.split('\n').filter((line) => !lines.has(line))].join('\n');
}

export function detailsText(details: readonly TermDetail[] = []): string | null {
  const tidy = tidyDetails(details);
  return tidy.length > 0 ? JSON.stringify(tidy) : null;
}

/** A term that is given again gains the note and the details. An addition can forbid it, and only an edit can approve it. */
function after(term: TermValues | undefined, { action, fields, ...given }: TermEvent): TermValues | undefined {
  if (action === 'delete') return undefined;
  if (!term) return given;
  if (action === 'edit') {
    const edited: (keyof TermValues)[] = JSON.parse(fields ?? '[]');
    return { ...term, ...Object.fromEntries(edited.map((field) => [field, given[field]])) };
  }
  const status = action === 'add' && given.status === 'forbidden' ? given.status : term.status;
  const details = detailsText([term, given].flatMap((each): TermDetail[] => JSON.parse(each.details ?? '[]')));
  return { ...given, status, note: joinedNotes(term.note, given.note) ?? null, details };
}

function stored(db: Connection, id: number): TermValues | undefined {
  return db.get(`SELECT ${FIELDS} FROM terms WHERE id = ?`, id);
}

/** False if another term has that source and target. */
function store(db: Connection, id: number, term?: TermValues): boolean {
  if (
    term &&
    db.get('SELECT 1 FROM terms WHERE source = @source AND target = @target AND id <> @id', { ...term, id })
  ) {
    return false;
  }
  if (term)
    db.run(`REPLACE INTO terms (id, ${FIELDS}) VALUES (@id, @source, @target, @status, @note, @details)`, {
      ...term,
      id,
    });
  else db.run('DELETE FROM terms WHERE id = ?', id);
  return true;
}

/** Makes an event happen to a term. False, with nothing done, if that would make it the same as another. */
export function changeTerm(db: Connection, change: number, id: number, action: TermAction, given: TermValues): boolean {
  const old = stored(db, id);
  const fields = action === 'edit' ? JSON.stringify(FIELDS.filter((field) => old?.[field] !== given[field])) : null;
  const event = { ...given, action, fields };
  if (!store(db, id, after(old, event))) return false;
  const sql = `INSERT INTO term_history (term, change, action, ${FIELDS}, fields)
    VALUES (@id, @change, @action, @source, @target, @status, @note, @details, @fields)`;
  db.run(sql, { ...event, id, change });
  return true;
}

/** A term that was deleted, or undone, comes back under its id, so that undoing or redoing that cannot make two. */
export function bringTerm(
  db: Connection,
  change: number,
  action: 'import' | 'add',
  given: TermValues,
): { id: number; isNew: boolean } {
  const present = db.number('SELECT id FROM terms WHERE source = @source AND target = @target', given);
  const former = `SELECT term FROM term_history AS past WHERE source = @source AND target = @target
    AND term NOT IN (SELECT id FROM terms) AND id = (SELECT max(id) FROM term_history WHERE term = past.term)
    ORDER BY id DESC LIMIT 1`;
  const insert = `INSERT INTO terms (${FIELDS}) VALUES (@source, @target, @status, @note, @details)`;
  const id = present || db.number(former, given) || db.insert(insert, given);
  changeTerm(db, change, id, action, given);
  return { id, isNew: !present };
}

/** Brings the terms of a change into line, once it has been marked as undone or as standing. */
export function replayTerms(db: Connection, change: number): { changed: number; changedSince: number } {
  const counts = { changed: 0, changedSince: 0 };
  const sql = `SELECT term, min(action <> 'import') FROM term_history WHERE change = ? GROUP BY term`;
  const terms = db.tuples<[number, number]>(sql, change);
  if (terms.length === 0) return counts;
  const standing = `SELECT action, ${FIELDS}, fields FROM term_history LEFT JOIN changes ON changes.id = change
    WHERE term = ? AND undone IS NOT 1 ORDER BY term_history.id`;
  return db.change('terms', () => {
    for (const [id, isByHand] of terms) {
      const [old, term] = [stored(db, id), db.all<TermEvent>(standing, id).reduce(after, undefined)];
      const isSame = FIELDS.every((field) => old?.[field] === term?.[field]);
      if (!isSame && store(db, id, term)) counts.changed++;
      else if (!isSame || isByHand) counts.changedSince++;
    }
    return counts;
  });
}
