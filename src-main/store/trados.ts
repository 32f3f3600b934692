import { UserError } from '../../src-shared/errors.ts';
import { openDatabase } from './driver.ts';

/** SQLite lets any column hold any type, or none. */
const text = (column: string): string => `ifnull(CAST(${column} AS TEXT), '')`;

const TEXTS = [
  ...['source_language', 'target_language', 'source_segment', 'target_segment'].map(
    (name) => `${text(name)} AS ${name}`,
  ),
  ...['creation_date', 'creation_user', 'change_date', 'change_user'].map(
    (name) => `${text(`unit.${name}`)} AS ${name}`,
  ),
];

const UNITS = `SELECT unit.id, ${TEXTS},
  (SELECT json_group_array(json_array(${text('name')}, ${text('value')})) FROM attributes JOIN (
    SELECT attribute_id, value FROM string_attributes WHERE translation_unit_id = unit.id
    UNION ALL SELECT attribute_id, value FROM numeric_attributes WHERE translation_unit_id = unit.id
    UNION ALL SELECT attribute_id, value FROM date_attributes WHERE translation_unit_id = unit.id
    UNION ALL SELECT attribute_id, value FROM picklist_attributes JOIN picklist_values ON id = picklist_value_id
      WHERE translation_unit_id = unit.id
  ) ON attributes.id = attribute_id) AS fields
  FROM translation_units AS unit JOIN translation_memories AS memory ON memory.id = translation_memory_id
  ORDER BY unit.id`;

/** Streams the units of a Trados memory, which is an SQLite file too. `name` is for messages. */
export function* tradosRows<Row>(path: string, name: string): Generator<Row> {
  const db = openDatabase(path, { readonly: true });
  try {
    yield* db.prepare<[], Row>(UNITS).iterate();
  } catch (cause) {
    if (!(cause as { code?: string }).code?.startsWith('SQLITE_')) throw cause;
    throw new UserError('malformed', `${name} is not a Trados memory, or is damaged. Export it from Trados as TMX.`, {
      file: name,
      cause,
    });
  } finally {
    db.close();
  }
}
