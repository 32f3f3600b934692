/** Examples, the imports that brought them, and their history. */
export const EXAMPLE_TABLES = `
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
`;
