import { createHash } from 'node:crypto';
import { UserError } from '../../src-shared/errors.ts';
import type { Decision, ReviewRemark, SentRow } from '../../src-shared/review.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { SegmentEdit } from '../../src-shared/segment-change.ts';
import type { Connection } from './connection.ts';
import { printOf, type StoredSegment } from './segment-rows.ts';

/** What accepting a finding changed: its segment first, and then the repetitions that followed. */
export interface Acceptance extends SegmentEdit {
  /** The target that the memory had from the segment before, if it had any. */
  taught?: Segment;
}

export interface StoredFinding {
  id: number;
  remark: ReviewRemark;
  decision: Decision;
}

type FindingRow = Omit<StoredFinding, 'remark'> & { remark: string };

const FINDINGS = `SELECT id, remark, decision FROM job_review_findings
  WHERE +document IN (SELECT id FROM job_documents WHERE job = ?)`;

const fromRow = (row: FindingRow): StoredFinding => ({ ...row, remark: JSON.parse(row.remark) });

/** What has gone out to revisers, and what came back. Both go with their document. */
export class JobReviews {
  constructor(private readonly db: Connection) {}

  noteSent(key: string, document: number, rows: SentRow[]): void {
    this.db.run('INSERT INTO job_reviews VALUES (?, ?, ?)', key, document, JSON.stringify(rows));
  }

  /** The job that an export was made of, if it is this memory's. */
  jobOf(key: string): number | undefined {
    return (
      this.db.number('SELECT job FROM job_reviews JOIN job_documents ON id = document WHERE key = ?', key) || undefined
    );
  }

  sent(key: string): { document: number; rows: SentRow[] }[] {
    return this.db
      .all<{ document: number; rows: string }>('SELECT document, rows FROM job_reviews WHERE key = ? ORDER BY 1', key)
      .map(({ document, rows }) => ({ document, rows: JSON.parse(rows) }));
  }

  /** Says whether it is new. */
  add(key: string, document: number, remark: ReviewRemark): boolean {
    const text = JSON.stringify(remark);
    const digest = createHash('sha256').update(key).update(text).digest('base64');
    const sql = 'INSERT OR IGNORE INTO job_review_findings (document, digest, remark) VALUES (?, ?, ?)';
    return this.db.run(sql, document, digest, text) > 0;
  }

  /** In the order in which they came. */
  findings(job: number): StoredFinding[] {
    return this.db.all<FindingRow>(`${FINDINGS} ORDER BY id`, job).map(fromRow);
  }

  countUndecided(job: number): number {
    const sql = `SELECT count(*) FROM job_review_findings
      WHERE decision = 'undecided' AND document IN (SELECT id FROM job_documents WHERE job = ?)`;
    return this.db.number(sql, job);
  }

  finding(job: number, id: number): StoredFinding {
    const row = this.db.get<FindingRow>(`${FINDINGS} AND id = ?`, job, id);
    if (!row) throw new UserError('not-found', `This job's review has no finding ${id}.`, { id });
    return fromRow(row);
  }

  acceptance(id: number): Acceptance {
    const sql = 'SELECT acceptance FROM job_review_findings WHERE id = ?';
    return JSON.parse(this.db.all<{ acceptance: string }>(sql, id)[0].acceptance);
  }

  decide(id: number, decision: Decision, acceptance?: Acceptance): void {
    const sql = 'UPDATE job_review_findings SET (decision, acceptance, accepted) = (?, ?, ?) WHERE id = ?';
    const accepted = acceptance ? [JSON.stringify(acceptance), printOf(acceptance.after[0].target)] : [null, null];
    this.db.run(sql, decision, ...accepted, id);
  }

  /** Whether an acceptance that stands has put this target into the segment's document. */
  hasAccepted({ document, target }: StoredSegment): boolean {
    const sql = 'SELECT 1 FROM job_review_findings WHERE accepted = ? AND +document = ? LIMIT 1';
    return this.db.number(sql, printOf(target), document) > 0;
  }
}
