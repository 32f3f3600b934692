import type { Database } from '../driver.ts';

/**
 * Adds the quarantine. Its examples are deleted ones that the bin leaves alone. A row holds for one deletion, by its time,
 * so undoing, redoing and restoring need not touch these tables.
 */
export function upgradeQuarantine(db: Database): void {
  db.exec(`
    CREATE TABLE quarantines (
      example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
      at INTEGER NOT NULL,
      -- What the audit found.
      kind TEXT NOT NULL,
      PRIMARY KEY (example, at)
    ) STRICT, WITHOUT ROWID;

    -- Those that the user has passed on to the bin.
    CREATE TABLE discarded (at INTEGER NOT NULL, example INTEGER NOT NULL, PRIMARY KEY (at, example)) STRICT, WITHOUT ROWID;

    -- An example goes to the bin with its collection or its import too.
    CREATE VIEW quarantined AS SELECT example AS id, at, kind FROM quarantines AS q
      CROSS JOIN examples ON examples.id = example AND deleted_at = at
      WHERE NOT EXISTS (SELECT 1 FROM discarded WHERE (at, example) = (q.at, q.example))
        AND collection IN (SELECT id FROM collections WHERE NOT hidden)
        AND coalesce(import, 0) NOT IN (SELECT import FROM changes WHERE undone AND original IS NULL AND import IS NOT NULL);

    CREATE INDEX finding_examples_by_example ON finding_examples (example);
  `);
}
