import type { Database } from '../driver.ts';

/** General bilingual dictionaries. A headword's translations are in the order of their rows. */
export function upgradeDictionaries(db: Database): void {
  db.exec(`
    CREATE TABLE dictionaries (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, entries INTEGER NOT NULL) STRICT;
    CREATE TABLE dictionary_entries (
      dictionary INTEGER NOT NULL REFERENCES dictionaries ON DELETE CASCADE,
      source TEXT NOT NULL,
      target TEXT NOT NULL
    ) STRICT;
    CREATE INDEX dictionary_entries_by_dictionary ON dictionary_entries (dictionary);`);
}
