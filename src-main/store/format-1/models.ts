/** What the user has told the models. */
export const MODEL_TABLES = `
  CREATE TABLE corrected_links (
    example INTEGER PRIMARY KEY REFERENCES examples ON DELETE CASCADE,
    links TEXT NOT NULL
  ) STRICT;

  -- The user's rulings on categories, as JSON, in the order in which they apply.
  CREATE TABLE category_rulings (id INTEGER PRIMARY KEY AUTOINCREMENT, ruling TEXT NOT NULL) STRICT;

  CREATE TABLE extra_texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    lines INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE extra_lines (text INTEGER NOT NULL REFERENCES extra_texts ON DELETE CASCADE, line TEXT NOT NULL) STRICT;
  CREATE INDEX extra_lines_by_text ON extra_lines (text);
`;
