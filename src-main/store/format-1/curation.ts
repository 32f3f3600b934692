/** The audit's review queue, and the document alignments that wait for their review. */
export const CURATION_TABLES = `
  CREATE TABLE audit (at INTEGER NOT NULL, examples INTEGER NOT NULL, left_out INTEGER NOT NULL) STRICT;

  CREATE TABLE findings (
    -- Rises from the worst finding to the least.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    score REAL NOT NULL,
    reason TEXT NOT NULL,
    -- The pair as it should be, in JSON.
    repair TEXT,
    -- The sum of its examples' distinct fingerprints, in 47 bits: the same in every audit that finds it.
    print INTEGER NOT NULL,
    -- It is open while so many of its examples are as they were.
    quorum INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX findings_by_kind ON findings (kind);

  CREATE TABLE finding_examples (
    finding INTEGER NOT NULL REFERENCES findings ON DELETE CASCADE,
    example INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (finding, example)
  ) STRICT, WITHOUT ROWID;

  -- What the user has looked at and found right.
  CREATE TABLE kept_findings (kind TEXT NOT NULL, print INTEGER NOT NULL, PRIMARY KEY (kind, print)) STRICT, WITHOUT ROWID;

  CREATE TABLE pairings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_name TEXT NOT NULL,
    target_name TEXT NOT NULL,
    at INTEGER NOT NULL,
    -- Counts the edits.
    version INTEGER NOT NULL DEFAULT 0,
    -- Both in JSON.
    warnings TEXT NOT NULL,
    rows TEXT NOT NULL
  ) STRICT;
`;
