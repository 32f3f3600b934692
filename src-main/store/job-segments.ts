import { UserError } from '../../src-shared/errors.ts';
import type { Context } from '../../src-shared/memory.ts';
import { repetitionKey } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';
import { fingerprint } from './example-rows.ts';
import {
  type CutSegment,
  type SegmentRow,
  SOURCE_COLUMNS,
  STATE_COLUMNS,
  type StoredSegment,
  segmentFromRow,
  sourceValues,
  stateValues,
} from './segment-rows.ts';

const IN_JOB = 'document IN (SELECT id FROM job_documents WHERE job = ?)';
const marks = (columns: string): string => columns.replace(/\w+/g, '?');
const INSERT = `INSERT INTO job_segments (id, document, ${SOURCE_COLUMNS}, ${STATE_COLUMNS})
  VALUES (?, ?, ${marks(SOURCE_COLUMNS)}, ${marks(STATE_COLUMNS)})`;
const SAVE = `UPDATE job_segments SET (${STATE_COLUMNS}) = (${marks(STATE_COLUMNS)}) WHERE id = ?`;

/** The segments of all jobs. Lists are in reading order. Changes belong inside `TranslationJobs.change`. */
export class JobSegments {
  constructor(private readonly db: Connection) {}

  ofJob(job: number): StoredSegment[] {
    return this.where(IN_JOB, job);
  }

  ofDocument(document: number): StoredSegment[] {
    return this.where('document = ?', document);
  }

  ofUnit(document: number, unit: number): StoredSegment[] {
    return this.where('document = ? AND unit = ?', document, unit);
  }

  find(job: number, id: number): StoredSegment | undefined {
    return this.where(`id = ? AND +${IN_JOB}`, id, job)[0];
  }

  get(job: number, id: number): StoredSegment {
    const segment = this.find(job, id);
    if (!segment) throw new UserError(`This job has no segment ${id}. Open the job again to see it as it stands.`);
    return segment;
  }

  /** The job's other segments with the same source. */
  repetitions(job: number, { id, source }: StoredSegment): StoredSegment[] {
    const key = repetitionKey(source);
    const alike = this.where(`fingerprint = ? AND id <> ? AND +${IN_JOB}`, fingerprint(key), id, job);
    return alike.filter((other) => repetitionKey(other.source) === key);
  }

  /** The job's other segments with the same text in their source or their target, but for spaces at its ends. */
  sharingText(job: number, { id, source, target }: Pick<StoredSegment, 'id' | 'source' | 'target'>): StoredSegment[] {
    const condition = `${IN_JOB} AND id <> ? AND target <> '' AND (trim(source) = trim(?) OR trim(target) = trim(?))`;
    return this.where(condition, job, id, source.text, target.text);
  }

  /** Past either end of the document, the neighbour is empty. */
  context({ document, unit, start, key }: StoredSegment): Context {
    const neighbour = (side: '<' | '>', order: 'ASC' | 'DESC'): string => {
      const sql = `SELECT source FROM job_segments WHERE document = ? AND (unit, start) ${side} (?, ?)
        ORDER BY unit ${order}, start ${order} LIMIT 1`;
      return this.db.get<{ source: string }>(sql, document, unit, start)?.source ?? '';
    };
    return { id: key, before: neighbour('<', 'DESC'), after: neighbour('>', 'ASC') };
  }

  /** The segments, of any job, that were last confirmed as this example. */
  confirmedAs(example: number): StoredSegment[] {
    return this.where('example = ?', example);
  }

  /** Gives the id: a new one, unless `id` is that of a segment that is gone. */
  add(document: number, segment: CutSegment, id?: number): number {
    const sql = `SELECT @id <= seq AND NOT EXISTS (SELECT 1 FROM job_segments WHERE id = @id)
      FROM sqlite_sequence WHERE name = 'job_segments'`;
    const reused = id !== undefined && this.db.number(sql, { id }) ? id : null;
    return this.db.insert(INSERT, reused, document, ...sourceValues(segment), ...stateValues(segment));
  }

  /** Stores all but the source. */
  save(segment: StoredSegment): void {
    this.db.run(SAVE, ...stateValues(segment), segment.id);
  }

  /** Stores the source too. */
  replace(segment: StoredSegment): void {
    const sql = `UPDATE job_segments SET (${SOURCE_COLUMNS}) = (${marks(SOURCE_COLUMNS)}) WHERE id = ?`;
    this.db.run(sql, ...sourceValues(segment), segment.id);
    this.save(segment);
  }

  remove(id: number): void {
    this.db.run('DELETE FROM job_segments WHERE id = ?', id);
  }

  private where(condition: string, ...values: (number | string)[]): StoredSegment[] {
    const sql = `SELECT * FROM job_segments WHERE ${condition} ORDER BY document, unit, start`;
    return this.db.all<SegmentRow>(sql, ...values).map(segmentFromRow);
  }
}
