import type { Example, Metadata } from '../../src-shared/memory.ts';
import type { Connection } from './connection.ts';
import { METADATA_COLUMNS, metadataValues, type StoredRow, storedFromRow } from './example-rows.ts';
import { recordChange } from './history.ts';
import { mergeMetadata } from './metadata.ts';

/**
 * The pairs of one import that the memory has already. Each is kept with its collection and metadata, which the stored
 * example takes if what brought it first is undone.
 */
export class Merges {
  constructor(
    private readonly db: Connection,
    private readonly importId: number,
  ) {}

  /** For an example that the import itself added, which nobody sees yet. */
  intoOwn(example: number, metadata: Metadata): void {
    this.merge(example, metadata);
  }

  /** For an example that others can see. The metadata waits for `publish`. */
  intoOther(example: Example, collection: number, metadata: Metadata = {}): void {
    const sql = 'SELECT metadata FROM merges WHERE import = ? AND example = ?';
    const waiting = this.db.get<{ metadata: string }>(sql, this.importId, example.id)?.metadata;
    const offer = waiting ? mergeMetadata(JSON.parse(waiting), metadata) : metadata;
    if (!offer) return;
    const values = [JSON.stringify(offer), collection, Number(!!mergeMetadata(example.metadata, offer))];
    const replace = 'REPLACE INTO merges (import, example, metadata, collection, gains) VALUES (?, ?, ?, ?, ?)';
    this.db.run(replace, this.importId, example.id, ...values);
  }

  /** What the examples gain goes into their histories. Those of a read-only collection gain nothing. */
  publish(revision: number): void {
    if (this.db.get('SELECT 1 FROM collections WHERE read_only')) {
      const bar = `UPDATE merges SET gains = NULL WHERE import = ?
        AND (SELECT read_only FROM examples JOIN collections ON collections.id = examples.collection WHERE examples.id = example)`;
      this.db.run(bar, this.importId);
    }
    const sql = 'SELECT example, metadata FROM merges WHERE import = ? AND gains';
    const gains = this.db.all<{ example: number; metadata: string }>(sql, this.importId);
    if (gains.length === 0) return;
    this.db.change('examples', () => {
      for (const { example, metadata } of gains) this.merge(example, JSON.parse(metadata), revision);
    });
  }

  private merge(id: number, offered: Metadata, revision?: number): void {
    const row = this.db.get<StoredRow>('SELECT * FROM examples WHERE id = ?', id);
    const example = row && storedFromRow(row);
    const metadata = example && mergeMetadata(example.metadata, offered);
    if (!metadata) return;
    if (revision) recordChange(this.db, example, { ...example, metadata }, revision);
    const update = `UPDATE examples SET (${METADATA_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ?`;
    this.db.run(update, ...metadataValues(metadata), id);
  }
}
