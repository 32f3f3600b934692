import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { parseLanguage } from '../../src-shared/language.ts';
import type { LanguagePair, Term, Thing } from '../../src-shared/memory.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { Bin } from './bin.ts';
import { BulkChanges } from './bulk-changes.ts';
import { CategoryRulings } from './category-rulings.ts';
import { Changes } from './changes.ts';
import { Collections } from './collections.ts';
import { BUSY_TIMEOUT, Connection, type Part } from './connection.ts';
import { NEW_LINE } from './copy.ts';
import { Dictionaries } from './dictionaries.ts';
import { Dismissals } from './dismissals.ts';
import { type Database, explainingFaults } from './driver.ts';
import { Efforts } from './efforts.ts';
import { Erasures } from './erasures.ts';
import { Examples } from './examples.ts';
import { ExtraTexts } from './extra-texts.ts';
import { Findings } from './findings.ts';
import { Handwork } from './handwork.ts';
import { Imports } from './imports.ts';
import { JobDocuments } from './job-documents.ts';
import { JobPackages } from './job-packages.ts';
import { JobReviews } from './job-reviews.ts';
import { JobSegments } from './job-segments.ts';
import { JobVersions } from './job-versions.ts';
import { CorrectedLinks } from './links.ts';
import { Listing } from './listing.ts';
import { Offers } from './offers.ts';
import type { OverwriteWatch } from './overwriting.ts';
import { Pairings } from './pairings.ts';
import { type ImportPlan, PendingImport } from './pending-import.ts';
import { hasMoved, inodeAt, keepPrivate, locate, movedError, type Place } from './place.ts';
import { Quarantine } from './quarantine.ts';
import { References } from './references.ts';
import { Runs } from './runs.ts';
import { checkFormat, migrate } from './schema.ts';
import { Settings } from './settings.ts';
import { openUnderOneName } from './sharing.ts';
import { sweepImports } from './sweep.ts';
import { Terms } from './terms.ts';
import { TranslationJobs } from './translation-jobs.ts';
import { Undoing } from './undoing.ts';

/** `fullfsync` is for macOS, where a plain sync leaves the data in the drive's own cache. It covers checkpoints too. */
const PRAGMAS = ['synchronous = FULL', 'fullfsync = ON', 'journal_mode = WAL', 'foreign_keys = ON'];

/** One memory file. Any number of threads and processes may each have it open. A write returns once it is on disk. */
export class Memory {
  /** Random, and fixed when the memory is created. */
  readonly id: string;
  readonly place: Place;
  readonly languages: LanguagePair;
  readonly collections: Collections;
  readonly examples: Examples;
  readonly changes: Changes;
  readonly bulkChanges: BulkChanges;
  readonly undoing: Undoing;
  readonly listing: Listing;
  readonly bin: Bin;
  readonly quarantine: Quarantine;
  readonly erasures: Erasures;
  readonly imports: Imports;
  readonly links: CorrectedLinks;
  readonly handwork: Handwork;
  readonly offers: Offers;
  readonly terms: Terms;
  readonly extraTexts: ExtraTexts;
  readonly dictionaries: Dictionaries;
  readonly categoryRulings: CategoryRulings;
  readonly dismissals: Dismissals;
  readonly findings: Findings;
  readonly pairings: Pairings;
  readonly runs: Runs;
  readonly efforts: Efforts;
  readonly settings: Settings;
  readonly references: References;
  readonly translationJobs: TranslationJobs;
  readonly documents: JobDocuments;
  readonly packages: JobPackages;
  readonly segments: JobSegments;
  readonly versions: JobVersions;
  readonly reviews: JobReviews;
  private readonly connection: Connection;

  static open(path: string): Memory {
    if (!existsSync(path))
      throw new UserError('no-memory', `There is no memory ${path}.`, { file: path, ending: ' Check its name.' });
    return Memory.connect(locate(path), checkFormat);
  }

  /** Opens the same memory once more, and refuses whatever else has come to lie at its path. */
  static reopen(place: Place): Memory {
    if (hasMoved(place)) throw movedError(place.path);
    const memory = Memory.open(place.path);
    if (memory.place.key === place.key) return memory;
    memory.close();
    throw movedError(place.path);
  }

