import { repetitionKey } from '../../../src-shared/translation-job.ts';
import type { Database } from '../driver.ts';
import { fingerprint } from '../example-rows.ts';

const TABLES = `
  -- Rises with every write to a segment of any job, and stamps that segment, so that a window can ask what is new.
  CREATE TABLE job_clock (version INTEGER NOT NULL) STRICT;
  INSERT INTO job_clock VALUES (0);
  ALTER TABLE job_segments ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX job_segments_by_version ON job_segments (document, version);

  -- Translations that two windows wrote at once, and that are not the target, as JSON.
  ALTER TABLE job_segments ADD COLUMN asides TEXT;
  -- How the match that pre-translation put there differs in meaning from the segment, as JSON.
  ALTER TABLE job_segments ADD COLUMN flag TEXT;

  -- The example that the last confirmation of a stretch of source made or found.
  CREATE TABLE job_lessons (
    document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
    unit INTEGER NOT NULL,
    start INTEGER NOT NULL,
    length INTEGER NOT NULL,
    -- The fingerprint of the target that was confirmed.
    target INTEGER NOT NULL,
    example INTEGER NOT NULL,
    made INTEGER NOT NULL,
    PRIMARY KEY (document, unit, start, length)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX job_lessons_by_example ON job_lessons (example);

  -- Where the earlier targets of a stretch of source came from. The latest has the highest id.
  CREATE TABLE job_origins (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES job_documents ON DELETE CASCADE,
    unit INTEGER NOT NULL,
    start INTEGER NOT NULL,
    length INTEGER NOT NULL,
    target INTEGER NOT NULL,
    origin TEXT NOT NULL,
    confirmed INTEGER NOT NULL,
    match INTEGER,
    filled_from INTEGER,
    UNIQUE (document, unit, start, length, target, origin, confirmed)
  ) STRICT;
`;

/**
 * Format 1 forgot which segment a repetition follows once it was confirmed, or a change to it was undone. One that is
 * like no other has been edited.
 */
const FOLLOW_AGAIN = `
  UPDATE job_segments AS copy SET filled_from = (
    SELECT min(first.id) FROM job_segments AS first CROSS JOIN job_documents AS home ON home.id = first.document
    WHERE first.fingerprint = copy.fingerprint AND first.target = copy.target AND first.origin IS NOT 'propagated'
      AND first.status IN ('confirmed', 'reviewed') AND first.details ->> 'key' IS copy.details ->> 'key'
      AND (copy.details ->> 'whole' IS NULL OR first.details ->> 'place' IS copy.details ->> 'place')
      AND home.job = (SELECT job FROM job_documents WHERE id = copy.document)
  ) WHERE origin = 'propagated' AND filled_from IS NULL;
  UPDATE job_segments SET origin = 'typed' WHERE origin = 'propagated' AND filled_from IS NULL;
`;

const WITHOUT_EXAMPLES = `
  DROP INDEX job_segments_by_example;
  ALTER TABLE job_segments DROP COLUMN example;
  ALTER TABLE job_segments DROP COLUMN made_example;
`;

interface ConfirmedRow {
  id: number;
  source: string;
  target: string;
  tags: string | null;
}

/**
 * Format 1 went on calling an edited match a match. An exact one has been edited if the memory translates its source,
 * and never did so with this target, leaving aside the example that confirming the segment made. An edited fuzzy match
 * or machine draft cannot be told.
 */
const RETYPED = `
  CREATE TEMP TABLE exact AS SELECT id, source, target, iif(made_example, example, NULL) AS own FROM job_segments
    WHERE origin = 'match' AND match >= 100 AND filled_from IS NULL AND details ->> 'delivered' IS NULL;
  CREATE TEMP TABLE known AS
    SELECT id, source, target FROM examples WHERE source IN (SELECT source FROM exact)
    UNION ALL SELECT id, target, source FROM examples WHERE target IN (SELECT source FROM exact);
  INSERT INTO known SELECT known.id, source, before ->> side FROM known JOIN history ON example = known.id,
    (SELECT '$.source.text' AS side UNION SELECT '$.target.text');
  CREATE INDEX known_by_source ON known (source);
  UPDATE job_segments SET origin = 'typed', match = NULL WHERE id IN (
    SELECT exact.id FROM exact JOIN known ON known.source = exact.source AND known.id IS NOT own
    GROUP BY exact.id HAVING NOT max(known.target IS exact.target)
  );
  DROP TABLE exact;
  DROP TABLE known;
`;

export function upgradeTranslationJobs(db: Database): void {
  db.exec(TABLES);
  const confirmed = db.prepare<[], ConfirmedRow>(
    'SELECT id, source, target, target_tags AS tags FROM job_segments WHERE example IS NOT NULL',
  );
  const move = db.prepare(
    'INSERT INTO job_lessons SELECT document, unit, start, ?, ?, example, made_example FROM job_segments WHERE id = ?',
  );
  for (const { id, source, target, tags } of confirmed.all()) {
    move.run(source.length, fingerprint(repetitionKey({ text: target, tags: JSON.parse(tags ?? '[]') })), id);
  }
  db.exec(FOLLOW_AGAIN);
  db.exec(RETYPED);
  db.exec(WITHOUT_EXAMPLES);
}
