import { UserError } from '../../src-shared/errors.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { Connection } from './connection.ts';
import type { DocumentFile, JobDocuments, Reading } from './job-documents.ts';
import type { JobSegments } from './job-segments.ts';
import type { DocumentTies } from './job-ties.ts';
import type { StoredSegment } from './segment-rows.ts';

/** All that a job holds of one version of a document. */
export interface Version {
  file: DocumentFile;
  reading: Reading;
  units: Segment[];
  segments: StoredSegment[];
  ties: DocumentTies;
  /** The keys of the dismissed QA warnings, by segment. */
  dismissed: [segment: number, keys: string[]][];
}

export interface Succession {
  segment: number;
  successor: number;
  /** The segment's source, if the successor has another. */
  source?: string;
}

/** The versions of documents that are not in use, and what became of their segments. */
export class JobVersions {
  constructor(
    private readonly db: Connection,
    private readonly documents: JobDocuments,
    private readonly segments: JobSegments,
  ) {}

  get(document: number, number: number): Version {
    const sql = 'SELECT state, bytes FROM job_versions WHERE document = ? AND number = ?';
    const row = this.db.get<{ state: string; bytes: Uint8Array }>(sql, document, number);
    if (!row)
      throw new UserError('not-found', `The document has no version ${number} besides the one in use.`, { number });
    const version: Version = JSON.parse(row.state);
    return { ...version, file: { ...version.file, bytes: row.bytes } };
  }

  /** Keeps the version in use under its number, and empties the document for version `next`. */
  leave(document: number, number: number, version: Version, next: number): void {
    const { bytes, ...file } = version.file;
    const sql = `INSERT INTO job_versions
      VALUES (?, ?, ?, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'job_segments'), 0), ?, ?)`;
    this.db.run(sql, document, number, file.name, JSON.stringify({ ...version, file }), bytes);
    this.db.run('DELETE FROM job_versions WHERE document = ? AND number = ?', document, next);
    this.db.run('DELETE FROM job_segments WHERE document = ?', document);
  }

  /** A repetition that followed a segment, in any document, goes on to follow its successor. */
  setSuccessors(document: number, successions: Succession[]): void {
    for (const { segment, successor, source = null } of successions)
      this.db.run('INSERT OR REPLACE INTO job_successors VALUES (?, ?, ?, ?)', segment, document, successor, source);
    for (const table of ['job_segments', 'job_origins']) {
      const sql = `UPDATE ${table} SET filled_from = successor FROM job_successors
        WHERE segment = filled_from AND job_successors.document = ? AND job_successors.source IS NULL`;
      this.db.run(sql, document);
    }
  }

  /** Whether a segment's id is from another version of its document than the one in use. */
  isSuperseded(document: number, segment: number): boolean {
    return segment <= this.db.number('SELECT max(last_segment) FROM job_versions WHERE document = ?', document);
  }

  /** Where a segment has come to through all versions since. One that no version has superseded is its own successor. */
  succession(segment: number): Succession {
    const sql = 'SELECT successor, source FROM job_successors WHERE segment = ?';
    const found: Succession = { segment, successor: segment };
    for (;;) {
      const next = this.db.get<{ successor: number; source: string | null }>(sql, found.successor);
      if (!next) return found;
      found.successor = next.successor;
      found.source ??= next.source ?? undefined;
    }
  }

  /** The version in use. `dismissed` are the job's dismissed warnings. */
  current(job: number, document: number, dismissed: Map<number, Set<string>>): Version {
    const file = this.documents.file(job, document);
    const segments = this.segments.ofDocument(document);
    return {
      file,
      reading: this.documents.reading(document),
      units: this.documents.units(document),
      segments,
      ties: this.segments.ties.ofDocument(document),
      dismissed: segments.flatMap(({ id }) => (dismissed.has(id) ? [[id, [...(dismissed.get(id) ?? [])]]] : [])),
    };
  }
}
