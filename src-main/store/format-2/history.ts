import type { Database } from '../driver.ts';

const TABLES = `
  -- All that can be undone, and each undoing and redoing of it: its steps.
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    at INTEGER NOT NULL,
    -- Of a step: the change that it undid or redid. A step has none of the columns after the next.
    original INTEGER REFERENCES changes,
    -- Whether a change is undone, or a step left it so.
    undone INTEGER NOT NULL DEFAULT 0,
    title TEXT,
    -- The revision of its last step, or its own.
    stepped_in INTEGER,
    -- How many examples it changed, and how many of those have been erased since.
    changed INTEGER NOT NULL DEFAULT 0,
    erased INTEGER NOT NULL DEFAULT 0,
    -- Set once it can be neither undone nor redone.
    final INTEGER NOT NULL DEFAULT 0,
    import INTEGER REFERENCES imports,
    deleted_collection INTEGER REFERENCES collections
  ) STRICT;
  CREATE INDEX changes_by_revision ON changes (revision);
  CREATE INDEX changes_by_original ON changes (original) WHERE original IS NOT NULL;
  CREATE INDEX changes_by_last_step ON changes (undone, stepped_in) WHERE original IS NULL;
  CREATE UNIQUE INDEX changes_by_import ON changes (import) WHERE import IS NOT NULL;

  -- Pairs that were added one at a time: as a new example, or else to a collection that had them already.
  CREATE TABLE additions (
    example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    collection INTEGER NOT NULL,
    -- As JSON. Null where the example was made.
    metadata TEXT,
    PRIMARY KEY (example, revision)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX additions_by_revision ON additions (revision);

  -- The collection that the pair would have gone to. All its metadata is kept too, except in a merge of format 1.
  ALTER TABLE merges ADD COLUMN collection INTEGER;
  -- Whether the example is to gain anything once the import is done. Null if its collection was read-only.
  ALTER TABLE merges ADD COLUMN gains INTEGER DEFAULT 1;
  CREATE INDEX merges_by_example ON merges (example);

  -- Whether it took a copy in any collection that is switched on for its own, or only one in its collection.
  ALTER TABLE imports ADD COLUMN merges_anywhere INTEGER NOT NULL DEFAULT 0;

  -- The ids of the collections that it made, as JSON. Some may have come with no examples.
  ALTER TABLE imports ADD COLUMN made TEXT;

  -- A collection that an import made lasts only while it is used.
  ALTER TABLE collections ADD COLUMN made_by_import INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE term_history (
    id INTEGER PRIMARY KEY,
    term INTEGER NOT NULL,
    -- Null for what cannot be undone.
    change INTEGER REFERENCES changes,
    action TEXT NOT NULL CHECK (action IN ('import', 'add', 'edit', 'delete')),
    -- The term as it was given, or left.
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT,
    -- The names of the fields that an edit changed, as JSON.
    fields TEXT
  ) STRICT;
  CREATE INDEX term_history_by_term ON term_history (term);
  CREATE INDEX term_history_by_change ON term_history (change);
  CREATE INDEX term_history_by_text ON term_history (source, target);

  -- Each time that a row entered or left kept_findings or rejected_terms, with its two values.
  CREATE TABLE mark_history (
    id INTEGER PRIMARY KEY,
    change INTEGER NOT NULL REFERENCES changes,
    list TEXT NOT NULL,
    first ANY NOT NULL,
    second ANY NOT NULL,
    is_set INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX mark_history_by_change ON mark_history (change);
  CREATE INDEX mark_history_by_mark ON mark_history (list, first, second);

  -- The word links that were settled for a text which the example had, and may have again.
  CREATE TABLE former_links (
    example INTEGER NOT NULL REFERENCES examples ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    links TEXT NOT NULL,
    PRIMARY KEY (example, fingerprint)
  ) STRICT, WITHOUT ROWID;

  -- In a conflict: the first example with the same translation, where that is another.
  ALTER TABLE finding_examples ADD COLUMN copy_of INTEGER;
`;

