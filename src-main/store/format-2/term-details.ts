import type { Database } from '../driver.ts';

/** A term keeps what else its glossary says of it, as a JSON list of names and values. */
export function upgradeTermDetails(db: Database): void {
  db.exec('ALTER TABLE terms ADD COLUMN details TEXT; ALTER TABLE term_history ADD COLUMN details TEXT');
}
