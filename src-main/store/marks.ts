// Lists of pairs of values that the user marks and unmarks, each time as a change that can be undone.
import type { Connection } from './connection.ts';

/** Each is a table, with its two columns. */
const LISTS = { kept_findings: 'kind, print', rejected_terms: 'source, target', discarded: 'at, example' };

export interface Mark {
  list: keyof typeof LISTS;
  first: string;
  second: string | number;
}

function write(db: Connection, mark: Mark, isSet: boolean): void {
  const { list } = mark;
  const sql = isSet
    ? `INSERT OR IGNORE INTO ${list} VALUES (@first, @second)`
    : `DELETE FROM ${list} WHERE (${LISTS[list]}) = (@first, @second)`;
  db.run(sql, mark);
}

export function isMarked(db: Connection, mark: Mark): boolean {
  return !!db.get(`SELECT 1 FROM ${mark.list} WHERE (${LISTS[mark.list]}) = (@first, @second)`, mark);
}

/** The mark must be the other way so far. */
export function setMark(db: Connection, change: number, mark: Mark, isSet: boolean): void {
  const sql = 'INSERT INTO mark_history VALUES (NULL, @change, @list, @first, @second, @set)';
  db.run(sql, { ...mark, change, set: Number(isSet) });
  write(db, mark, isSet);
}

/** Leaves each mark of a change as the last standing change did, or else as it was before the first. */
export function replayMarks(db: Connection, change: number): void {
  const history = `SELECT is_set AS isSet, undone FROM mark_history JOIN changes ON changes.id = change
    WHERE (list, first, second) = (@list, @first, @second) ORDER BY mark_history.id`;
  for (const mark of db.all<Mark>('SELECT list, first, second FROM mark_history WHERE change = ?', change)) {
    const events = db.all<{ isSet: number; undone: number }>(history, mark);
    const last = events.findLast(({ undone }) => !undone);
    write(db, mark, last ? !!last.isSet : !events[0].isSet);
  }
}
