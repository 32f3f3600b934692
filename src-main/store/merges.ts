import type { Metadata } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';
import { METADATA_COLUMNS, metadataValues, type StoredRow, storedFromRow } from './example-rows.ts';
import { recordChange } from './history.ts';
import { mergeMetadata } from './metadata.ts';

/** The pairs of one import that the memory has already, and the metadata that they bring to the stored examples. */
export class Merges {
  constructor(
    private readonly db: Connection,
    private readonly importId: number,
  ) {}

  /** Whether an example that others can see is to gain anything. */
  get arePending(): boolean {
    return this.db.get('SELECT 1 FROM merges WHERE import = ? AND metadata IS NOT NULL', this.importId) !== undefined;
  }

  /** For an example that the import itself added, which nobody sees yet. */
  intoOwn(example: number, metadata: Metadata): void {
    this.merge(example, metadata);
  }

  /** For an example that others can see. The metadata waits for `publish`. */
  intoOther(example: number, metadata?: Metadata): void {
    if (!metadata) {
      this.db.run('INSERT OR IGNORE INTO merges VALUES (?, ?, NULL)', this.importId, example);
      return;
    }
    const sql = 'SELECT metadata FROM merges WHERE import = ? AND example = ?';
    const waiting = this.db.get<{ metadata: string | null }>(sql, this.importId, example)?.metadata;
    const merged = waiting ? mergeMetadata(JSON.parse(waiting), metadata) : metadata;
    if (merged) this.db.run('REPLACE INTO merges VALUES (?, ?, ?)', this.importId, example, JSON.stringify(merged));
  }

  /** What the examples gain goes into their histories, from which it can be taken back. */
  publish(revision: number): void {
    const sql = 'SELECT example, metadata FROM merges WHERE import = ? AND metadata IS NOT NULL';
    for (const { example, metadata } of this.db.all<{ example: number; metadata: string }>(sql, this.importId)) {
      this.merge(example, JSON.parse(metadata), revision);
    }
    this.db.run('UPDATE merges SET metadata = NULL WHERE import = ? AND metadata IS NOT NULL', this.importId);
  }

  private merge(id: number, offered: Metadata, revision?: number): void {
    const sql = `SELECT examples.* FROM examples JOIN collections ON collections.id = collection
      WHERE examples.id = ? AND NOT read_only`;
    const row = this.db.get<StoredRow>(sql, id);
    const example = row && storedFromRow(row);
    const metadata = example && mergeMetadata(example.metadata, offered);
    if (!metadata) return;
    if (revision) recordChange(this.db, example, { ...example, metadata }, revision);
    const update = `UPDATE examples SET (${METADATA_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ?`;
    this.db.run(update, ...metadataValues(metadata), id);
  }
}
