/** The memory itself, its revisions, collections and settings. */
export const MEMORY_TABLES = `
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
    -- Set while only unfinished imports know of the collection, and once it is deleted.
    hidden INTEGER NOT NULL DEFAULT 0,
    -- The name that a deleted collection had. It comes back with the first of its examples that does.
    former_name TEXT
  ) STRICT;

  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`;
