import { UserError } from '../../src-shared/errors.ts';
import type { JobSettings, TranslationJob } from '../../src-shared/translation-job.ts';
import type { Connection } from './connection.ts';
import type { JobDocuments } from './job-documents.ts';
import type { JobPackages } from './job-packages.ts';

export type JobChange = Partial<Pick<TranslationJob, 'name' | 'settings' | 'position' | 'open'>> & {
  /** Null for none. */
  deadline?: number | null;
};

interface JobRow {
  id: number;
  name: string;
  settings: string;
  position: number | null;
  open: number;
  changed_at: number;
  deadline: number | null;
}

/** Engines know nothing of jobs, so no change to a job, its documents or its segments raises the revision. */
export class TranslationJobs {
  constructor(
    private readonly db: Connection,
    private readonly documents: JobDocuments,
    private readonly packages: JobPackages,
  ) {}

  /** The last changed first. */
  all(): TranslationJob[] {
    const sql = 'SELECT * FROM translation_jobs ORDER BY changed_at DESC, id DESC';
    return this.db.all<JobRow>(sql).map((row) => this.fromRow(row));
  }

  count(): number {
    return this.db.number('SELECT count(*) FROM translation_jobs');
  }

  get(id: number): TranslationJob {
    return this.fromRow(this.row(id));
  }

  /** Unlike `get`, it counts no segments. */
  settings(id: number): JobSettings {
    return JSON.parse(this.row(id).settings);
  }

  heading(id: number): Pick<TranslationJob, 'name' | 'settings'> {
    const { name, settings } = this.row(id);
    return { name, settings: JSON.parse(settings) };
  }

  /** The examples that were confirmed in jobs that forbid machine translation. */
  keptFromMachines(): Set<number> {
    const jobs = `SELECT id FROM translation_jobs WHERE NOT settings ->> 'machineTranslation'`;
    const documents = `SELECT id FROM job_documents WHERE job IN (${jobs})`;
    return new Set(this.db.column(`SELECT example FROM job_lessons WHERE document IN (${documents})`));
  }

  /** Gives the new job's id. */
  create(name: string, settings: JobSettings): number {
    const sql = 'INSERT INTO translation_jobs (name, settings, changed_at) VALUES (?, ?, ?)';
    return this.db.write(() => this.db.insert(sql, name, JSON.stringify(settings), Date.now()));
  }

  /** Opening a job closes any other. */
  update(id: number, { name, settings, position, open, deadline }: JobChange): void {
    this.db.write(() => {
      const old = this.row(id);
      if (open) this.db.run('UPDATE translation_jobs SET open = 0 WHERE open');
      this.db.run(
        'UPDATE translation_jobs SET (name, settings, position, open, deadline) = (?, ?, ?, ?, ?) WHERE id = ?',
        name ?? old.name,
        settings ? JSON.stringify(settings) : old.settings,
        position ?? old.position,
        Number(open ?? old.open),
        deadline === undefined ? old.deadline : deadline,
        id,
      );
    });
  }

  /** Makes the changes of `work` to a job all or nothing, and notes their time. */
  change<T>(id: number, work: (settings: JobSettings) => T): T {
    return this.db.write(() => {
      this.db.run('UPDATE translation_jobs SET changed_at = ? WHERE id = ?', Date.now(), id);
      return work(this.settings(id));
    });
  }

  /** The examples that were confirmed in it stay. */
  delete(id: number): void {
    this.db.write(() => {
      this.documents.prepareErasing(this.db.column('SELECT id FROM job_documents WHERE job = ?', id));
      this.db.run('DELETE FROM translation_jobs WHERE id = ?', this.row(id).id);
    });
  }

  private row(id: number): JobRow {
    const row = this.db.get<JobRow>('SELECT * FROM translation_jobs WHERE id = ?', id);
    if (!row) throw new UserError('not-found', `There is no job ${id}. It may have been deleted.`, { id });
    return row;
  }

  private fromRow({ id, name, settings, position, open, changed_at, deadline }: JobRow): TranslationJob {
    return {
      id,
      name,
      settings: JSON.parse(settings),
      documents: this.documents.of(id),
      packages: this.packages.of(id),
      deadline: deadline ?? undefined,
      position: position ?? undefined,
      open: open === 1,
      changedAt: changed_at,
    };
  }
}
