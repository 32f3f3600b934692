import { hostname } from 'node:os';
import { UserError } from '../../src-shared/errors.ts';
import type { ImportReport } from '../../src-shared/import.ts';
import type { CollectionSettings, Metadata, NewTerm, Pair } from '../../src-shared/memory.ts';
import type { Changes } from './changes.ts';
import type { Collections } from './collections.ts';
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
import { type Home, ImportHomes } from './import-homes.ts';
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
  /** For the pairs that name no other. Created if there is none of this name. */
  collection: string;
  /**
   * Where a stored copy of a pair makes it no new example: in its collection alone, or in any that is switched on too.
   * The first is for a collection that the user chose, which also gets the pairs that name another.
   */
  mergeWith: 'collection' | 'memory';
  /** Switches `collection` off, if anything is added to it. */
  switchesOff?: boolean;
  /** Makes `collection` read-only, if anything is added to it. */
  readOnly?: boolean;
}

export type ImportCounts = Pick<ImportReport, 'added' | 'merged' | 'terms' | 'collections'> & { collection?: string };

const STORED_COPIES = `SELECT examples.* FROM examples JOIN collections ON collections.id = collection
  WHERE fingerprint = @print AND deleted_at IS NULL AND (import = @import OR name = @collection OR (@anywhere AND enabled))
  AND (import IS NULL OR import = @import OR (SELECT state FROM imports WHERE id = import) = 'done')
  ORDER BY name = @collection DESC`;

/** The import's examples that share a fingerprint with one that has come, or changed, since a revision. */
const OVERTAKEN = `SELECT DISTINCT own.id FROM examples AS other CROSS JOIN examples AS own INDEXED BY examples_by_fingerprint
  ON own.fingerprint = other.fingerprint AND own.import = @import
  WHERE other.id IN (SELECT id FROM examples WHERE revision > @since
    UNION ALL SELECT id FROM examples WHERE import IN (SELECT id FROM imports WHERE revision > @since))`;

interface Arrival {
  pair: Pair;
  home: Home;
}

/** Whether two copies in one import are one example. They stay two only if files put them in different collections. */
function areOne(home: Home, other: Home): boolean {
  return home === other || !home.settings || !other.settings;
}

/** An import under way. It writes in short batches that nobody sees until `commit`. */
export class PendingImport {
  private readonly batch = new Map<string, Arrival[]>();
  private readonly homes: ImportHomes;
  private characters = 0;
  private readonly terms: NewTerm[] = [];
  private merged = 0;
  /** Set by the first write, so that an import refused early leaves the file untouched. */
  private id?: number;
  /** Up to this revision, none of the import's examples has a copy among the others. */
  private checkedUpTo: number;

  constructor(
    private readonly db: Connection,
    private readonly changes: Changes,
    private readonly collections: Collections,
    private readonly plan: ImportPlan,
  ) {
    this.homes = new ImportHomes(db, collections, plan.collection);
    this.checkedUpTo = db.revision();
    this.homes.requireWritable();
  }

  /** `collection` is the one that the pair's file puts it in. */
  add(pair: Pair, collection?: CollectionSettings): void {
    requireStorable(pair);
    const home = collection && this.plan.mergeWith === 'memory' ? this.homes.named(collection) : this.homes.own;
    home.isWanted = true;
    const key = identity(pair);
    const arrivals = this.batch.get(key) ?? [];
    const twin = arrivals.find((other) => areOne(home, other.home));
    if (twin) {
      this.merged++;
      const metadata = mergeMetadata(twin.pair.metadata ?? {}, pair.metadata) ?? twin.pair.metadata;
      twin.pair = { ...twin.pair, metadata };
    } else this.batch.set(key, [...arrivals, { pair, home }]);
    this.characters += key.length;
    if (this.batch.size >= BATCH_PAIRS || this.characters >= BATCH_CHARACTERS) this.flush();
  }

  /** Takes note of a collection that a file lists, which may have no pairs. */
  addCollection(collection: CollectionSettings): void {
    if (this.plan.mergeWith === 'memory') this.homes.named(collection);
  }

  /** The names of the collections that get examples, but keep other settings than their file's. */
  overruledCollections(): string[] {
    this.flush();
    return this.homes.overruled();
  }

  /** A term that the memory has already keeps its status. Says whether that is another than this one's. */
  addTerm(term: NewTerm): { isOverruled: boolean } {
    this.terms.push(term);
    const sql = 'SELECT 1 FROM terms WHERE source = @source AND target = @target AND status <> @status';
    return { isOverruled: this.db.get(sql, termValues(term)) !== undefined };
  }

