/** The user's terms. */
export const TERM_TABLES = `
  CREATE TABLE terms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT,
    UNIQUE (source, target)
  ) STRICT;

  -- Candidates that the user has turned down.
  CREATE TABLE rejected_terms (
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    UNIQUE (source, target)
  ) STRICT;
`;
