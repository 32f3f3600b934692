import { UserError } from '../../src-shared/errors.ts';
import type { JobPackage, PackageFacts, PackageFile } from '../../src-shared/packages.ts';
import type { Connection } from './connection.ts';

/** The zip files that the documents of jobs came in. Each is kept whole, since its other files go back with them. */
export class JobPackages {
  constructor(private readonly db: Connection) {}

  of(job: number): JobPackage[] {
    const sql = 'SELECT id, facts FROM job_packages WHERE job = ? ORDER BY id';
    return this.db.all<{ id: number; facts: string }>(sql, job).map(({ id, facts }) => ({ id, ...JSON.parse(facts) }));
  }

  /** The ids of the job's documents that came in one. */
  documents(job: number): number[] {
    return this.db.column(
      'SELECT document FROM job_package_entries JOIN job_packages ON id = package WHERE job = ?',
      job,
    );
  }

  /** Gives the new package's id. */
  add(job: number, facts: PackageFacts, bytes: Uint8Array): number {
    const sql = 'INSERT INTO job_packages (job, facts, bytes) VALUES (?, ?, ?)';
    return this.db.insert(sql, job, JSON.stringify(facts), bytes);
  }

  facts(job: number, id: number): PackageFacts {
    return JSON.parse(this.column('facts', job, id));
  }

  bytes(job: number, id: number): Uint8Array {
    return this.column('bytes', job, id);
  }

  /** Records what became of one of a package's other files. */
  note(job: number, id: number, entry: number, outcome: Pick<PackageFile, 'collection' | 'fault'>): void {
    this.db.write(() => {
      const facts = this.facts(job, id);
      const files = facts.files.map((file) => (file.entry === entry ? { ...file, ...outcome } : file));
      this.db.run('UPDATE job_packages SET facts = ? WHERE id = ?', JSON.stringify({ ...facts, files }), id);
    });
  }

  /** Within the write that erases a document: a package goes with the last of its own. */
  eraseUnused(job: number): void {
    const isUsed = 'EXISTS (SELECT 1 FROM job_package_entries WHERE package = job_packages.id)';
    this.db.run(`DELETE FROM job_packages WHERE job = ? AND NOT ${isUsed}`, job);
  }

  private column<Value>(name: 'facts' | 'bytes', job: number, id: number): Value {
    const sql = `SELECT ${name} AS value FROM job_packages WHERE job = ? AND id = ?`;
    const row = this.db.get<{ value: Value }>(sql, job, id);
    if (!row) throw new UserError('not-found', `This job has no package ${id}. It may have been removed.`, { id });
    return row.value;
  }
}