/** An import that changed no example has no revision, and takes that of the last change before it. */
const CHANGES = `
  INSERT INTO changes (id, revision, at, title, changed) SELECT id, revision, at, title, changed FROM bulk_changes;
  INSERT INTO changes (revision, at, title, changed, import)
    SELECT coalesce(revision, (SELECT max(revision) FROM (SELECT revision, at FROM bulk_changes
        UNION ALL SELECT revision, written_at FROM imports) WHERE at <= own.written_at), 0),
      written_at, 'Import of ' || name, coalesce(added, 0) + (SELECT count(*) FROM merges WHERE import = own.id), id
    FROM imports AS own WHERE state = 'done' ORDER BY id;

  -- The undoing of an import was a bulk change, known by its title alone once it had been undone in turn.
  UPDATE changes SET undone = 1, original = coalesce(
      (SELECT own.id FROM changes AS own JOIN imports ON imports.id = own.import WHERE undone_by = changes.id),
      (SELECT own.id FROM changes AS own JOIN imports ON imports.id = own.import
        WHERE changes.title = 'Undo the import of ' || name AND own.revision < changes.revision
        AND changes.id IN (SELECT undoes FROM bulk_changes)
        ORDER BY EXISTS (SELECT 1 FROM history JOIN examples ON examples.id = example
          WHERE history.revision = changes.revision AND examples.import = imports.id) DESC, own.id DESC))
    WHERE import IS NULL AND title LIKE 'Undo the import of %';
  UPDATE changes SET undone = 0 WHERE original IS NULL;
  UPDATE changes SET (original, undone) = (SELECT coalesce(other.original, other.id), other.original IS NULL
      FROM bulk_changes JOIN changes AS other ON other.id = undoes WHERE bulk_changes.id = changes.id)
    WHERE id IN (SELECT id FROM bulk_changes WHERE undoes IS NOT NULL);
  UPDATE changes SET title = NULL, changed = 0 WHERE original IS NOT NULL;
  UPDATE changes SET (undone, stepped_in) = (SELECT undone, revision FROM changes AS step
      WHERE step.original = changes.id OR step.id = changes.id ORDER BY revision DESC LIMIT 1)
    WHERE original IS NULL;

  UPDATE changes SET erased = max(0, changed - iif(import IS NULL,
      (SELECT count(*) FROM history WHERE revision = changes.revision),
      (SELECT count(*) FROM examples WHERE import = changes.import) + (SELECT count(*) FROM merges
        WHERE import = changes.import AND example IN (SELECT id FROM examples))))
    WHERE original IS NULL;
  DELETE FROM merges WHERE example NOT IN (SELECT id FROM examples);
  UPDATE changes SET final = 1 WHERE erased > 0 AND iif(import IS NULL, erased = changed, undone);

  UPDATE collections SET made_by_import = 1 WHERE id IN (SELECT collection FROM imports WHERE made_collection);
  INSERT INTO collections (name, hidden, former_name, made_by_import)
    SELECT ' import ' || id, 1, coalesce(report ->> 'collection', name), 1 FROM imports WHERE collection IS NULL;
  UPDATE imports SET collection = (SELECT id FROM collections WHERE name = ' import ' || imports.id) WHERE collection IS NULL;
  UPDATE merges SET collection = (SELECT collection FROM imports WHERE id = import);
`;

/** The terms of an undone import are put in for a moment, to give them ids. Whatever no import explains stays for good. */
const TERMS = `
  CREATE TEMP TABLE present AS SELECT id FROM terms;
  CREATE TEMP TABLE imported AS SELECT changes.id AS change, undone,
      value ->> 0 AS source, value ->> 1 AS target, value ->> 2 AS status, value ->> 3 AS note
    FROM changes JOIN imports ON imports.id = import, json_each(imports.terms) WHERE NOT final;
  INSERT OR IGNORE INTO terms (source, target, status, note) SELECT source, target, status, note FROM imported WHERE undone;
  INSERT INTO term_history (term, change, action, source, target, status, note)
    SELECT id, change, 'import', source, target, imported.status, imported.note
    FROM imported JOIN terms USING (source, target) ORDER BY change, id;
  DELETE FROM terms WHERE id NOT IN present;
  INSERT INTO term_history (term, action, source, target, status, note, fields)
    SELECT id, 'edit', source, target, status, note, '["source","target","status","note"]' FROM terms
    WHERE NOT EXISTS (SELECT 1 FROM term_history AS past JOIN changes ON changes.id = change
      WHERE term = terms.id AND NOT undone AND past.status = terms.status AND past.note IS terms.note);
  DROP TABLE present;
  DROP TABLE imported;
`;

const LEFTOVERS = `
  ALTER TABLE imports DROP COLUMN terms;
  ALTER TABLE imports DROP COLUMN made_collection;
  ALTER TABLE imports DROP COLUMN undone_by;
  DROP TABLE bulk_changes;
`;

/** Bulk changes and imports become one history, which single edits, terms and findings enter too. */
export function upgradeHistory(db: Database): void {
  db.exec(TABLES + CHANGES + TERMS + LEFTOVERS);
}
