import type { Database } from '../driver.ts';

/** Records which examples the user confirmed, which is what their corrections are read from. */
export function upgradeHandwork(db: Database): void {
  db.exec(`
    CREATE TABLE confirmations (
      example INTEGER PRIMARY KEY REFERENCES examples ON DELETE CASCADE,
      -- The direction in which it was translated.
      direction TEXT NOT NULL,
      revision INTEGER NOT NULL
    ) STRICT;

    -- What was suggested before the user confirmed the example.
    CREATE TABLE offers (
      example INTEGER PRIMARY KEY REFERENCES examples ON DELETE CASCADE,
      target TEXT NOT NULL,
      -- A JSON list of the examples that its words came from, with 0 for terms. Erasing one of them erases the offer.
      examples TEXT NOT NULL
    ) STRICT;

    -- Words of an example that are not to count as a correction, as they face the direction of that correction.
    CREATE TABLE withdrawn_corrections (
      example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
      source TEXT NOT NULL,
      target TEXT NOT NULL,
      PRIMARY KEY (example, source, target)
    ) STRICT, WITHOUT ROWID;
  `);
}
