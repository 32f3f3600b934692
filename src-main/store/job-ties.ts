import { type Stretch, stretchOf } from '../../src-shared/segment-change.ts';
import { isBlank, isConfirmed, type SegmentOrigin } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';
import { printOf, type StoredSegment } from './segment-rows.ts';

/** What the last confirmation of a stretch of source put into the memory. */
export interface Lesson extends Stretch {
  /** What `printOf` gives for the target that was confirmed. */
  target: number;
  example: number;
  /** Whether a confirmation made the example, as against finding it there. */
  made: boolean;
}

/** Where a target came from, and what it follows. */
export type Lineage = Pick<StoredSegment, 'origin' | 'match' | 'filledFrom'>;

export interface EarlierTarget {
  /** What `printOf` gives for it. */
  target: number;
  wasConfirmed: boolean;
  lineage: Lineage;
}

interface OriginRow {
  target: number;
  origin: SegmentOrigin;
  confirmed: number;
  match: number | null;
  filled_from: number | null;
}

/** The ties of one document, as they are stored. */
export interface DocumentTies {
  lessons: Lesson[];
  origins: (OriginRow & Stretch)[];
}

const AT_STRETCH = '(document, unit, start, length) = (@document, @unit, @start, @length)';

/**
 * What ties a job's translations to their examples and their origins. Ties belong to a stretch of source, and no edit,
 * split or join erases them. So they hold again whenever the text is as it was, by whatever way it came back.
 */
export class JobTies {
  constructor(private readonly db: Connection) {}

  lesson(segment: StoredSegment): Lesson | undefined {
    return this.lessons(AT_STRETCH, stretchOf(segment))[0];
  }

  /** In any job. */
  lessonsOf(example: number): Lesson[] {
    return this.lessons('example = ?', example);
  }

  /** Notes that the segment's target has become this example, or none. */
  setLesson(segment: StoredSegment, taught?: Pick<Lesson, 'example' | 'made'>): void {
    const stretch = stretchOf(segment);
    this.db.run(`DELETE FROM job_lessons WHERE ${AT_STRETCH}`, stretch);
    if (!taught) return;
    const sql = 'INSERT INTO job_lessons VALUES (@document, @unit, @start, @length, @target, @example, @made)';
    this.db.run(sql, {
      ...stretch,
      target: printOf(segment.target),
      example: taught.example,
      made: Number(taught.made),
    });
  }

  /** Keeps the origin of a target that is about to change. A typed draft has none worth keeping. */
  remember(segment: StoredSegment): void {
    const { target, origin = 'typed', match = null, filledFrom = null } = segment;
    const confirmed = Number(isConfirmed(segment));
    if (isBlank(target) || (origin === 'typed' && !confirmed)) return;
    const sql = `INSERT OR REPLACE INTO job_origins
      VALUES (NULL, @document, @unit, @start, @length, @target, @origin, @confirmed, @match, @filledFrom)`;
    this.db.run(sql, { ...stretchOf(segment), target: printOf(target), origin, confirmed, match, filledFrom });
  }

  /** What `remember` has kept for the segment's source, the latest first. */
  earlierTargets(segment: StoredSegment): EarlierTarget[] {
    const sql = `SELECT * FROM job_origins WHERE ${AT_STRETCH} ORDER BY id DESC`;
    return this.db.all<OriginRow>(sql, stretchOf(segment)).map(({ target, confirmed, origin, match, filled_from }) => ({
      target,
      wasConfirmed: confirmed === 1,
      lineage: { origin, match: match ?? undefined, filledFrom: filled_from ?? undefined },
    }));
  }

  ofDocument(document: number): DocumentTies {
    const origins = this.db.all<OriginRow & Stretch>(
      'SELECT * FROM job_origins WHERE document = ? ORDER BY id',
      document,
    );
    return { lessons: this.lessons('document = ?', document), origins };
  }

  /** Gives a document these ties, and no others. */
  replace(document: number, { lessons, origins }: DocumentTies): void {
    for (const table of ['job_lessons', 'job_origins'])
      this.db.run(`DELETE FROM ${table} WHERE document = ?`, document);
    const stretch = '@document, @unit, @start, @length, @target';
    for (const lesson of lessons)
      this.db.run(`INSERT OR IGNORE INTO job_lessons VALUES (${stretch}, @example, @made)`, {
        ...lesson,
        made: Number(lesson.made),
      });
    for (const origin of origins)
      this.db.run(
        `INSERT OR IGNORE INTO job_origins VALUES (NULL, ${stretch}, @origin, @confirmed, @match, @filled_from)`,
        origin,
      );
  }

  private lessons(condition: string, value: Stretch | number): Lesson[] {
    return this.db
      .all<Omit<Lesson, 'made'> & { made: number }>(`SELECT * FROM job_lessons WHERE ${condition}`, value)
      .map((row) => ({ ...row, made: row.made === 1 }));
  }
}
