import { readFileSync } from 'node:fs';
import { openDatabase } from '../../src-main/store/driver.ts';
import { temporaryFolder } from './folder.ts';

const FIELD = 'translation_unit_id, attribute_id, value';

/** The bytes of a Trados memory of one unit, with just the tables and columns that are read, after the SQL of `change`. */
export function tradosMemory(source: string, target: string, change = '') {
  const path = temporaryFolder().file('made.sdltm', '');
  const db = openDatabase(path, {});
  db.exec(`PRAGMA page_size = 512; PRAGMA synchronous = OFF;
    CREATE TABLE translation_memories (id, source_language, target_language);
    CREATE TABLE translation_units (id, translation_memory_id, source_segment, target_segment,
      creation_date, creation_user, change_date, change_user);
    CREATE TABLE attributes (id, name);
    CREATE TABLE string_attributes (${FIELD});
    CREATE TABLE numeric_attributes (${FIELD});
    CREATE TABLE date_attributes (${FIELD});
    CREATE TABLE picklist_attributes (translation_unit_id, picklist_value_id);
    CREATE TABLE picklist_values (id, attribute_id, value);
    INSERT INTO translation_memories VALUES (1, 'en-GB', 'fr-FR');
    INSERT INTO attributes VALUES (1, 'Client');
    INSERT INTO string_attributes VALUES (1, 1, 'Plant');`);
  const made = "'2020-01-02 03:04:05', 'a'";
  db.prepare(`INSERT INTO translation_units VALUES (1, 1, ?, ?, ${made}, ${made})`).run(source, target);
  db.exec(change).close();
  return readFileSync(path);
}
