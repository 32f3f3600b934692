import type { Database } from '../driver.ts';

/** Adds saved evaluations, the user's blind judgements of them, and how much of each suggestion was kept. */
export function upgradeEvaluations(db: Database): void {
  db.exec(`
    CREATE TABLE runs (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      name TEXT NOT NULL,
      at INTEGER NOT NULL,
      -- JSON: the figures, without any text.
      summary TEXT NOT NULL
    ) STRICT;

    CREATE TABLE run_segments (
      run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
      number INTEGER NOT NULL,
      -- A JSON list of the examples that its words came from, with 0 for terms. Erasing one of them erases the row.
      examples TEXT NOT NULL,
      segment TEXT NOT NULL,
      PRIMARY KEY (run, number)
    ) STRICT;

    CREATE TABLE judgements (
      run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
      number INTEGER NOT NULL,
      -- Two of the run's engines, in the order of their names. The winner is one of them, or null for a tie.
      one TEXT NOT NULL,
      other TEXT NOT NULL,
      winner TEXT,
      PRIMARY KEY (run, one, other, number)
    ) STRICT;

    -- It holds no text, and outlasts the segment's job.
    CREATE TABLE efforts (
      segment INTEGER NOT NULL,
      -- An engine, or a match band.
      maker TEXT NOT NULL,
      words INTEGER NOT NULL,
      kept REAL NOT NULL,
      PRIMARY KEY (segment, maker)
    ) STRICT;
  `);
}
