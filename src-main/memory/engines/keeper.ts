import { EventEmitter, once } from 'node:events';
import { UserError } from '../../../src-shared/errors.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { directionLabel, type MemoryView } from '../../../src-shared/view.ts';
import type { Activity, ActivityKind, ModelState } from '../../../src-shared/workspace.ts';
import type { Activities, ActivityOrder } from '../../background/activities.ts';
import { CLOSED } from '../../background/activities.ts';
import { ATTENDANCE } from '../../background/attendance.ts';
import type { ChannelData } from '../../engine/models/channel.ts';
import type { Memory } from '../../store/memory.ts';
import { CHANNEL_TRAINING, withChannel } from '../models/channel.ts';
import { INDEXING, loadSnapshot, withCachedModels } from '../models/indexing.ts';
import { storedWeights } from '../models/settings.ts';
import { SHELVING } from '../models/shelves.ts';
import {
  hasAllShelves,
  hasChangedMuch,
  isReady,
  lendersOfExamples,
  needsTraining,
  type Readiness,
  type Snapshot,
  versionOf,
} from '../models/snapshot.ts';
import { dueTuning, TRAINING, type TuningRequest } from '../models/training.ts';
import { type Ask, readinessForCall } from './calls.ts';
import { ServingEngines } from './serving.ts';

/** How often the memory is looked at for changes that no call has brought to light, in milliseconds. */
const REVIEW_INTERVAL = 1000;

/** How long a call waits for the first models before it is turned away, in milliseconds. A small memory needs less. */
const PATIENCE = 10_000;

/** How long after a reference is found without an index a call waits for one, in milliseconds. Then it does without. */
const PATIENCE_WITH_REFERENCES = 5000;

/** An open memory, as far as asking its engines goes. */
export interface WithModels {
  store: Memory;
  /** For the memory's own direction, as `ask` is. */
  models: ModelKeeper;
  ask: Ask;
  view(view: MemoryView): { ask: Ask; models: ModelKeeper };
}

/**
 * Keeps an engine ready for one direction of an open memory, with no one asking: it loads the cache, and then indexes,
 * trains and tunes in the background whenever the memory calls for it. The old models serve until the new are there.
 */
export class ModelKeeper {
  private readonly engines: ServingEngines;
  private activity?: Activity;
  /** After an activity was cancelled or failed, the next waits until the user asks or much has changed again. */
  private halt?: { reason: string; revision: number };
  /** Whether a call has found the `channel` engine without its model, and no activity has been started for it yet. */
  private channelDemanded = false;
  private isLoading = true;
  private isClosed = false;
  private reviewedRevision = -1;
  /** The references as they were at the last review, and since when one has lacked its shelf. */
  private reviewed = { signature: '', lenders: '' };
  private unshelvedSince?: number;
  private readonly loaded: Promise<void>;
  private readonly news = new EventEmitter().setMaxListeners(0);
  private readonly timer = setInterval(() => this.unasked(() => this.follow()), REVIEW_INTERVAL).unref();

  constructor(
    private readonly memory: Memory,
    private readonly activities: Activities,
    private readonly direction: Direction,
  ) {
    this.engines = new ServingEngines(memory);
    this.loaded = this.load();
  }

  /** Rises whenever another engine takes over. */
  get generation(): number {
    return this.engines.generation;
  }

  /** That of the engine in use, unless an activity is about to replace it. */
  get settledSnapshot(): Snapshot | undefined {
    return this.activity ? undefined : this.engines.snapshot;
  }

  state(): ModelState {
    this.follow();
    const { engines, memory } = this;
    const { snapshot } = engines;
    const { revision, stamp } = versionOf(memory);
    return {
      canMatch: engines.readyFor('index') !== undefined,
      canTranslate: engines.readyFor('models') !== undefined,
      behind: engines.hasStandIn,
      tuned: Object.keys(storedWeights(memory, this.direction)).length > 0,
      changes: snapshot ? memory.examples.countChangesSince(snapshot.revision) : 0,
      job: this.activity,
      halted: this.halt?.reason,
      version: `${memory.id}.${engines.generation}.${revision}.${stamp}${this.reviewed.signature}`,
    };
  }

