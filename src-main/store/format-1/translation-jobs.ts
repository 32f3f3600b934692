/** Translation jobs: a client's files, cut into segments. */
export const TRANSLATION_JOB_TABLES = `
  CREATE TABLE translation_jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    position INTEGER,
    open INTEGER NOT NULL DEFAULT 0,
    changed_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE job_documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job INTEGER NOT NULL REFERENCES translation_jobs ON DELETE CASCADE,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    encoding TEXT,
    -- The encoding that the user asked for, if any.
    override TEXT,
    warnings TEXT NOT NULL,
    -- The file as it came. It stands last, so that reading the other columns does not pass over it.
    bytes BLOB NOT NULL
  ) STRICT;
  CREATE INDEX job_documents_by_job ON job_documents (job);

  -- The source of each of a file's units, as JSON. An export checks that the file is still read so.
  CREATE TABLE job_units (
    document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
    unit INTEGER NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (document, unit)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE job_segments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
    unit INTEGER NOT NULL,
    -- Where the source starts in its unit's text.
    start INTEGER NOT NULL,
    -- Of the source and the places of its tags: equal for repetitions.
    fingerprint INTEGER NOT NULL,
    words INTEGER NOT NULL,
    source TEXT NOT NULL,
    source_tags TEXT,
    target TEXT NOT NULL,
    target_tags TEXT,
    status TEXT NOT NULL,
    origin TEXT,
    match INTEGER,
    locked INTEGER NOT NULL,
    note TEXT,
    -- What the file says of the segment, as JSON.
    details TEXT,
    -- Set while the target is as pre-translation or propagation left it: to 0, or to the segment that it repeats.
    filled_from INTEGER,
    -- The example of the last confirmation, and whether a confirmation made that example.
    example INTEGER,
    made_example INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX job_segments_in_order ON job_segments (document, unit, start, status, words);
  CREATE INDEX job_segments_by_fingerprint ON job_segments (fingerprint);
  CREATE INDEX job_segments_by_example ON job_segments (example) WHERE example IS NOT NULL;
`;
