import { createReadStream, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { UserError } from '../../src-shared/errors.ts';
import type { Remark } from '../../src-shared/import.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { MemoryView } from '../../src-shared/view.ts';
import type { Activity, MemorySummary, ModelState } from '../../src-shared/workspace.ts';
import { Activities, CLOSED } from '../background/activities.ts';
import { scratchFolder } from '../background/scratch-folder.ts';
import type { Work } from '../background/work.ts';
import { memoryIdIn } from '../store/copy.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { hasMoved, inodeAt, keepPrivate, locate, moveCompanions, namesIn, type Place } from '../store/place.ts';
import type { Ask } from './engines/calls.ts';
import type { ModelKeeper } from './engines/keeper.ts';
import type { EngineOnDemand } from './engines/on-demand.ts';
import { ERASING } from './erasing.ts';
import type { Curation } from './examples/curation.ts';
import type { RivalKeeper } from './models/rival-keeper.ts';
import type { Proofing } from './proofing/proofing.ts';
import { Resources } from './resources.ts';

export function summarise({ languages, examples }: Memory, path: string): MemorySummary {
  return { name: basename(path, MEMORY_EXTENSION), languages, examples: examples.count() };
}

/** How often an open memory looks at its file, in milliseconds. */
const WATCH_INTERVAL = 1000;

/** How long an unused memory keeps its threads and models unless it is told otherwise, in milliseconds. */
export const PATIENCE = 20_000;

/**
 * The handle of a memory. Examples, collections and terms are read and changed on `store`, and every change counts in
 * the next call of `ask`. An idle handle gives back its connection, threads and models, and takes them again when it
 * is used, so keep the handle and not its parts.
 */
export class OpenMemory {
  readonly id: string;
  readonly activities = new Activities(this);
  place: Place;
  /** How long it keeps its threads and models while nobody uses it, in milliseconds. */
  patience = PATIENCE;
  private held?: Resources;
  private released: Promise<unknown> = Promise.resolve();
  private usedAt = Date.now();
  private users = 0;
  private erasers = 0;
  /** How many rows had been erased when the file was last scrubbed, or that was tried. */
  private erasedUpTo?: number;
  private isClosed = false;
  private readonly timer = setInterval(() => this.watch(), WATCH_INTERVAL).unref();

  /** `path` is the one that the user opened, which may be a link to the file. */
  constructor(
    store: Memory,
    public path: string = store.path,
  ) {
    this.id = store.id;
    this.place = store.place;
    this.held = new Resources(store, this.activities);
  }

  get isAwake(): boolean {
    return this.held !== undefined;
  }

  get store(): Memory {
    return this.resources.store;
  }

  /** For the memory's own direction, as `ask` is. */
  get models(): ModelKeeper {
    return this.resources.models('forward');
  }

  get rivals(): RivalKeeper {
    return this.resources.rivals;
  }

  get curation(): Curation {
    return this.resources.curation;
  }

  get proofing(): Proofing {
    return this.resources.proofing;
  }

  readonly ask: Ask = async (call, ...args) => this.models.within(undefined)(call, ...args);

  /**
   * The engine for one direction and some collections. In a reversed view, "source" means the memory's target language,
   * in requests and in replies. The first look backwards starts that direction's models.
   */
  view({ direction, collections }: MemoryView): { ask: Ask; models: ModelKeeper } {
    const models = this.resources.models(direction);
    return { ask: models.within(collections), models };
  }

  /** The library's engine, which starts no work in the background. */
  onDemand(direction: MemoryView['direction']): EngineOnDemand {
    return this.resources.onDemand(direction);
  }

  /** Undefined until the memory has been looked at backwards. */
  reverseState(): ModelState | undefined {
    return this.resources.keepers.reverse?.state();
  }

  summary(): MemorySummary {
    return summarise(this.store, this.path);
  }

  /** Keeps the handle from resting for the time of `work`. */
  async use<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.users++;
    try {
      return await work();
    } finally {
      this.users--;
    }
  }

  /** Runs `work`. Whatever that erases is gone from the file and the cache by the time that this returns. */
  async erasing<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const before = this.store.erasures.count;
    this.erasers++;
    const result = await this.use(work).finally(() => this.erasers--);
    if (this.store.erasures.count > before) await this.activities.ended(this.startErasing('Erasing', false).id);
    return result;
  }

  /** Whether another memory, or a restored backup, has taken this one's place while the handle was at rest. */
  isReplaced(): boolean {
    if (this.held || !existsSync(this.place.path)) return false;
    const found = Memory.open(this.place.path);
    found.close();
    return found.place.key !== this.place.key;
  }

  /**
   * Lets go of a file that has been moved. SQLite would keep its log under the old name, so the file must not be opened
   * again before that. If it was only renamed within its folder, the handle follows it.
   */
  async follow(): Promise<void> {
    if (!hasMoved(this.place)) return;
    await this.rest();
    const folder = dirname(this.place.path);
    const paths = namesIn(folder).flatMap((name) => (name.endsWith(MEMORY_EXTENSION) ? join(folder, name) : []));
    const found = paths.find((path) => inodeAt(path) === this.place.inode);
    if (found && hasMoved(this.place) && memoryIdIn(found) === this.id)
      this.moveTo({ ...this.place, path: locate(found) });
  }

  /** Tells a handle at rest where its file is now. */
  moveTo(place: Place): void {
    if (!existsSync(this.place.path)) moveCompanions(this.place.path, place.path);
    this.place = place;
    this.path = place.path;
  }

  /** Has `work` write a `file` in the background. Then streams that, and it is gone once read. */
  async download<Content>(
    work: Work<'export', Content & { file: string }, Remark[]>,
    extension: string,
    content: Content,
  ): Promise<Readable> {
    const { folder, discard } = scratchFolder();
    const input = { ...content, file: join(folder, basename(`export.${extension}`)) };
    try {
      await this.activities.complete({ work, title: 'Exporting', input }, 'The export was cancelled.');
    } catch (error) {
      await discard();
      throw error;
    }
    return createReadStream(input.file).once('close', discard);
  }

  /** Cancels every activity that is still under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await Promise.all([this.rest(), this.activities.close()]);
  }

  private get resources(): Resources {
    if (this.isClosed) throw new UserError('closed', CLOSED);
    this.held ??= new Resources(Memory.reopen(this.place), this.activities);
    this.usedAt = Date.now();
    return this.held;
  }

  private rest(): Promise<unknown> {
    this.released = Promise.all([this.released, this.held?.release() ?? this.activities.cancelAll()]);
    this.held = undefined;
    return this.released;
  }

  private startErasing(title: string, automatic: boolean): Activity {
    this.erasedUpTo = this.store.erasures.count;
    return this.activities.start({ work: ERASING, title, input: undefined, automatic });
  }

  private watch(): void {
    const isBusy = this.users > 0 || !this.activities.isIdle;
    if (isBusy) this.usedAt = Date.now();
    if (!this.held) return;
    if (hasMoved(this.place)) void this.follow();
    else if (!isBusy && Date.now() - this.usedAt >= this.patience) void this.rest();
    // A fault of the disk must not end the process. The next request meets it again, and has someone to tell.
    else if (this.users === 0) attempt(() => this.tidy());
  }

  /** Finishes what a write had to leave undone, be it another program's, or one that was cut short. */
  private tidy(): void {
    const { store } = this.held as Resources;
    store.settle();
    keepPrivate(store.path);
    const { needsScrub, count } = store.erasures;
    if (needsScrub && count !== this.erasedUpTo && this.erasers === 0) this.startErasing('Tidying the memory', true);
  }
}