  /** Asks from these collections alone, or without any from all that are switched on. */
  within(scope: number[] | undefined): Ask {
    return (call, ...args) => {
      // The Models screen asks for this by itself whenever the memory changes.
      if (call !== 'trainingRecord') ATTENDANCE.note();
      const readiness = readinessForCall(call, args);
      return this.whenReady(readiness, () =>
        this.awaitsShelves() ? undefined : this.engines.readyFor(readiness)?.within(scope)(call, ...args),
      );
    };
  }

  /** For a window whose user may soon translate: the engine uses its pauses to get up to speed. */
  rehearse(): void {
    this.engines.readyFor('models')?.rehearse();
  }

  /** Waits until suggestions can be made, and refuses after about `patience` milliseconds. */
  requireModels(patience: number): Promise<void> {
    return this.whenReady('models', () => this.engines.readyFor('models') && Promise.resolve(), patience);
  }

  /** What a background activity makes engines of its own from. A stand-in's will not do, since it has missed examples. */
  snapshot(readiness: Readiness): Promise<Snapshot> {
    return this.whenReady(readiness, () => {
      const { snapshot } = this.engines;
      const isWhole = snapshot && isReady(snapshot, readiness) && this.unshelvedSince === undefined;
      return isWhole ? Promise.resolve(snapshot) : undefined;
    });
  }

  private awaitsShelves(): boolean {
    const { unshelvedSince = -Infinity, halt } = this;
    return !halt && performance.now() - unshelvedSince < PATIENCE_WITH_REFERENCES;
  }

  /** Matches do not wait for the models, which are the larger part of the cache. */
  private async load(): Promise<void> {
    const take = (snapshot?: Snapshot): void =>
      this.unasked(() => {
        if (snapshot) this.install(snapshot);
        this.review();
      });
    const indexed = await loadSnapshot(this.memory, 'index', this.direction);
    take(indexed);
    const trained = indexed && !this.isClosed ? await withCachedModels(this.memory, indexed) : undefined;
    this.isLoading = false;
    take(trained?.models && trained);
  }

  /** Waits until `attempt` finds what it needs. */
  private async whenReady<Result>(
    readiness: Readiness,
    attempt: () => Promise<Result> | undefined,
    patience: number = PATIENCE,
  ): Promise<Result> {
    const deadline = performance.now() + patience;
    for (;;) {
      this.follow();
      this.requireOpen();
      const result = attempt();
      if (result) return result;
      if (this.halt) throw new UserError('not-ready', this.halt.reason);
      if (readiness === 'channel') this.demandChannel();
      if (readiness !== 'index' && performance.now() > deadline) {
        throw new UserError(
          'not-ready',
          'The models are still being trained. Suggestions follow as soon as they are ready.',
        );
      }
      await once(this.news, 'change', { signal: AbortSignal.timeout(REVIEW_INTERVAL) }).catch(() => {});
    }
  }

  /** Trains as soon as there is an index, in place of any training that is under way. */
  async train(tuning?: TuningRequest): Promise<Activity> {
    await this.loaded;
    this.halt = undefined;
    if (!this.engines.snapshot) this.review();
    while (this.activity?.kind === 'index' && !this.isClosed) await once(this.news, 'change');
    this.requireOpen();
    if (this.activity) void this.activities.cancel(this.activity.id);
    return this.startTraining(tuning, false);
  }

  /** Waits until the models are up to date, or their activity has been halted. */
  async settled(): Promise<void> {
    await this.loaded;
    for (this.follow(); this.activity && !this.isClosed; this.follow()) await once(this.news, 'change');
  }

  /** Leaves its activities to the activity list. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    this.news.emit('change');
    await Promise.all([this.loaded, this.engines.stop()]);
  }

  private requireOpen(): void {
    if (this.isClosed) throw new UserError('closed', CLOSED);
  }

  private follow(): void {
    if (this.isClosed) return;
    const { revision, references } = this.memory;
    if (revision !== this.reviewedRevision || references.signature() !== this.reviewed.signature) this.review();
  }

  /** A fault of the disk must not end the process. The next call meets it again, and has someone to tell. */
  private unasked(work: () => void): void {
    try {
      work();
    } catch {
      this.reviewedRevision = -1;
      this.news.emit('change');
    }
  }

