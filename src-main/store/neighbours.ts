// An example's context quotes the segments around it, so erasing a text must take it out of those too.

import type { Context } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';
import { fingerprint } from './example-rows.ts';

/** Rows changed in one transaction. */
const BATCH = 5000;

/** The columns that hold metadata as JSON, with their tables' keys. */
const METADATA_HOLDERS = [
  ['examples', 'details', 'id'],
  ['history', 'before', 'id'],
  ['merges', 'metadata', 'import, example'],
  ['additions', 'metadata', 'example, revision'],
];

type ContextRow = { contexts: string | null };

type Texts = Partial<Record<'source' | 'target', string | null>>;

/**
 * Takes the texts that the query `going` gives out of all contexts, but for those that the query `staying` gives too.
 * Each has the columns `source` and `target`, or one of them.
 */
export function forgetAsNeighbours(db: Connection, going: string, staying: string): void {
  const erased = new Set<number>();
  for (const { source, target } of db.iterate<Texts>(going)) {
    for (const text of [source, target]) if (text) erased.add(fingerprint(text));
  }
  for (const { source, target } of db.iterate<Texts>(staying)) {
    for (const text of [source, target]) if (text) erased.delete(fingerprint(text));
    if (erased.size === 0) break;
  }
  if (erased.size === 0) return;
  const quotes = ({ before = '', after = '' }: Context): boolean =>
    erased.has(fingerprint(before)) || erased.has(fingerprint(after));
  for (const [table, column, key] of METADATA_HOLDERS) {
    const select = `SELECT ${column} -> 'contexts' AS contexts, ${key} FROM ${table} WHERE instr(${column}, '"contexts":[')`;
    const byKey = `(${key}) = (${key.replace(/\w+/g, '?')})`;
    const update = `UPDATE ${table} SET ${column} = json_replace(${column}, '$.contexts', json(?)) WHERE ${byKey}`;
    const contextsIn = (row?: ContextRow): Context[] => JSON.parse(row?.contexts ?? '[]');
    const keys: unknown[][] = [];
    for (const row of db.iterate<ContextRow>(select))
      if (contextsIn(row).some(quotes)) keys.push(Object.values(row).slice(1));
    for (let start = 0; start < keys.length; start += BATCH) {
      db.write(() => {
        for (const values of keys.slice(start, start + BATCH)) {
          // It is read again under the lock, since it may have been edited meanwhile.
          const contexts = contextsIn(db.get(`${select} AND ${byKey}`, ...values));
          const left = contexts.flatMap((each) => (!quotes(each) ? each : each.id ? { id: each.id } : []));
          db.run(update, JSON.stringify(left), ...values);
        }
      });
    }
  }
}
