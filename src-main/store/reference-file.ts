// Reads a memory of any format without changing it. It uses only what every format has, so nothing is migrated.

import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import type { Collection, LanguagePair } from '../../src-shared/memory.ts';
import { Changes } from './changes.ts';
import { Collections } from './collections.ts';
import { BUSY_TIMEOUT, Connection } from './connection.ts';
import { type Database, explainingFaults, openDatabase } from './driver.ts';
import { Examples } from './examples.ts';
import { attempt } from './files.ts';
import { Offers } from './offers.ts';
import { checkFormat } from './schema.ts';
import { openUnderOneName } from './sharing.ts';
import { Terms } from './terms.ts';

/** How long a connection stays open after its last use, in milliseconds. While it is, the file cannot be renamed. */
export const LINGERING = 20;

/** Within this many milliseconds of a write, another may leave a file's times as they are. FAT counts in steps of 2 s. */
const CLOCK_STEP = 2500;

/** What a memory holds at one revision. */
export interface Facts {
  id: string;
  languages: LanguagePair;
  revision: number;
  stamp: number;
  examples: number;
  terms: number;
  /** Tells one state of the terms from any other. */
  termStamp: number;
  /** What was derived before this revision may hold examples that have been erased. */
  erased: number;
  collections: Collection[];
}

interface Opened {
  db: Database;
  connection: Connection;
  examples: Pick<Examples, 'count' | 'get' | 'texts' | 'changesSince' | 'countChangesSince'>;
  collections: Pick<Collections, 'all'>;
  terms: Pick<Terms, 'all'>;
}

export class ReferenceFile {
  private opened?: Opened;
  private closing?: NodeJS.Timeout;
  private seen?: { state: string; isSettled: boolean; facts: Facts; distances: Map<string, number | undefined> };

  constructor(readonly path: string) {}

  /** It reads the file only if that has changed. */
  facts(): Facts {
    const [file, log] = [this.path, `${this.path}-wal`].map((path) => statSync(path, { throwIfNoEntry: false }));
    if (!file?.isFile()) throw new UserError('no-memory', `There is no memory ${this.path}.`, { file: this.path });
    const state = [file.ino, file.size, file.ctimeMs, log?.size ? [log.size, log.mtimeMs] : ''].join();
    const { seen } = this;
    if (seen?.state === state && seen.isSettled) return seen.facts;
    // SQLite would not notice a file that was copied over this one.
    if (seen?.state !== state) this.close();
    const isSettled = !log?.size && Math.abs(Date.now() - file.ctimeMs) > CLOCK_STEP;
    const facts = this.read((opened) => factsOf(opened, seen?.facts));
    this.seen = { state, isSettled, facts, distances: facts === seen?.facts ? seen.distances : new Map() };
    return facts;
  }

  /**
   * How many examples have changed between a state of the memory and the last `facts`. Undefined if it does not descend
   * from that state, or if examples have been erased since.
   */
  changesSince({ revision, stamp }: { revision: number; stamp: number }): number | undefined {
    const { seen } = this;
    if (!seen || revision < seen.facts.erased) return undefined;
    if (revision === seen.facts.revision) return stamp === seen.facts.stamp ? 0 : undefined;
    const key = `${revision} ${stamp}`;
    const count = ({ connection, examples }: Opened): number | undefined =>
      stampOf(connection, revision) === stamp ? examples.countChangesSince(revision) : undefined;
    if (!seen.distances.has(key)) seen.distances.set(key, this.read(count));
    return seen.distances.get(key);
  }

  /** Runs synchronous `work` on one state of the memory, and gives that state with the result. */
  readVersion<T>(work: (file: Opened) => T): { revision: number; stamp: number; result: T } {
    return this.read((opened) => {
      const revision = opened.connection.revision();
      return { revision, stamp: stampOf(opened.connection, revision), result: work(opened) };
    });
  }

  read<T>(work: (file: Opened) => T): T {
    this.opened ??= explainingFaults(this.path, () => open(this.path));
    const { opened } = this;
    try {
      return opened.connection.read(() => work(opened));
    } finally {
      clearTimeout(this.closing);
      if (!opened.db.memory) this.closing = setTimeout(() => this.close(), LINGERING).unref();
    }
  }

  close(): void {
    clearTimeout(this.closing);
    this.opened?.db.close();
    this.opened = undefined;
  }
}

function stampOf(connection: Connection, revision: number): number {
  return connection.number('SELECT stamp FROM stamps WHERE revision = ?', revision);
}

/** Gives `known` if those still hold. */
function factsOf({ connection, examples, collections }: Opened, known?: Facts): Facts {
  const sql = 'SELECT id, source_language AS source, target_language AS target FROM memory';
  const { id, ...languages } = connection.get(sql) as LanguagePair & { id: string };
  const revision = connection.revision();
  const stamp = stampOf(connection, revision);
  if (known?.id === id && known.revision === revision && known.stamp === stamp) return known;
  return {
    id,
    languages,
    revision,
    stamp,
    examples: examples.count(),
    terms: connection.number('SELECT count(*) FROM terms'),
    termStamp: stampOf(connection, connection.revision('terms')),
    erased: connection.number('SELECT max(purged_in) FROM purged'),
    collections: collections.all(),
  };
}

function open(path: string): Opened {
  const db = connect(path);
  try {
    db.pragma('query_only = ON');
    checkFormat(db, path);
    const connection = new Connection(db, '');
    const collections = new Collections(connection);
    const [examples, terms] = [
      new Examples(connection, collections, new Offers(connection, () => false)),
      new Terms(connection, new Changes(connection)),
    ];
    return { db, connection, examples, collections, terms };
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * SQLite needs a log beside a memory even to read it, and only a connection that may write removes that again. Such a
 * connection would also move what another program left in the log into the file, so it is not used where there is any.
 */
function connect(path: string): Database {
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false });
  const isWritable = [path, dirname(path)].every(
    (each) => statSync(each).mode & 0o222 && attempt(() => accessSync(each, constants.W_OK)),
  );
  if (isWritable && !log?.size) return openUnderOneName(path, { timeout: BUSY_TIMEOUT });
  if (log) return openDatabase(path, { readonly: true, timeout: BUSY_TIMEOUT });
  // Nobody has the file open, and no log can be made. These two bytes of its header say that a copy needs none.
  return openDatabase(readFileSync(path).fill(1, 18, 20), { readonly: true });
}
