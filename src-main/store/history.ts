import type { StoredExample } from '../../src-shared/browsing.ts';
import type { HistoryEntry, Metadata } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';

export const SIDES = ['source', 'target'] as const;
const OWN_FIELDS = ['collection', 'import', 'deletedAt', ...SIDES] as const;
const LISTS = ['notes', 'properties', 'contexts'] as const;
const STAMPS = ['changedAt', 'changedBy'] as const;
const METADATA_FIELDS = ['createdAt', 'createdBy', ...STAMPS, ...LISTS] as const;
const FIELDS = [...OWN_FIELDS, ...METADATA_FIELDS];

export type Field = (typeof FIELDS)[number];

/** Some fields of an example, with null for one that it lacks. The history keeps only those that a change touched. */
export type Fields = Partial<Record<Field, unknown>>;

function isOneOf<Name extends Field>(names: readonly Name[], field: Field): field is Name {
  return names.includes(field as Name);
}

function fieldOf(example: StoredExample, field: Field): unknown {
  const value = isOneOf(OWN_FIELDS, field) ? example[field] : example.metadata[field];
  return value === undefined || (Array.isArray(value) && value.length === 0) ? null : value;
}

export function areEqual(a: unknown, b: unknown): boolean {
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

function actionOf({ fields, after }: Version): HistoryEntry['action'] {
  if (fields.includes('deletedAt')) return after.deletedAt === undefined ? 'restore' : 'delete';
  return fields.includes('collection') ? 'move' : 'edit';
}

/** One change to one example. */
export interface Version {
  revision: number;
  at: number;
  author: string | null;
  fields: Field[];
  before: StoredExample;
  after: StoredExample;
}

/** The changes to each example, the earliest first. They are found by walking back from the example as it is. */
export function versionsOf(db: Connection, examples: StoredExample[]): Version[][] {
  const sql = `SELECT example, revision, at, author, before FROM history
    WHERE example IN (SELECT value FROM json_each(?)) ORDER BY id DESC`;
  type Row = Pick<Version, 'revision' | 'at' | 'author'> & { example: number; before: string };
  const walks = new Map(examples.map((state) => [state.id, { state, versions: [] as Version[] }]));
  for (const { example, revision, at, author, before } of db.all<Row>(sql, JSON.stringify([...walks.keys()]))) {
    const walk = walks.get(example);
    if (!walk) continue;
    const [old, after]: [Fields, StoredExample] = [JSON.parse(before), walk.state];
    walk.state = withFields(after, old);
    walk.versions.push({ revision, at, author, fields: Object.keys(old) as Field[], before: walk.state, after });
  }
  return examples.map(({ id }) => walks.get(id)?.versions.toReversed() ?? []);
}

/** The latest change first. */
export function historyOf(db: Connection, example: StoredExample): HistoryEntry[] {
  const sql = `SELECT coalesce(step.title, iif(step.undone, 'Undo: ', 'Redo: ') || change.title) AS cause
    FROM changes AS step LEFT JOIN changes AS change ON change.id = step.original WHERE step.revision = ? ORDER BY step.id`;
  return versionsOf(db, [example])[0]
    .reverse()
    .map((version) => ({
      action: actionOf(version),
      at: version.at,
      author: version.author ?? undefined,
      cause: db.get<{ cause: string }>(sql, version.revision)?.cause,
      before: version.before,
    }));
}

/** Takes from a list what a change removed, and appends what it added. */
function patchedList(...lists: unknown[]): unknown[] {
  const [now, before, after] = lists.map((list) => ((list ?? []) as unknown[]).map((entry) => JSON.stringify(entry)));
  const kept = now.filter((entry) => after.includes(entry) || !before.includes(entry));
  const added = after.filter((entry) => !before.includes(entry) && !kept.includes(entry));
  return [...kept, ...added].map((entry) => JSON.parse(entry));
}

/** Makes a change again, to an example that may be other than the one that it was made to. */
export function patched(example: StoredExample, { fields, before, after }: Version): StoredExample {
  const values: Fields = {};
  const stamps = fields.some((field) => isOneOf(SIDES, field)) ? STAMPS : [];
  for (const field of [...fields, ...stamps]) {
    const [now, old, value] = [example, before, after].map((each) => fieldOf(each, field));
    values[field] = isOneOf(LISTS, field) && !areEqual(now, old) ? patchedList(now, old, value) : value;
  }
  return withFields(example, values);
}
