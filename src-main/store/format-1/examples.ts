/** Examples, the imports that brought them, and their history. */
export const EXAMPLE_TABLES = `
  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- Null once it is done, if it added no example.
    collection INTEGER REFERENCES collections,
    state TEXT NOT NULL CHECK (state IN ('running', 'abandoned', 'done')),
    host TEXT NOT NULL,
    pid INTEGER NOT NULL,
    written_at INTEGER NOT NULL,
    -- The revision that made its examples visible, and their number.
    revision INTEGER,
    added INTEGER,
    -- As JSON, once it is done: its report, and the terms that it added.
    report TEXT,
    terms TEXT,
    -- Whether the collection was made for it.
    made_collection INTEGER NOT NULL DEFAULT 0,
    undone_by INTEGER REFERENCES bulk_changes
  ) STRICT;

  CREATE TABLE examples (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection INTEGER NOT NULL REFERENCES collections,
    import INTEGER REFERENCES imports,
    -- Of the last change to this one example that an engine must learn of. Null if its import is the last.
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

  CREATE VIEW stored_examples AS SELECT * FROM examples
    WHERE import IS NULL OR import NOT IN (SELECT id FROM imports WHERE state <> 'done');
  CREATE VIEW visible_examples AS SELECT * FROM stored_examples WHERE deleted_at IS NULL;

  -- The examples that an import brought too, though they were there before it. While it runs, with what it will add.
  CREATE TABLE merges (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    example INTEGER NOT NULL,
    metadata TEXT,
    PRIMARY KEY (import, example)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
    -- Shared by all that one bulk change or one import did.
    revision INTEGER NOT NULL,
    at INTEGER NOT NULL,
    author TEXT,
    -- The fields that changed, as they were, in JSON.
    before TEXT NOT NULL
  ) STRICT;
  CREATE INDEX history_by_example ON history (example);
  CREATE INDEX history_by_revision ON history (revision);

  CREATE TABLE bulk_changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL UNIQUE,
    title TEXT NOT NULL,
    at INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    undoes INTEGER UNIQUE REFERENCES bulk_changes
  ) STRICT;

  -- What is left of examples emptied from the bin, so that an index that still has them learns that they are gone.
  CREATE TABLE purged (id INTEGER PRIMARY KEY, deleted_in INTEGER NOT NULL, purged_in INTEGER NOT NULL) STRICT;
  CREATE INDEX purged_by_deletion ON purged (deleted_in);
  CREATE INDEX purged_by_purge ON purged (purged_in);
`;
