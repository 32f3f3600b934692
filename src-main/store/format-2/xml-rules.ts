import type { Database } from '../driver.ts';

/** A document keeps the choices that its XML was read with, as JSON, since it is read again when it is exported. */
export function upgradeXmlRules(db: Database): void {
  db.exec('ALTER TABLE job_documents ADD COLUMN xml_rules TEXT');
}
