import { hostname } from 'node:os';
import { UserError } from '../../src-shared/errors.ts';
import type { ImportReport } from '../../src-shared/import.ts';
import type { Metadata, NewTerm, Pair } from '../../src-shared/memory.ts';
import type { Changes } from './changes.ts';
import { type Collections, collectionName, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';
import {
  exampleFromRow,
  fingerprint,
  INSERT_EXAMPLE,
  identity,
  pairValues,
  requireStorable,
  type StoredRow,
} from './example-rows.ts';
import { Merges } from './merges.ts';
import { mergeMetadata } from './metadata.ts';
import { discardImport } from './sweep.ts';
import { bringTerm } from './term-history.ts';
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
  WHERE fingerprint = @print AND deleted_at IS NULL AND (import = @import OR name = @collection OR (@anywhere AND enabled))
  AND (import IS NULL OR import = @import OR (SELECT state FROM imports WHERE id = import) = 'done')`;

/** The import's examples that share a fingerprint with one that has come, or changed, since a revision. */
const OVERTAKEN = `SELECT DISTINCT own.id FROM examples AS other CROSS JOIN examples AS own INDEXED BY examples_by_fingerprint
  ON own.fingerprint = other.fingerprint AND own.import = @import
  WHERE other.id IN (SELECT id FROM examples WHERE revision > @since
    UNION ALL SELECT id FROM examples WHERE import IN (SELECT id FROM imports WHERE revision > @since))`;

interface ImportRow {
  id: number;
  collection: number;
}

/** An import under way. It writes in short batches that nobody sees until `commit`. */
export class PendingImport {
  private readonly batch = new Map<string, Pair>();
  private characters = 0;
  private readonly terms: NewTerm[] = [];
  private added = 0;
  private merged = 0;
  /** Set by the first write, so that an import refused early leaves the file untouched. */
  private row?: ImportRow;
  /** Up to this revision, none of the import's examples has a copy among the others. */
  private checkedUpTo: number;

  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly collections: Collections,
    private readonly plan: ImportPlan,
  ) {
    this.plan = { ...plan, collection: collectionName(plan.collection) };
    this.checkedUpTo = db.revision();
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

  /** A term that the memory has already keeps its status. Says whether that is another than this one's. */
  addTerm(term: NewTerm): { isOverruled: boolean } {
    this.terms.push(term);
    const sql = 'SELECT 1 FROM terms WHERE source = @source AND target = @target AND status <> @status';
    return { isOverruled: this.db.get(sql, termValues(term)) !== undefined };
  }

  /** Makes everything visible at once. `rest` is kept with the counts, as the import's report. */
  commit(rest?: Omit<ImportReport, keyof ImportCounts>): ImportCounts {
    this.flush();
    // Most of this is done before the last commit, which then holds the lock for a short time only.
    this.mergeOvertaken();
    return this.db.write(() => {
      this.checkCollection();
      this.mergeOvertaken();
      const row = this.register();
      const changed = this.added + this.db.number('SELECT count(*) FROM merges WHERE import = ?', row.id);
      return this.changes.record(
        { title: `Import of ${this.plan.name}`, changed, import: row.id },
        (change, revision) => {
          const terms = this.storeTerms(change);
          const counts = {
            added: this.added,
            merged: this.merged,
            terms: { added: terms, merged: this.terms.length - terms },
          };
          this.publish(row, revision);
          const sql = `UPDATE imports SET state = 'done', revision = ?, added = ?, report = ? WHERE id = ?`;
          this.db.run(sql, revision, this.added, JSON.stringify({ ...rest, ...counts }), row.id);
          return counts;
        },
      );
    });
  }

  abandon(): void {
    if (this.row) discardImport(this.db, this.row.id);
  }

  private checkCollection(): void {
    const collection = this.collections.named(this.plan.collection);
    if (collection) requireWritable(collection);
  }

  private storedCopies(key: string, print: number): StoredRow[] {
    const { collection, mergeWith } = this.plan;
    const query = { print, collection, anywhere: Number(mergeWith === 'memory'), import: this.row?.id ?? null };
    return this.db.all<StoredRow>(STORED_COPIES, query).filter((row) => identity(exampleFromRow(row)) === key);
  }

  /** Looks for stored copies first, outside the write lock. */
  private flush(): void {
    if (this.batch.size === 0) return;
    const fresh: ReturnType<typeof pairValues>[] = [];
    const known: { copy: StoredRow; metadata?: Metadata }[] = [];
    this.db.read(() => {
      for (const [key, pair] of this.batch) {
        const print = fingerprint(key);
        const [copy] = this.storedCopies(key, print);
        if (!copy) fresh.push(pairValues(pair, print));
        else known.push({ copy, metadata: pair.metadata });
      }
    });
    this.added += fresh.length;
    this.merged += known.length;
    this.batch.clear();
    this.characters = 0;
    this.row = this.db.write(() => {
      const row = this.register();
      const merges = new Merges(this.db, row.id);
      for (const values of fresh) this.db.run(INSERT_EXAMPLE, row.collection, row.id, null, ...values);
      for (const { copy, metadata } of known) {
        if (copy.import !== row.id) merges.intoOther(exampleFromRow(copy), row.collection, metadata);
        else if (metadata) merges.intoOwn(copy.id, metadata);
      }
      return row;
    });
  }

  /** Gives up the examples that another import, or a translator, has stored since this one looked. */
  private mergeOvertaken(): void {
    const id = this.row?.id;
    if (id === undefined) return;
    const since = this.checkedUpTo;
    this.checkedUpTo = this.db.revision();
    const suspects = this.db.column<number>(OVERTAKEN, { import: id, since });
    const merges = new Merges(this.db, id);
    for (let start = 0; start < suspects.length; start += BATCH_PAIRS) {
      this.db.write(() => {
        this.register();
        const sql = 'SELECT * FROM examples WHERE id IN (SELECT value FROM json_each(?))';
        for (const row of this.db.all<StoredRow>(sql, JSON.stringify(suspects.slice(start, start + BATCH_PAIRS)))) {
          const own = exampleFromRow(row);
          const key = identity(own);
          const copy = this.storedCopies(key, fingerprint(key)).find((other) => other.import !== id);
          if (!copy) continue;
          merges.intoOther(exampleFromRow(copy), own.collection, own.metadata);
          this.db.run('DELETE FROM examples WHERE id = ?', own.id);
          this.added--;
          this.merged++;
        }
      });
    }
  }

  /** Enters the import in the file, or shows that it is still alive. */
  private register(): ImportRow {
    if (this.row) {
      const touch = `UPDATE imports SET written_at = ? WHERE id = ? AND state = 'running'`;
      if (this.db.run(touch, Date.now(), this.row.id)) return this.row;
      throw new UserError('The import was given up for dead by another program. Run it again.');
    }
    const { name, collection: home } = this.plan;
    this.db.run('INSERT OR IGNORE INTO collections (name, hidden, made_by_import) VALUES (?, 1, 1)', home);
    const collection = this.db.number('SELECT id FROM collections WHERE name = ?', home);
    const sql = `INSERT INTO imports (name, collection, state, host, pid, written_at, merges_anywhere)
      VALUES (?, ?, 'running', ?, ?, ?, ?)`;
    const anywhere = Number(this.plan.mergeWith === 'memory');
    return { id: this.db.insert(sql, name, collection, hostname(), process.pid, Date.now(), anywhere), collection };
  }

  private publish({ id, collection }: ImportRow, revision: number): void {
    new Merges(this.db, id).publish(revision);
    if (this.added > 0) this.db.change('examples', () => this.collections.reveal(collection));
    // A collection made for an import that added nothing would keep its name from others.
    else if (this.db.get('SELECT 1 FROM collections WHERE id = ? AND hidden', collection))
      this.collections.retire(collection);
  }

  /** Gives the number of those that are new. */
  private storeTerms(change: number): number {
    const isNew = (term: NewTerm): boolean => bringTerm(this.db, change, 'import', termValues(term)).isNew;
    return this.terms.length > 0 ? this.db.change('terms', () => this.terms.filter(isNew).length) : 0;
  }
}
