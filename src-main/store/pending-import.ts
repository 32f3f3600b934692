import { hostname } from 'node:os';
import { UserError } from '../../src-shared/errors.ts';
import type { ImportReport } from '../../src-shared/import.ts';
import type { Metadata, NewTerm, Pair } from '../../src-shared/memory.ts';
import { type Collections, collectionName, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';
import {
  type ExampleRow,
  exampleFromRow,
  fingerprint,
  INSERT_EXAMPLE,
  identity,
  METADATA_COLUMNS,
  metadataValues,
  pairValues,
  requireStorable,
} from './example-rows.ts';
import { mergeMetadata } from './metadata.ts';
import { discardImport } from './sweep.ts';
import { termValues } from './terms.ts';

/** A batch ends at whichever comes first. It holds the write lock for some tens of milliseconds. */
const BATCH_PAIRS = 5000;
const BATCH_CHARACTERS = 2_000_000;

export interface ImportPlan {
  /** What was imported, for the record. */
  name: string;
  /** Created if there is none of this name. */
  collection: string;
  /** Where a stored copy of a pair makes it no new example: in `collection` alone, or in any that is switched on too. */
  mergeWith: 'collection' | 'memory';
}

export type ImportCounts = Pick<ImportReport, 'added' | 'merged' | 'terms'>;

const STORED_COPIES = `SELECT examples.* FROM examples JOIN collections ON collections.id = collection
  WHERE fingerprint = @print AND deleted_at IS NULL AND (name = @collection OR (@anywhere AND enabled))
  AND (import IS NULL OR import = @import OR (SELECT state FROM imports WHERE id = import) = 'done')`;

/** An import under way. It writes in short batches that nobody sees until `commit`. */
export class PendingImport {
  private readonly batch = new Map<string, Pair>();
  private characters = 0;
  private readonly terms: NewTerm[] = [];
  private added = 0;
  private merged = 0;
  /** Set by the first write, so that an import refused early leaves the file untouched. */
  private row?: { id: number; collection: number };

  constructor(
    private readonly db: Connection,
    private readonly collections: Collections,
    private readonly plan: ImportPlan,
  ) {
    this.plan = { ...plan, collection: collectionName(plan.collection) };
    this.checkCollection();
  }

  add(pair: Pair): void {
    requireStorable(pair);
    const key = identity(pair);
    const twin = this.batch.get(key);
    if (twin) this.merged++;
    const metadata = twin && (mergeMetadata(twin.metadata ?? {}, pair.metadata) ?? twin.metadata);
    this.batch.set(key, twin ? { ...twin, metadata } : pair);
    this.characters += key.length;
    if (this.batch.size >= BATCH_PAIRS || this.characters >= BATCH_CHARACTERS) this.flush();
  }

  /** A term that the memory has already keeps its status. */
  addTerm(term: NewTerm): void {
    this.terms.push(term);
  }

  /** Makes everything visible at once. */
  commit(): ImportCounts {
    this.flush();
    const terms = this.db.write(() => {
      this.checkCollection();
      if (this.row) this.publish(this.register());
      return this.storeTerms();
    });
    return { added: this.added, merged: this.merged, terms };
  }

  abandon(): void {
    if (this.row) discardImport(this.db, this.row.id);
  }

  private checkCollection(): void {
    const collection = this.collections.named(this.plan.collection);
    if (collection) requireWritable(collection);
  }

  /** Looks for stored copies first, outside the write lock. */
  private flush(): void {
    const fresh: ReturnType<typeof pairValues>[] = [];
    const offers = new Map<number, Metadata>();
    this.db.read(() => {
      const { collection, mergeWith } = this.plan;
      const query = { print: 0, collection, anywhere: Number(mergeWith === 'memory'), import: this.row?.id ?? null };
      for (const [key, pair] of this.batch) {
        query.print = fingerprint(key);
        const copies = this.db.all<ExampleRow>(STORED_COPIES, query).map(exampleFromRow);
        const copy = copies.find((example) => identity(example) === key);
        if (!copy) fresh.push(pairValues(pair, query.print));
        else if (pair.metadata && mergeMetadata(copy.metadata, pair.metadata)) offers.set(copy.id, pair.metadata);
      }
    });
    this.added += fresh.length;
    this.merged += this.batch.size - fresh.length;
    this.batch.clear();
    this.characters = 0;
    if (fresh.length + offers.size === 0) return;
    this.row = this.db.write(() => {
      const row = this.register();
      for (const values of fresh) this.db.run(INSERT_EXAMPLE, row.collection, row.id, null, ...values);
      for (const [example, metadata] of offers) this.offer(row.id, example, metadata);
      return row;
    });
  }

  /** Enters the import in the file, or shows that it is still alive. */
  private register(): { id: number; collection: number } {
    if (this.row) {
      const touch = `UPDATE imports SET written_at = ? WHERE id = ? AND state = 'running'`;
      if (this.db.run(touch, Date.now(), this.row.id)) return this.row;
      throw new UserError('The import was given up for dead by another program. Run it again.');
    }
    const { name, collection: home } = this.plan;
    this.db.run('INSERT OR IGNORE INTO collections (name, hidden) VALUES (?, 1)', home);
    const collection = this.db.number('SELECT id FROM collections WHERE name = ?', home);
    const sql = `INSERT INTO imports (name, collection, state, host, pid, written_at) VALUES (?, ?, 'running', ?, ?, ?)`;
    return { id: this.db.insert(sql, name, collection, hostname(), process.pid, Date.now()), collection };
  }

  /** Metadata goes straight to an example of this import, and waits for the commit if others can see the example. */
  private offer(id: number, example: number, metadata: Metadata): void {
    if (this.db.number('SELECT import FROM examples WHERE id = ?', example) === id) {
      this.mergeInto(example, metadata);
      return;
    }
    const sql = 'SELECT metadata FROM pending_metadata WHERE import = ? AND example = ?';
    const waiting = this.db.get<{ metadata: string }>(sql, id, example);
    const merged = waiting ? mergeMetadata(JSON.parse(waiting.metadata), metadata) : metadata;
    if (merged) this.db.run('REPLACE INTO pending_metadata VALUES (?, ?, ?)', id, example, JSON.stringify(merged));
  }

  private mergeInto(example: number, offered: Metadata): void {
    const sql = `SELECT examples.* FROM examples JOIN collections ON collections.id = collection
      WHERE examples.id = ? AND NOT read_only`;
    const row = this.db.get<ExampleRow>(sql, example);
    const merged = row && mergeMetadata(exampleFromRow(row).metadata, offered);
    const update = `UPDATE examples SET (${METADATA_COLUMNS}) = (?, ?, ?, ?, ?) WHERE id = ?`;
    if (merged) this.db.run(update, ...metadataValues(merged), example);
  }

  private publish({ id, collection }: { id: number; collection: number }): void {
    const sql = 'SELECT example, metadata FROM pending_metadata WHERE import = ?';
    for (const { example, metadata } of this.db.all<{ example: number; metadata: string }>(sql, id)) {
      this.mergeInto(example, JSON.parse(metadata));
    }
    this.db.run('DELETE FROM pending_metadata WHERE import = ?', id);
    if (this.added === 0) {
      discardImport(this.db, id);
      return;
    }
    this.db.change('collections', () => this.db.run('UPDATE collections SET hidden = 0 WHERE id = ?', collection));
    this.db.change('examples', (revision) =>
      this.db.run(`UPDATE imports SET state = 'done', revision = ?, added = ? WHERE id = ?`, revision, this.added, id),
    );
  }

  private storeTerms(): ImportCounts['terms'] {
    const sql = 'INSERT OR IGNORE INTO terms (source, target, status, note) VALUES (?, ?, ?, ?)';
    const store = (): number => this.terms.reduce((sum, term) => sum + this.db.run(sql, ...termValues(term)), 0);
    const added = this.terms.length > 0 ? this.db.change('terms', store) : 0;
    return { added, merged: this.terms.length - added };
  }
}
