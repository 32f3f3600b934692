import type { Database } from '../driver.ts';

/** Gives a memory its line of history, and a record of what was erased from it. */
export function upgradeMemory(db: Database): void {
  db.exec(`
    -- Random, and made anew for a backup and for a restored memory, whose ids go their own way from there.
    ALTER TABLE memory ADD COLUMN line TEXT NOT NULL DEFAULT '';
    -- The last row of "erased" whose text is gone from the file's spare room. A file of format 1 was never scrubbed.
    ALTER TABLE memory ADD COLUMN scrubbed INTEGER NOT NULL DEFAULT 0;
    UPDATE memory SET line = hex(randomblob(16)), scrubbed = -1;

    CREATE TABLE erased (
      id INTEGER PRIMARY KEY,
      -- The table that the row was in, and its id there.
      source TEXT NOT NULL,
      row INTEGER NOT NULL,
      -- When it was erased, if models are made from that table.
      revision INTEGER
    ) STRICT;
    CREATE INDEX erased_by_revision ON erased (revision);
    INSERT INTO erased (source, row, revision) SELECT 'examples', id, purged_in FROM purged;
  `);
}
