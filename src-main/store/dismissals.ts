import type { Dismissal } from '../../src-shared/qa.ts';
import type { Connection } from './connection.ts';
import type { JobSegments } from './job-segments.ts';

export class Dismissals {
  constructor(
    private readonly db: Connection,
    private readonly segments: JobSegments,
  ) {}

  /** The keys of the dismissed warnings, by segment. */
  ofJob(job: number): Map<number, Set<string>> {
    const sql = `SELECT segment, warning FROM dismissals CROSS JOIN job_segments ON id = segment
      WHERE document IN (SELECT id FROM job_documents WHERE job = ?)`;
    const keys = new Map<number, Set<string>>();
    for (const { segment, warning } of this.db.all<{ segment: number; warning: string }>(sql, job)) {
      keys.set(segment, (keys.get(segment) ?? new Set<string>()).add(warning));
    }
    return keys;
  }

  set(job: number, warnings: Dismissal[], dismissed: boolean): void {
    const sql = dismissed
      ? 'INSERT OR IGNORE INTO dismissals VALUES (?, ?)'
      : 'DELETE FROM dismissals WHERE segment = ? AND warning = ?';
    this.db.write(() => {
      for (const { segment, key } of warnings) this.db.run(sql, this.segments.get(job, segment).id, key);
    });
  }
}
