import { UserError } from '../../src-shared/errors.ts';
import type { Context } from '../../src-shared/memory.ts';
import type { Stretch } from '../../src-shared/segment-change.ts';
import { repetitionKey } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';
import { JobTies } from './job-ties.ts';
import {
  type CutSegment,
  printOf,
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
const INSERT = `INSERT INTO job_segments (id, document, version, ${SOURCE_COLUMNS}, ${STATE_COLUMNS})
  VALUES (?, ?, ?, ${marks(SOURCE_COLUMNS)}, ${marks(STATE_COLUMNS)})`;
const SAVE = `UPDATE job_segments SET (version, ${STATE_COLUMNS}) = (?, ${marks(STATE_COLUMNS)}) WHERE id = ?`;

/** The segments of all jobs. Lists are in reading order. Changes belong inside `TranslationJobs.change`. */
export class JobSegments {
  readonly ties: JobTies;

  constructor(private readonly db: Connection) {
    this.ties = new JobTies(db);
  }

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
    if (!segment)
      throw new UserError('not-found', `This job has no segment ${id}. Open the job again to see it as it stands.`, {
        id,
      });
    return segment;
  }

  /** The segment in which a stretch of source starts, however its unit has been cut since. */
  at({ document, unit, start }: Stretch): StoredSegment | undefined {
    const siblings = this.ofUnit(document, unit);
    return siblings.findLast((segment) => segment.start <= start) ?? siblings[0];
  }

  /** Like `at`, for a stretch that must be the job's. */
  covering(job: number, stretch: Stretch): StoredSegment {
    const isOwn = this.db.number('SELECT count(*) FROM job_documents WHERE id = ? AND job = ?', stretch.document, job);
    const segment = isOwn ? this.at(stretch) : undefined;
    if (!segment) throw new UserError('not-found', "This segment's document has been removed from the job.");
    return segment;
  }

  /** The job's segments that were written after a version, with the present version and the number of them all. */
  since(job: number, version = -1): { version: number; count: number; changed: StoredSegment[] } {
    return this.db.read(() => ({
      version: this.db.number('SELECT version FROM job_clock'),
      count: this.db.number(`SELECT count(*) FROM job_segments WHERE ${IN_JOB}`, job),
      changed: this.where(`id IN (SELECT id FROM job_segments WHERE ${IN_JOB} AND version > ?)`, job, version),
    }));
  }

  /** The job's other segments with the same source. */
  repetitions(job: number, { id, source }: StoredSegment): StoredSegment[] {
    const key = repetitionKey(source);
    const alike = this.where(`fingerprint = ? AND id <> ? AND +${IN_JOB}`, printOf(source), id, job);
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

  /** Gives the id: a new one, unless `id` is that of a segment that is gone. */
  add(document: number, segment: CutSegment, id?: number): number {
    const sql = `SELECT @id <= seq AND NOT EXISTS (SELECT 1 FROM job_segments WHERE id = @id)
      FROM sqlite_sequence WHERE name = 'job_segments'`;
    const reused = id !== undefined && this.db.number(sql, { id }) ? id : null;
    return this.db.insert(INSERT, reused, document, this.tick(), ...sourceValues(segment), ...stateValues(segment));
  }

  /** Gives their new ids. */
  addAll(document: number, segments: CutSegment[]): number[] {
    const version = this.tick();
    return segments.map((each) =>
      this.db.insert(INSERT, null, document, version, ...sourceValues(each), ...stateValues(each)),
    );
  }

  /** Stores all but the source. */
  save(segment: StoredSegment): void {
    this.db.run(SAVE, this.tick(), ...stateValues(segment), segment.id);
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

  private tick(): number {
    return this.db.number('UPDATE job_clock SET version = version + 1 RETURNING version');
  }

  private where(condition: string, ...values: (number | string)[]): StoredSegment[] {
    const sql = `SELECT * FROM job_segments WHERE ${condition} ORDER BY document, unit, start`;
    return this.db.all<SegmentRow>(sql, ...values).map(segmentFromRow);
  }
}
