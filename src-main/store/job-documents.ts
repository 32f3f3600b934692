import { UserError } from '../../src-shared/errors.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { JobDocument } from '../../src-shared/translation-job.ts';
import type { XmlRules } from '../../src-shared/xml-rules.ts';
import type { Connection } from './connection.ts';
import { noteErased } from './erasures.ts';
import { forgetAsNeighbours } from './neighbours.ts';

/** A client's file as it came. */
export interface DocumentFile {
  name: string;
  bytes: Uint8Array;
  /** The encoding to read it in, whatever it declares. */
  override?: string;
  /** Set on a file that came in a package: the id of that, and the file's place among its entries. */
  packed?: { package: number; entry: number };
  /** The choices to read XML with. A file that joins a job without any gets those that its memory keeps. */
  xmlRules?: XmlRules[];
}

export type Reading = Pick<JobDocument, 'format' | 'encoding' | 'warnings'> & { xml?: { rules: XmlRules } };

const SUMMARY = `SELECT d.id, name, format, encoding, warnings, count(document) AS segments,
    count(*) FILTER (WHERE status IN ('confirmed', 'reviewed')) AS confirmed, total(words) AS words
  FROM job_documents d LEFT JOIN job_segments ON document = d.id WHERE job = ? GROUP BY d.id ORDER BY d.id`;

export class JobDocuments {
  constructor(private readonly db: Connection) {}

  of(job: number): JobDocument[] {
    type Row = Omit<JobDocument, 'encoding' | 'warnings'> & { encoding: string | null; warnings: string };
    return this.db.all<Row>(SUMMARY, job).map((row) => ({
      ...row,
      encoding: row.encoding ?? undefined,
      warnings: JSON.parse(row.warnings),
      ...this.versionsOf(row.id),
    }));
  }

  /** Versions are numbered without gaps, so the one in use has the number that no kept one has. */
  versionsOf(id: number): Pick<JobDocument, 'version' | 'otherVersions'> {
    const sql = 'SELECT number, name FROM job_versions WHERE document = ? ORDER BY number';
    const otherVersions = this.db.all<{ number: number; name: string }>(sql, id);
    if (otherVersions.length === 0) return {};
    return { version: otherVersions.filter(({ number }, at) => number === at + 1).length + 1, otherVersions };
  }

  /** Gives the new document's id. `sources` are those of the file's units. */
  add(job: number, { name, bytes, override, packed }: DocumentFile, reading: Reading, sources: Segment[]): number {
    const sql = `INSERT INTO job_documents (job, name, format, encoding, override, warnings, xml_rules, bytes)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
    const { format, encoding = null, warnings, xml } = reading;
    const rules = xml ? JSON.stringify(xml.rules) : null;
    const id = this.db.insert(
      sql,
      job,
      name,
      format,
      encoding,
      override ?? null,
      JSON.stringify(warnings),
      rules,
      bytes,
    );
    if (packed) this.db.run('INSERT INTO job_package_entries VALUES (?, ?, ?)', id, packed.package, packed.entry);
    this.addUnits(id, sources);
    return id;
  }

  /** Gives a document another file. It keeps its id, and its place in any package. */
  replace(id: number, { name, bytes, override }: DocumentFile, reading: Reading, sources: Segment[]): void {
    const sql = `UPDATE job_documents SET (name, format, encoding, override, warnings, xml_rules, bytes)
      = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?`;
    const { format, encoding = null, warnings, xml } = reading;
    const rules = xml ? JSON.stringify(xml.rules) : null;
    this.db.run(sql, name, format, encoding, override ?? null, JSON.stringify(warnings), rules, bytes, id);
    this.db.run('DELETE FROM job_units WHERE document = ?', id);
    this.addUnits(id, sources);
  }

  private addUnits(id: number, sources: Segment[]): void {
    for (const [unit, source] of sources.entries()) {
      this.db.run('INSERT INTO job_units VALUES (?, ?, ?)', id, unit, JSON.stringify(source));
    }
  }

  reading(id: number): Reading {
    type Row = { format: string; encoding: string | null; warnings: string; rules: string | null };
    const sql = 'SELECT format, encoding, warnings, xml_rules AS rules FROM job_documents WHERE id = ?';
    const [{ format, encoding, warnings, rules }] = this.db.all<Row>(sql, id);
    const xml = rules ? { rules: JSON.parse(rules) } : undefined;
    return { format, encoding: encoding ?? undefined, warnings: JSON.parse(warnings), xml };
  }

  file(job: number, id: number): DocumentFile {
    type Row = Pick<DocumentFile, 'name' | 'bytes'> & { override: string | null; rules: string | null };
    const sql = 'SELECT name, override, xml_rules AS rules, bytes FROM job_documents WHERE job = ? AND id = ?';
    const row = this.db.get<Row>(sql, job, id);
    if (!row) throw missing(id);
    const { rules, override, ...file } = row;
    const packed = this.db.get<DocumentFile['packed']>(
      'SELECT package, entry FROM job_package_entries WHERE document = ?',
      id,
    );
    return { ...file, packed, override: override ?? undefined, xmlRules: rules ? [JSON.parse(rules)] : undefined };
  }

  /** The sources of a document's units, as they were read when it was added. */
  units(id: number): Segment[] {
    const sql = 'SELECT source FROM job_units WHERE document = ? ORDER BY unit';
    return this.db.all<{ source: string }>(sql, id).map(({ source }) => JSON.parse(source));
  }

  unit(id: number, unit: number): Segment {
    const sql = 'SELECT source FROM job_units WHERE document = ? AND unit = ?';
    return JSON.parse(this.db.all<{ source: string }>(sql, id, unit)[0].source);
  }

  /** Removes a document for good. */
  erase(job: number, id: number): void {
    this.prepareErasing([id]);
    this.remove(job, id);
  }

  /** Within the write that deletes these documents. The examples that stay stop quoting what only they held. */
  prepareErasing(ids: number[]): void {
    noteErased(this.db, 'job_documents', ids);
    const areGoing = `document IN (${ids.map(Number)})`;
    const going = `SELECT source FROM job_segments WHERE ${areGoing}
      UNION ALL SELECT source ->> 'text' FROM job_units WHERE ${areGoing}
      UNION ALL SELECT value ->> '$.source.text' FROM job_versions, json_each(state, '$.segments') WHERE ${areGoing}`;
    const staying = `SELECT source, target FROM job_segments WHERE NOT ${areGoing}
      UNION ALL SELECT source, target FROM examples`;
    forgetAsNeighbours(this.db, going, staying);
  }

  remove(job: number, id: number): void {
    if (!this.db.run('DELETE FROM job_documents WHERE job = ? AND id = ?', job, id)) throw missing(id);
  }
}

function missing(id: number): UserError {
  return new UserError('not-found', `This job has no document ${id}. It may have been removed.`, { id });
}
