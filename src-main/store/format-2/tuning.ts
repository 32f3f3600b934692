import type { Database } from '../driver.ts';

/** Keeps the tuned weight of the one feature whose name differs between the formats. */
export function upgradeTuning(db: Database): void {
  db.exec(`
    UPDATE settings SET value = replace(value, '"template in a large memory"', '"template for familiar words"')
    WHERE key IN ('tuning', 'reverse-tuning');
  `);
}