  /** Brings the engine up to date, and starts the next activity that the memory calls for, if any. */
  private review(): void {
    if (this.isClosed) return;
    const { memory, direction } = this;
    const { revision } = memory;
    const signature = memory.references.signature();
    const lenders = lendersOfExamples(memory)
      .map(({ id, facts }) => `${id} ${facts.id}`)
      .sort()
      .join();
    const hasOtherLenders = lenders !== this.reviewed.lenders;
    if (this.halt && (hasOtherLenders || hasChangedMuch(memory, this.halt.revision))) this.halt = undefined;
    const hasFollowed = this.engines.catchUp();
    const { snapshot } = this.engines;
    const lacksShelves = snapshot !== undefined && !hasAllShelves(memory, snapshot);
    this.unshelvedSince = lacksShelves ? (this.unshelvedSince ?? performance.now()) : undefined;
    // Models that are being trained for other references are of no use, and must not hold up matches.
    const isInTheWay = (lacksShelves || hasOtherLenders) && this.activity?.automatic && this.activity.kind !== 'index';
    if (!hasFollowed || isInTheWay) {
      if (this.activity?.automatic) void this.activities.cancel(this.activity.id);
      this.activity = undefined;
    }
    if (!this.activity && !this.halt && !this.isLoading) {
      if (!snapshot) this.startIndexing();
      else if (lacksShelves) this.startShelving(snapshot);
      else if (needsTraining(memory, snapshot)) this.startTraining(undefined, true);
      else if (this.channelDemanded) this.startChannel(snapshot);
      else if (dueTuning(memory, direction)) this.startTraining(dueTuning(memory, direction), true);
    }
    this.reviewedRevision = revision;
    this.reviewed = { signature, lenders };
    this.news.emit('change');
  }

  private startTraining(tuning: TuningRequest | undefined, automatic: boolean): Activity {
    const { snapshot } = this.engines;
    const earlier = snapshot && { ...snapshot, models: undefined };
    const salvages = automatic && !snapshot?.models;
    const input = { direction: this.direction, earlier, tuning, toleratesChanges: automatic, salvages };
    const title = tuning ? 'Tuning' : 'Training';
    return this.start({ work: TRAINING, title, input, automatic, finish: (trained) => this.install(trained) });
  }

  private demandChannel(): void {
    if (this.channelDemanded || this.activity?.kind === 'channel') return;
    this.channelDemanded = true;
    this.review();
  }

  private startIndexing(): void {
    this.start({
      work: INDEXING,
      title: 'Indexing',
      input: this.direction,
      finish: (indexed) => this.install(indexed),
    });
  }

  private startShelving(snapshot: Snapshot): void {
    this.start({
      work: SHELVING,
      title: 'Indexing references',
      input: { direction: this.direction, shelves: snapshot.shelves },
      finish: (shelves) => this.install({ ...snapshot, shelves }),
    });
  }

  private startChannel(snapshot: Snapshot): void {
    this.channelDemanded = false;
    const finish = (channel: ChannelData): undefined => this.install(withChannel(snapshot, channel));
    const input = { ...snapshot, models: undefined };
    this.start({ work: CHANNEL_TRAINING, title: 'Training the channel engine', input, finish });
  }

  private start<Kind extends ActivityKind, Input, Output>(order: ActivityOrder<Kind, Input, Output>): Activity {
    const { direction, memory } = this;
    const title =
      direction === 'forward' ? order.title : `${order.title} ${directionLabel(direction, memory.languages)}`;
    // While models serve, suggestions matter more than their successors.
    const yields = order.automatic !== false && order.work.kind !== 'channel' && !!this.engines.readyFor('models');
    const activity = this.activities.start({ automatic: true, yields, ...order, title });
    this.activity = activity;
    void this.activities.ended(activity.id).then(({ state, error }) => {
      if (this.activity !== activity || this.isClosed) return;
      this.activity = undefined;
      this.unasked(() => {
        const reason = error ? `${title} failed: ${error}` : `${title} was cancelled. Start training to go on.`;
        if (state !== 'done') this.halt = { reason, revision: memory.revision };
        this.review();
      });
    });
    return activity;
  }

  private install(snapshot: Snapshot): undefined {
    if (!this.isClosed) this.engines.install(snapshot);
  }
}
