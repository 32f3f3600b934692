import type { StoredExample } from '../../src-shared/browsing.ts';
import type { HistoryEntry, Metadata } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';

const OWN_FIELDS = ['collection', 'deletedAt', 'source', 'target'] as const;
const LISTS = ['notes', 'properties', 'contexts'] as const;
const STAMPS = ['changedAt', 'changedBy'] as const;
const METADATA_FIELDS = ['createdAt', 'createdBy', ...STAMPS, ...LISTS] as const;
const FIELDS = [...OWN_FIELDS, ...METADATA_FIELDS];

type Field = (typeof FIELDS)[number];

/** Some fields of an example, with null for one that it lacks. The history keeps only those that a change touched. */
export type Fields = Partial<Record<Field, unknown>>;

function isOneOf<Name extends Field>(names: readonly Name[], field: Field): field is Name {
  return names.includes(field as Name);
}

function fieldOf(example: StoredExample, field: Field): unknown {
  const value = isOneOf(OWN_FIELDS, field) ? example[field] : example.metadata[field];
  return value === undefined || (Array.isArray(value) && value.length === 0) ? null : value;
}

function areEqual(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The fields in which `after` differs, as `before` has them. */
export function difference(before: StoredExample, after: StoredExample): Fields {
  const fields: Fields = {};
  for (const field of FIELDS) {
    const old = fieldOf(before, field);
    if (!areEqual(old, fieldOf(after, field))) fields[field] = old;
  }
  return fields;
}

function withFields(example: StoredExample, fields: Fields): StoredExample {
  const metadata: Metadata = { ...example.metadata };
  const result = { ...example, metadata };
  for (const [field, value] of Object.entries(fields) as [Field, unknown][]) {
    const holder: Fields = isOneOf(OWN_FIELDS, field) ? result : metadata;
    if (value === null) delete holder[field];
    else holder[field] = value;
  }
  return result;
}

export function recordChange(
  db: Connection,
  before: StoredExample,
  after: StoredExample,
  revision: number,
  author?: string,
): void {
  const sql = 'INSERT INTO history (example, revision, at, author, before) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, before.id, revision, Date.now(), author ?? null, JSON.stringify(difference(before, after)));
}

function actionOf(before: Fields): HistoryEntry['action'] {
  if ('deletedAt' in before) return before.deletedAt === null ? 'delete' : 'restore';
  return 'collection' in before ? 'move' : 'edit';
}

/** Walks back from the example as it is, so the latest change comes first. */
export function historyOf(db: Connection, example: StoredExample): HistoryEntry[] {
  const sql = `SELECT at, author, before, coalesce(
      (SELECT title FROM bulk_changes WHERE revision = history.revision),
      (SELECT 'Import of ' || name FROM imports WHERE revision = history.revision)) AS cause
    FROM history WHERE example = ? ORDER BY id DESC`;
  type Row = { at: number; author: string | null; before: string; cause: string | null };
  let state = example;
  return db.all<Row>(sql, example.id).map(({ at, author, before, cause }) => {
    const fields: Fields = JSON.parse(before);
    state = withFields(state, fields);
    return { action: actionOf(fields), at, author: author ?? undefined, cause: cause ?? undefined, before: state };
  });
}

/** Takes from a list what a change added to it, and gives back what it removed. */
function revertedList(...lists: unknown[]): unknown[] {
  const [before, after, now] = lists.map((list) => ((list ?? []) as unknown[]).map((entry) => JSON.stringify(entry)));
  const removed = before.filter((entry) => !after.includes(entry) && !now.includes(entry));
  const kept = now.filter((entry) => before.includes(entry) || !after.includes(entry));
  return [...removed, ...kept].map((entry) => JSON.parse(entry));
}

/**
 * The example without what was done to it in one revision, but with all that was done since. Undefined if a later
 * change gave one of the same fields another value.
 */
export function reverted(db: Connection, example: StoredExample, revision: number): StoredExample | undefined {
  const sql = 'SELECT revision, before FROM history WHERE example = ? AND revision >= ? ORDER BY id';
  const rows = db.all<{ revision: number; before: string }>(sql, example.id, revision);
  if (rows[0]?.revision !== revision) return example;
  const [before, ...later] = rows.map((row): Fields => JSON.parse(row.before));
  const restored: Fields = {};
  for (const field of Object.keys(before) as Field[]) {
    const now = fieldOf(example, field);
    const next = later.find((fields) => field in fields);
    const after = next ? next[field] : now;
    const isUntouched = field === 'deletedAt' ? (after === null) === (now === null) : areEqual(after, now);
    if (isUntouched || areEqual(before[field], now)) restored[field] = before[field];
    else if (isOneOf(LISTS, field)) restored[field] = revertedList(before[field], after, now);
    else if (!isOneOf(STAMPS, field) && field !== 'deletedAt') return undefined;
  }
  return withFields(example, restored);
}
