import { basename } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { MemoryView } from '../../src-shared/view.ts';
import type { MemorySummary, ModelState } from '../../src-shared/workspace.ts';
import { Activities, CLOSED } from '../background/activities.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { hasMoved, keepPrivate, type Place } from '../store/place.ts';
import type { Ask } from './engines/calls.ts';
import type { ModelKeeper } from './engines/keeper.ts';
import type { EngineOnDemand } from './engines/on-demand.ts';
import { Eraser } from './erasing.ts';
import type { Curation } from './examples/curation.ts';
import { ModelCache } from './models/cache.ts';
import type { RivalKeeper } from './models/rival-keeper.ts';
import type { Proofing } from './proofing/proofing.ts';
import { Resources } from './resources.ts';
import type { ScorerKeeper } from './scorer/keeper.ts';
import { Whereabouts } from './whereabouts.ts';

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
  readonly whereabouts: Whereabouts;
  /** How long it keeps its threads and models while nobody uses it, in milliseconds. */
  patience = PATIENCE;
  private readonly eraser = new Eraser(this);
  private held?: Resources;
  private released: Promise<unknown> = Promise.resolve();
  private usedAt = Date.now();
  private users = 0;
  private isClosed = false;
  /** The state of the references when the cache was last rid of what they may no longer lend. */
  private sweptFor = '';
  private readonly timer = setInterval(() => this.watch(), WATCH_INTERVAL).unref();

  /** `path` is the one that the user opened, which may be a link to the file. */
  constructor(store: Memory, path: string = store.path) {
    this.id = store.id;
    this.whereabouts = new Whereabouts(store, path);
    this.held = new Resources(store, this.activities);
  }

  get place(): Place {
    return this.whereabouts.place;
  }

  get path(): string {
    return this.whereabouts.path;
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

  /** For the memory's own direction. */
  get scorer(): ScorerKeeper {
    return this.resources.scorer('forward');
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

  protected rehearse(): void {
    for (const keeper of Object.values(this.resources.keepers)) keeper.rehearse();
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
  erasing<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.use(() => this.eraser.around(work));
  }

  /** Whether another memory, or a restored backup, has taken this one's place while the handle was at rest. */
  isReplaced(): boolean {
    return !this.held && this.whereabouts.isReplaced();
  }

  /**
   * Lets go of a file that has been moved or overwritten. SQLite would keep its log under the old name, or its idea of
   * the old file, so the file must not be opened again before that. A rename within the folder is followed.
   */
  async follow(): Promise<void> {
    if (this.isClosed || !(this.held ? this.hasLostFile(this.held) : this.whereabouts.hasChanged)) return;
    await (this.held || hasMoved(this.place) ? this.rest() : this.released);
    if (!this.held && !this.isClosed) this.whereabouts.follow();
  }

  /** Cancels every activity, and closes the file. The next use opens it again. */
  async restFully(): Promise<void> {
    do await this.rest();
    while (this.held);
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
    if (this.held) this.whereabouts.mark = this.held.store.overwrites.mark;
    this.released = Promise.all([this.released, this.held?.release() ?? this.activities.cancelAll()]);
    this.held = undefined;
    return this.released;
  }

  private hasLostFile({ store }: Resources): boolean {
    return hasMoved(this.place) || store.overwrites.isOverwritten();
  }

  private watch(): void {
    const isBusy = this.users > 0 || !this.activities.isIdle;
    if (isBusy || this.held?.isTrainingScorer) this.usedAt = Date.now();
    if (!this.held) return;
    if (this.hasLostFile(this.held)) void this.follow();
    else if (!isBusy && Date.now() - this.usedAt >= this.patience) void this.rest();
    // A fault of the disk must not end the process. The next request meets it again, and has someone to tell.
    else if (this.users === 0) attempt(() => this.tidy());
  }

  /** Finishes what a write had to leave undone, be it another program's, or one that was cut short. */
  private tidy(): void {
    const { store } = this.held as Resources;
    store.settle();
    keepPrivate(store.path);
    this.eraser.catchUp();
    const signature = store.references.signature();
    if (signature !== this.sweptFor) new ModelCache(store).dropRecalled().catch(() => {});
    this.sweptFor = signature;
  }
}
