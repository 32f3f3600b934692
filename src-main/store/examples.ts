import type { StoredExample } from '../../src-shared/browsing.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { Example, ExampleText, HistoryEntry, Pair } from '../../src-shared/memory.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { type Collections, requireWritable } from './collections.ts';
import type { Connection } from './connection.ts';
import {
  BY_IDS,
  type ExampleRow,
  exampleFromRow,
  fingerprint,
  INSERT_EXAMPLE,
  identity,
  PAIR_COLUMNS,
  pairValues,
  requireStorable,
  type StoredRow,
  storedFromRow,
  TEXT_COLUMNS,
  type TextRow,
  textFromRow,
} from './example-rows.ts';
import { historyOf, recordChange } from './history.ts';
import { switchLinks } from './links.ts';
import { mergeMetadata } from './metadata.ts';
import type { Offers } from './offers.ts';

/** It is asked after every change. SQLite counts a whole table by its pages, but a view row by row. */
const COUNT = `SELECT (SELECT count(*) FROM examples)
  - (SELECT count(*) FROM examples WHERE collection IN (SELECT id FROM collections) AND deleted_at IS NOT NULL)
  - (SELECT count(*) FROM examples WHERE import IN (SELECT id FROM imports WHERE state <> 'done'))`;

/** To catch up with `revision`, drop `removed` and then take `added`. An edited example is in both. */
export interface Changes {
  revision: number;
  /** May hold ids that the follower never saw. */
  removed: number[];
  /** In id order. An import that ran beside other writes can bring ids lower than those seen before. */
  added: ExampleText[];
}

/** The fields of `metadata` that are given replace the stored ones. */
export type ExampleChange = Partial<Pair> & { collection?: number };

export interface Addition {
  collection?: number;
  author?: string;
  /** The direction in which the user translated the pair. Its words can then be corrections, for that direction. */
  confirmed?: Direction;
}

/** The visible examples: those not deleted, nor part of an unfinished import. Switched-off ones are among them. */
export class Examples {
  constructor(
    private readonly db: Connection,
    private readonly collections: Collections,
    private readonly offers: Offers,
  ) {}

  count(collection?: number): number {
    return collection === undefined
      ? this.db.number(COUNT)
      : this.db.number('SELECT count(*) FROM visible_examples WHERE collection = ?', collection);
  }

  get(id: number): Example | undefined {
    const row = this.db.get<ExampleRow>('SELECT * FROM visible_examples WHERE id = ?', id);
    return row && exampleFromRow(row);
  }

  /** Those of the ids that there are, in the bin or not, in the order given. */
  stored(ids: Iterable<number>): StoredExample[] {
    return this.db.all<StoredRow>(`SELECT stored.* ${BY_IDS}`, JSON.stringify([...ids])).map(storedFromRow);
  }

  /** Streams what `stored` gives. */
  *each(ids: Int32Array): Generator<Example> {
    for (const row of this.db.iterate<ExampleRow>(`SELECT stored.* ${BY_IDS}`, `[${ids}]`)) yield exampleFromRow(row);
  }

  /** Streams every example in id order. */
  *all(): Generator<Example> {
    for (const row of this.db.iterate<ExampleRow>('SELECT * FROM visible_examples ORDER BY id')) {
      yield exampleFromRow(row);
    }
  }

  /** Like `all`, but quicker for leaving out the metadata. */
  *texts(): Generator<ExampleText> {
    for (const row of this.db.iterate<TextRow>(`SELECT ${TEXT_COLUMNS} FROM visible_examples ORDER BY id`)) {
      yield textFromRow(row);
    }
  }

  /** At least the number of examples in `changesSince`, and 0 only if there are none. It reads no example. */
  countChangesSince(revision: number): number {
    const sql = `SELECT (SELECT count(*) FROM examples WHERE revision > @revision)
      + (SELECT count(*) FROM purged WHERE deleted_in > @revision)
      + (SELECT total(added) FROM imports WHERE revision > @revision)`;
    return this.db.number(sql, { revision });
  }

  /** With `latest`, imports are left out of `added`, which holds only so many of the last examples that changed. */
  changesSince(revision: number, latest?: number): Changes {
    const edited = 'SELECT id FROM examples WHERE revision > @revision';
    const purged = 'SELECT id FROM purged WHERE deleted_in > @revision';
    const imported = 'SELECT id FROM examples WHERE import IN (SELECT id FROM imports WHERE revision > @revision)';
    const ids = latest ? `${edited} ORDER BY revision DESC LIMIT ${latest}` : `${edited} UNION ALL ${imported}`;
    const added = `SELECT ${TEXT_COLUMNS} FROM visible_examples WHERE id IN (${ids}) ORDER BY id`;
    return this.db.read(() => ({
      revision: this.db.revision(),
      removed: this.db.column<number>(`${edited} UNION ALL ${purged}`, { revision }),
      added: this.db.all<TextRow>(added, { revision }).map(textFromRow),
    }));
  }