  /** Makes everything visible at once. `rest` is kept with the counts, as the import's report. */
  commit(rest?: Pick<ImportReport, 'languages' | 'collection' | 'skipped' | 'warnings'>): ImportCounts {
    this.flush();
    // Most of this is done before the last commit, which then holds the lock for a short time only.
    this.mergeOvertaken();
    return this.db.write(() => {
      this.homes.requireWritable();
      this.mergeOvertaken();
      const id = this.register();
      const { added } = this.homes;
      const changed = added + this.db.number('SELECT count(*) FROM merges WHERE import = ?', id);
      return this.changes.record({ title: `Import of ${this.plan.name}`, changed, import: id }, (change, revision) => {
        const terms = this.storeTerms(change);
        const filled = this.homes.filled();
        const counts = {
          added,
          merged: this.merged,
          terms: { added: terms, merged: this.terms.length - terms },
          ...(filled.some((name) => name !== this.homes.own.name) && { collection: filled[0], collections: filled }),
        };
        new Merges(this.db, id).publish(revision);
        const made = JSON.stringify(this.homes.publish());
        const { own } = this.homes;
        if (this.plan.switchesOff && own.added > 0) this.collections.update(this.homes.idOf(own), { enabled: false });
        if (this.plan.readOnly && own.added > 0) this.collections.update(this.homes.idOf(own), { readOnly: true });
        const sql = `UPDATE imports SET state = 'done', revision = ?, added = ?, report = ?, made = ? WHERE id = ?`;
        this.db.run(sql, revision, added, JSON.stringify({ ...rest, ...counts }), made, id);
        return counts;
      });
    });
  }

  abandon(): void {
    if (this.id) discardImport(this.db, this.id);
  }

  /** Those in the pair's own collection come first. */
  private storedCopies(key: string, print: number, home: Home): StoredRow[] {
    const anywhere = Number(this.plan.mergeWith === 'memory');
    const rows = this.db.all<StoredRow>(STORED_COPIES, {
      print,
      collection: home.name,
      anywhere,
      import: this.id ?? null,
    });
    return rows
      .filter((row) => row.import !== this.id || areOne(home, this.homes.withId(row.collection)))
      .filter((row) => identity(exampleFromRow(row)) === key);
  }

  /** Looks for stored copies first, outside the write lock. */
  private flush(): void {
    if (this.batch.size === 0) return;
    const fresh: { values: ReturnType<typeof pairValues>; home: Home }[] = [];
    const known: { copy: StoredRow; metadata?: Metadata; home: Home }[] = [];
    this.db.read(() => {
      for (const [key, arrivals] of this.batch) {
        const print = fingerprint(key);
        for (const { pair, home } of arrivals) {
          const [copy] = this.storedCopies(key, print, home);
          if (!copy) fresh.push({ values: pairValues(pair, print), home });
          else known.push({ copy, metadata: pair.metadata, home });
        }
      }
    });
    for (const { home } of fresh) home.added++;
    this.merged += known.length;
    this.batch.clear();
    this.characters = 0;
    this.homes.requireWritable();
    this.id = this.db.write(() => {
      const id = this.register((fresh[0] ?? known[0]).home);
      const merges = new Merges(this.db, id);
      for (const { values, home } of fresh) this.db.run(INSERT_EXAMPLE, this.homes.idOf(home), id, null, ...values);
      for (const { copy, metadata, home } of known) {
        if (copy.import !== id) merges.intoOther(exampleFromRow(copy), this.homes.idOf(home), metadata);
        else if (metadata) merges.intoOwn(copy.id, metadata);
      }
      return id;
    });
  }

  /** Gives up the examples that another import, or a translator, has stored since this one looked. */
  private mergeOvertaken(): void {
    const { id } = this;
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
          const home = this.homes.withId(own.collection);
          const copy = this.storedCopies(key, fingerprint(key), home).find((other) => other.import !== id);
          if (!copy) continue;
          merges.intoOther(exampleFromRow(copy), own.collection, own.metadata);
          this.db.run('DELETE FROM examples WHERE id = ?', own.id);
          home.added--;
          this.merged++;
        }
      });
    }
  }

  /** Enters the import in the file, with the first of its collections, or shows that it is still alive. */
  private register(home: Home = this.homes.own): number {
    if (this.id) {
      const touch = `UPDATE imports SET written_at = ? WHERE id = ? AND state = 'running'`;
      if (this.db.run(touch, Date.now(), this.id)) return this.id;
      throw new UserError('interrupted', 'The import was given up for dead by another program. Run it again.');
    }
    const collection = this.homes.idOf(home);
    const sql = `INSERT INTO imports (name, collection, state, host, pid, written_at, merges_anywhere)
      VALUES (?, ?, 'running', ?, ?, ?, ?)`;
    const anywhere = Number(this.plan.mergeWith === 'memory');
    return this.db.insert(sql, this.plan.name, collection, hostname(), process.pid, Date.now(), anywhere);
  }

  /** Gives the number of those that are new. */
  private storeTerms(change: number): number {
    const isNew = (term: NewTerm): boolean => bringTerm(this.db, change, 'import', termValues(term)).isNew;
    return this.terms.length > 0 ? this.db.change('terms', () => this.terms.filter(isNew).length) : 0;
  }
}
