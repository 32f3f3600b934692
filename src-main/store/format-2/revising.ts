import type { Database } from '../driver.ts';

/** Keeps the other versions of a job's documents, and what went to revisers and came back. */
export function upgradeRevising(db: Database): void {
  db.exec(`
    -- Every version of a document but the one in use, numbered from 1 in the order in which they came.
    CREATE TABLE job_versions (
      document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
      number INTEGER NOT NULL,
      name TEXT NOT NULL,
      -- The highest id that any segment had when this version was left.
      last_segment INTEGER NOT NULL,
      -- Its units, segments and ties, as JSON.
      state TEXT NOT NULL,
      bytes BLOB NOT NULL,
      PRIMARY KEY (document, number)
    ) STRICT;

    -- What became of a segment when its document took another version, in which all segments have new ids.
    CREATE TABLE job_successors (
      segment INTEGER PRIMARY KEY,
      document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
      successor INTEGER NOT NULL,
      -- The segment's source, if the successor has another.
      source TEXT
    ) STRICT;
    CREATE INDEX job_successors_by_document ON job_successors (document);

    -- The rows of a document in one export for review, as JSON. The key is in each row of the file.
    CREATE TABLE job_reviews (
      key TEXT NOT NULL,
      document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
      rows TEXT NOT NULL,
      PRIMARY KEY (key, document)
    ) STRICT;

    CREATE TABLE job_review_findings (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
      -- Of the export's key and the remark, so that a file which is taken back twice adds nothing.
      digest TEXT NOT NULL,
      remark TEXT NOT NULL,
      decision TEXT NOT NULL DEFAULT 'undecided',
      -- What accepting it changed, as JSON.
      acceptance TEXT,
      -- The fingerprint of the target that accepting it put in.
      accepted INTEGER,
      UNIQUE (document, digest)
    ) STRICT;
    CREATE INDEX job_review_findings_undecided ON job_review_findings (document) WHERE decision = 'undecided';
    CREATE INDEX job_review_findings_by_target ON job_review_findings (accepted) WHERE accepted IS NOT NULL;
  `);
}
