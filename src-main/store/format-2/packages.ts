import type { Database } from '../driver.ts';

/** Keeps the packages that a job's documents came in, and the job's deadline. */
export function upgradePackages(db: Database): void {
  db.exec(`
    -- In milliseconds since 1970.
    ALTER TABLE translation_jobs ADD COLUMN deadline INTEGER;

    CREATE TABLE job_packages (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      job INTEGER NOT NULL REFERENCES translation_jobs ON DELETE CASCADE,
      -- Its name, instructions and other files, as JSON.
      facts TEXT NOT NULL,
      -- The zip file as it came, or one made of a folder.
      bytes BLOB NOT NULL
    ) STRICT;
    CREATE INDEX job_packages_by_job ON job_packages (job);

    CREATE TABLE job_package_entries (
      document INTEGER PRIMARY KEY REFERENCES job_documents ON DELETE CASCADE,
      package INTEGER NOT NULL REFERENCES job_packages ON DELETE CASCADE,
      -- The document's place among the entries of the zip file.
      entry INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX job_package_entries_by_package ON job_package_entries (package);
  `);
}
