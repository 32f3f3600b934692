import { UserError } from '../../src-shared/errors.ts';
import type { Database } from './driver.ts';

/** "Exmp", in the header of every memory file. */
const APPLICATION_ID = 0x45786d70;

/** A file's format version is the number of these that it has had. Append only: never change one that is released. */
const MIGRATIONS = [
  `
  CREATE TABLE memory (
    id TEXT NOT NULL,
    source_language TEXT NOT NULL,
    target_language TEXT NOT NULL,
    receiving_collection INTEGER NOT NULL REFERENCES collections
  ) STRICT;

  -- The revision at which each part of the memory last changed.
  CREATE TABLE revisions (part TEXT PRIMARY KEY, revision INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  -- A random mark for every revision.
  CREATE TABLE stamps (revision INTEGER PRIMARY KEY, stamp INTEGER NOT NULL) STRICT;

  CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    enabled INTEGER NOT NULL DEFAULT 1,
    penalty INTEGER NOT NULL DEFAULT 0,
    read_only INTEGER NOT NULL DEFAULT 0,
    -- Set while only unfinished imports know of the collection.
    hidden INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    collection INTEGER NOT NULL REFERENCES collections,
    state TEXT NOT NULL CHECK (state IN ('running', 'abandoned', 'done')),
    host TEXT NOT NULL,
    pid INTEGER NOT NULL,
    written_at INTEGER NOT NULL,
    -- The revision that made its examples visible, and their number.
    revision INTEGER,
    added INTEGER
  ) STRICT;

  CREATE TABLE examples (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL REFERENCES collections,
    import INTEGER REFERENCES imports,
    -- Of the last change to this one example. Null for one that is as its import left it.
    revision INTEGER,
    deleted_at INTEGER,
    fingerprint INTEGER NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    source_tags TEXT,
    target_tags TEXT,
    created_at INTEGER,
    created_by TEXT,
    changed_at INTEGER,
    changed_by TEXT,
    -- The rest of the metadata, as JSON.
    details TEXT
  ) STRICT;
  CREATE INDEX examples_by_fingerprint ON examples (fingerprint);
  CREATE INDEX examples_by_collection ON examples (collection, deleted_at, import);
  CREATE INDEX examples_by_import ON examples (import);
  CREATE INDEX examples_by_revision ON examples (revision) WHERE revision IS NOT NULL;

  CREATE VIEW visible_examples AS SELECT * FROM examples
    WHERE deleted_at IS NULL AND (import IS NULL OR import NOT IN (SELECT id FROM imports WHERE state <> 'done'));

  -- Metadata that a running import will add to examples that were there before it.
  CREATE TABLE pending_metadata (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    example INTEGER NOT NULL,
    metadata TEXT NOT NULL,
    PRIMARY KEY (import, example)
  ) STRICT;

  CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    action TEXT NOT NULL,
    at INTEGER NOT NULL,
    author TEXT,
    before TEXT NOT NULL
  ) STRICT;
  CREATE INDEX history_by_example ON history (example);

  CREATE TABLE corrected_links (
    example INTEGER PRIMARY KEY REFERENCES examples ON DELETE CASCADE,
    links TEXT NOT NULL
  ) STRICT;

  CREATE TABLE terms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT,
    UNIQUE (source, target)
  ) STRICT;

  -- The user's rulings on categories, as JSON, in the order in which they apply.
  CREATE TABLE category_rulings (id INTEGER PRIMARY KEY AUTOINCREMENT, ruling TEXT NOT NULL) STRICT;

  CREATE TABLE extra_texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    lines INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE extra_lines (text INTEGER NOT NULL REFERENCES extra_texts ON DELETE CASCADE, line TEXT NOT NULL) STRICT;
  CREATE INDEX extra_lines_by_text ON extra_lines (text);

  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
];

function formatVersion(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Refuses a file that this release must not write to. It only reads. */
export function checkFormat(db: Database): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new UserError(`${db.name} is not an Exempla memory. Name a .exempla file, or import this file into one.`);
  }
  if (formatVersion(db) > MIGRATIONS.length) {
    throw new UserError(`${db.name} was saved by a newer version of Exempla. Update Exempla to open it.`);
  }
}

/** Brings an empty database or an older memory up to the current format, in one transaction. */
export function migrate(db: Database): void {
  if (formatVersion(db) === MIGRATIONS.length) return;
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(formatVersion(db))) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}