  /** The examples with the same texts and tags. */
  twins(pair: Pair): Example[] {
    const key = identity(pair);
    return this.db
      .all<ExampleRow>('SELECT * FROM visible_examples WHERE fingerprint = ?', fingerprint(key))
      .map(exampleFromRow)
      .filter((example) => identity(example) === key);
  }

  twin(pair: Pair, collection: number): Example | undefined {
    return this.twins(pair).find((example) => example.collection === collection);
  }

  /** Adds to the receiving collection by default. If the collection has the pair already, that example is given. */
  add(pair: Pair, { collection, author, confirmed }: Addition = {}): Example {
    requireStorable(pair);
    return this.db.change('history', (revision) => {
      const home = collection === undefined ? this.collections.receiving() : this.collections.get(collection);
      requireWritable(home);
      const metadata = { createdAt: Date.now(), createdBy: author, ...pair.metadata };
      const claim = 'INSERT OR IGNORE INTO additions VALUES (?, ?, ?, ?)';
      const twin = this.twin(pair, home.id);
      if (twin) {
        // The example then outlasts the undoing of whatever brought it first.
        this.db.run(claim, twin.id, revision, home.id, JSON.stringify(metadata));
        const merged = mergeMetadata(twin.metadata, pair.metadata);
        return merged ? this.edit(twin.id, { metadata: merged }, author) : twin;
      }
      const values = pairValues({ ...pair, metadata }, fingerprint(identity(pair)));
      const id = this.db.change('examples', () => this.db.insert(INSERT_EXAMPLE, home.id, null, revision, ...values));
      this.db.run(claim, id, revision, home.id, null);
      if (confirmed) {
        this.db.run('INSERT INTO confirmations VALUES (?, ?, ?)', id, confirmed, revision);
        this.offers.keep(id, confirmed, facing(confirmed, pair).source);
      }
      return this.require(id);
    });
  }

  edit(id: number, change: ExampleChange, author?: string): Example {
    return this.db.change('examples', (revision) => {
      const old = this.require(id);
      const { source = old.source, target = old.target, collection = old.collection } = change;
      const metadata = { ...old.metadata, ...change.metadata, changedAt: Date.now(), changedBy: author };
      const pair = { source, target, metadata };
      requireStorable(pair);
      requireWritable(this.collections.get(collection));
      this.record(old, { id, collection, ...pair }, revision, author);
      this.db.run(
        `UPDATE examples SET (collection, ${PAIR_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?`,
        collection,
        ...pairValues(pair, fingerprint(identity(pair))),
        id,
      );
      switchLinks(this.db, id, fingerprint(identity(old)), fingerprint(identity(pair)));
      return this.require(id);
    });
  }

  /** Moves an example to the bin, from which `restore` brings it back under the same id. */
  delete(id: number, author?: string): void {
    this.db.change('examples', (revision) => {
      const [old, deletedAt] = [this.require(id), Date.now()];
      this.record(old, { ...old, deletedAt }, revision, author);
      this.db.run('UPDATE examples SET deleted_at = ? WHERE id = ?', deletedAt, id);
    });
  }

  restore(id: number, author?: string): Example {
    return this.db.write(() => {
      const [old] = this.stored([id]);
      if (old?.deletedAt === undefined) throw new UserError('conflict', `Example ${id} is not in the bin.`, { id });
      this.collections.reveal(old.collection);
      this.db.change('examples', (revision) => this.record(old, { ...old, deletedAt: undefined }, revision, author));
      this.db.run('UPDATE examples SET deleted_at = NULL WHERE id = ?', id);
      return this.require(id);
    });
  }

  /** The latest change first. */
  history(id: number): HistoryEntry[] {
    return this.db.read(() => this.stored([id]).flatMap((example) => historyOf(this.db, example)));
  }

  private require(id: number): Example {
    const example = this.get(id);
    if (!example) throw new UserError('not-found', `There is no example ${id}. It may have been deleted.`, { id });
    return example;
  }

  /** Every change to one example passes here: it is allowed, kept in the history and shown to followers. */
  private record(before: StoredExample, after: StoredExample, revision: number, author?: string): void {
    requireWritable(this.collections.get(before.collection));
    recordChange(this.db, before, after, revision, author);
    this.db.run('UPDATE examples SET revision = ? WHERE id = ?', revision, before.id);
  }
}