  /** Creates an empty memory that only its owner can read, with one collection, "Main", and the folders that lead to it. */
  static create(path: string, languages: LanguagePair): Memory {
    const [source, target] = [languages.source, languages.target].map(parseLanguage);
    if (source === target) throw new UserError('invalid', `A memory needs two languages, but both are ${source}.`);
    if (existsSync(path)) throw new UserError('exists', `${path} exists already. Choose another name.`, { file: path });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    const initialise = (db: Database): void => {
      migrate(db);
      db.exec(`INSERT INTO collections (id, name) VALUES (1, 'Main')`);
      db.prepare('INSERT INTO memory VALUES (?, ?, ?, 1, ?, 0)').run(randomUUID(), source, target, randomUUID());
    };
    try {
      return Memory.connect(path, (db) => db.transaction(initialise)(db));
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  }

  private static connect(path: string, prepare: (db: Database) => void): Memory {
    return explainingFaults(path, () => {
      const db = openUnderOneName(path, { timeout: BUSY_TIMEOUT });
      try {
        prepare(db);
        for (const pragma of PRAGMAS) db.pragma(pragma);
        migrate(db);
        return new Memory(path, db);
      } catch (error) {
        db.close();
        throw error;
      }
    });
  }

  private constructor(
    readonly path: string,
    private readonly db: Database,
  ) {
    const sql = 'SELECT id, line, source_language AS source, target_language AS target FROM memory';
    const { id, line, ...languages } = db.prepare(sql).get() as LanguagePair & { id: string; line: string };
    const inode = inodeAt(path) ?? '';
    this.place = { path, inode, key: keyOf(line, inode) };
    this.id = id;
    this.languages = languages;
    this.connection = new Connection(db, inode);
    this.erasures = new Erasures(this.connection);
    this.collections = new Collections(this.connection);
    this.links = new CorrectedLinks(this.connection);
    this.settings = new Settings(this.connection);
    this.references = new References(this.connection, this.settings, this);
    this.offers = new Offers(this.connection, () => this.references.lenders().some(({ facts }) => facts.terms > 0));
    this.examples = new Examples(this.connection, this.collections, this.offers);
    this.handwork = new Handwork(this.connection, this.examples);
    this.changes = new Changes(this.connection);
    this.bulkChanges = new BulkChanges(this.connection, this.changes, this.collections, this.examples);
    this.undoing = new Undoing(this.connection, this.changes, this.collections, this.bulkChanges);
    this.listing = new Listing(this.connection);
    this.bin = new Bin(this.connection, this.changes);
    this.quarantine = new Quarantine(this.connection, this.changes, this.examples);
    this.imports = new Imports(this.connection);
    this.terms = new Terms(this.connection, this.changes);
    this.extraTexts = new ExtraTexts(this.connection);
    this.dictionaries = new Dictionaries(this.connection);
    this.categoryRulings = new CategoryRulings(this.connection);
    this.findings = new Findings(this.connection, this.changes, this.collections, this.examples);
    this.pairings = new Pairings(this.connection);
    this.runs = new Runs(this.connection);
    this.efforts = new Efforts(this.connection);
    this.documents = new JobDocuments(this.connection);
    this.segments = new JobSegments(this.connection);
    this.versions = new JobVersions(this.connection, this.documents, this.segments);
    this.reviews = new JobReviews(this.connection);
    this.packages = new JobPackages(this.connection);
    this.translationJobs = new TranslationJobs(this.connection, this.documents, this.packages);
    this.dismissals = new Dismissals(this.connection, this.segments);
    sweepImports(this.connection);
    keepPrivate(path);
  }

  get overwrites(): OverwriteWatch {
    return this.connection.overwrites;
  }

  /** Gives the file another key, from the next time that it is opened. */
  startNewLine(): void {
    this.write(() => this.connection.run(NEW_LINE));
  }

  /** Grows with every change, by any process. Asking takes microseconds. */
  get revision(): number {
    return this.connection.revision();
  }

  /** The revision at which one part last changed. */
  revisionOf(part: Part): number {
    return this.connection.revision(part);
  }

  /** Tells a revision from one of the same number in a copy that went its own way, such as a restored backup. */
  stampOf(revision: number): number {
    return this.connection.number('SELECT stamp FROM stamps WHERE revision = ?', revision);
  }

  /** The terms that bind engines and QA in a direction, and face it: the memory's own, and then its references'. */
  bindingTerms(direction: Direction): Term[] {
    return this.references.termsBeside(this.terms.all(), direction);
  }

  /** An example in the bin is still held. */
  holds({ kind, id }: Thing): boolean {
    const table = { example: 'examples', term: 'terms', pairing: 'pairings', job: 'translation_jobs' }[kind];
    return this.connection.number(`SELECT count(*) FROM ${table} WHERE id = ?`, id) > 0;
  }

  /** Runs synchronous `work` on one state of the memory, `revision` included. Other connections can write meanwhile. */
  read<T>(work: () => T): T {
    return this.connection.read(work);
  }

  /** Makes the changes of synchronous `work` all or nothing. */
  write<T>(work: () => T): T {
    return this.connection.write(work);
  }

  /** The caller ends it with `commit` or `abandon`. */
  beginImport(plan: ImportPlan): PendingImport {
    return new PendingImport(this.connection, this.changes, this.collections, plan);
  }

  /** Each write does this, unless someone is reading just then. Gives whether the memory is whole in its one file. */
  settle(): boolean {
    return this.connection.settle();
  }

  close(): void {
    this.references.close();
    if (!this.db.open) return;
    const isWhole = this.settle();
    this.db.close();
    // SQLite leaves the log of a file that has gone from under it.
    if (isWhole && !existsSync(this.path)) for (const log of ['-wal', '-shm']) rmSync(this.path + log, { force: true });
  }
}

/** It leaves out the device, whose number may change each time that a disk is mounted. */
function keyOf(line: string, inode: string): string {
  return createHash('sha256')
    .update(`${line}:${inode.split(':')[1]}`)
    .digest('hex')
    .slice(0, 16);
}
