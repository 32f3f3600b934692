import { EventEmitter, once } from 'node:events';
import { UserError } from '../../../src-shared/errors.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { directionLabel } from '../../../src-shared/view.ts';
import type { JobStatus, ModelState } from '../../../src-shared/workspace.ts';
import type { ChannelData } from '../../engine/smt/channel/training.ts';
import type { Memory } from '../../store/memory.ts';
import { type Ask, readinessForCall } from '../engines/calls.ts';
import { LiveEngine } from '../engines/live-engine.ts';
import type { JobList } from '../jobs/job-list.ts';
import { withChannel } from './channel.ts';
import { loadSnapshot } from './indexing.ts';
import { storedWeights } from './settings.ts';
import { canCatchUp, hasChangedMuch, isReady, needsTraining, type Readiness, type Snapshot } from './snapshot.ts';
import { dueTuning, type TuningRequest } from './training.ts';

/** How often the memory is looked at for changes that no call has brought to light, in milliseconds. */
const REVIEW_INTERVAL = 1000;

/** How long a call waits for the first models before it is turned away, in milliseconds. A small memory needs less. */
const PATIENCE = 10_000;

export const CLOSED = 'The memory has been closed. Open it again.';

/**
 * Keeps an engine ready for one direction of an open memory, with no one asking: it loads the cache, and then indexes, trains and tunes
 * in the background whenever the memory calls for it. The old models serve until the new ones are there.
 */
export class ModelKeeper {
  private engine?: LiveEngine;
  private generation = 0;
  private job?: JobStatus;
  /** After a job was cancelled or failed, the next waits until the user asks or much has changed again. */
  private halt?: { reason: string; revision: number };
  /** Whether a call has found the `channel` engine without its model, and no job has been started for it yet. */
  private channelDemanded = false;
  private phase: 'loading' | 'open' | 'closed' = 'loading';
  private reviewedRevision = -1;
  private readonly loaded: Promise<void>;
  private readonly news = new EventEmitter().setMaxListeners(0);
  private readonly timer = setInterval(() => this.followUnasked(), REVIEW_INTERVAL).unref();

  constructor(
    private readonly memory: Memory,
    private readonly jobs: JobList,
    private readonly direction: Direction,
  ) {
    this.loaded = loadSnapshot(memory, 'models', direction).then((snapshot) => {
      if (this.phase === 'closed') return;
      this.phase = 'open';
      if (snapshot) this.install(snapshot);
      this.review();
    });
  }

  state(): ModelState {
    this.follow();
    const snapshot = this.engine?.snapshot;
    return {
      canMatch: snapshot !== undefined,
      canTranslate: snapshot?.models !== undefined,
      tuned: Object.keys(storedWeights(this.memory, this.direction)).length > 0,
      changes: snapshot ? this.memory.examples.countChangesSince(snapshot.revision) : 0,
      job: this.job,
      halted: this.halt?.reason,
      version: `${this.memory.id}.${this.generation}.${this.memory.revision}`,
    };
  }

  /** Asks from these collections alone, or without any from all that are switched on. */
  within(scope: number[] | undefined): Ask {
    return (call, ...args) =>
      this.withEngine(readinessForCall(call, args), (engine) => engine.within(scope)(call, ...args));
  }

  private async withEngine<Result>(
    readiness: Readiness,
    use: (engine: LiveEngine) => Promise<Result>,
  ): Promise<Result> {
    const deadline = performance.now() + PATIENCE;
    for (;;) {
      this.follow();
      const { engine, halt } = this;
      this.requireOpen();
      if (engine && isReady(engine.snapshot, readiness)) return use(engine);
      if (halt) throw new UserError(halt.reason);
      if (readiness === 'channel') this.demandChannel();
      if (readiness !== 'index' && performance.now() > deadline) {
        throw new UserError('The models are still being trained. Suggestions follow as soon as they are ready.');
      }
      await once(this.news, 'change', { signal: AbortSignal.timeout(REVIEW_INTERVAL) }).catch(() => {});
    }
  }

  /** Trains as soon as there is an index, in place of any training that is under way. */
  async train(tuning?: TuningRequest): Promise<JobStatus> {
    await this.loaded;
    this.halt = undefined;
    if (!this.engine) this.review();
    while (this.job?.kind === 'index' && this.phase === 'open') await once(this.news, 'change');
    this.requireOpen();
    if (this.job) void this.jobs.cancel(this.job.id);
    return this.startTraining(tuning, false);
  }

  /** Waits until the models are up to date, or their job has been halted. */
  async settled(): Promise<void> {
    await this.loaded;
    for (this.follow(); this.job && this.phase === 'open'; this.follow()) await once(this.news, 'change');
  }

  /** Leaves its jobs to the job list. */
  async close(): Promise<void> {
    this.phase = 'closed';
    clearInterval(this.timer);
    this.news.emit('change');
    await Promise.all([this.loaded, this.engine?.stop()]);
  }

  private requireOpen(): void {
    if (this.phase === 'closed') throw new UserError(CLOSED);
  }

  private follow(): void {
    if (this.phase === 'open' && this.memory.revision !== this.reviewedRevision) this.review();
  }

  private followUnasked(): void {
    try {
      this.follow();
    } catch {
      // A fault of the disk must not end the process. The next call meets it again, and has someone to tell.
    }
  }

  /** Brings the engine up to date, and starts the next job that the memory calls for, if any. */
  private review(): void {
    if (this.phase !== 'open') return;
    const { memory, direction } = this;
    const { revision } = memory;
    if (this.halt && hasChangedMuch(memory, this.halt.revision)) this.halt = undefined;
    if (this.engine && !this.engine.catchUp()) {
      this.install(undefined);
      if (this.job?.automatic) void this.jobs.cancel(this.job.id);
      this.job = undefined;
    }
    if (!this.job && !this.halt) {
      if (!this.engine) this.startIndexing();
      else if (needsTraining(memory, this.engine.snapshot)) this.startTraining(undefined, true);
      else if (this.channelDemanded) this.startChannel(this.engine.snapshot);
      else if (dueTuning(memory, direction)) this.startTraining(dueTuning(memory, direction), true);
    }
    this.reviewedRevision = revision;
    this.news.emit('change');
  }

  private startIndexing(): void {
    const finish = (snapshot: Snapshot): undefined => this.install(snapshot);
    this.watch(
      this.jobs.start({
        kind: 'index',
        title: this.titled('Indexing'),
        input: this.direction,
        automatic: true,
        finish,
      }),
    );
  }

  private startTraining(tuning: TuningRequest | undefined, automatic: boolean): JobStatus {
    const finish = (snapshot: Snapshot): undefined => this.install(snapshot);
    const input = {
      direction: this.direction,
      earlier: this.engine && { ...this.engine.snapshot, models: undefined },
      tuning,
    };
    return this.watch(
      this.jobs.start({ kind: 'train', title: this.titled(tuning ? 'Tuning' : 'Training'), input, automatic, finish }),
    );
  }

  private demandChannel(): void {
    if (this.channelDemanded || this.job?.kind === 'channel') return;
    this.channelDemanded = true;
    this.review();
  }

  private startChannel(snapshot: Snapshot): void {
    this.channelDemanded = false;
    const finish = (channel: ChannelData): undefined => this.install(withChannel(snapshot, channel));
    const input = { ...snapshot, models: undefined };
    this.watch(
      this.jobs.start({
        kind: 'channel',
        title: this.titled('Training the channel engine'),
        input,
        automatic: true,
        finish,
      }),
    );
  }

  private titled(work: string): string {
    return this.direction === 'forward' ? work : `${work} ${directionLabel(this.direction, this.memory.languages)}`;
  }

  private watch(job: JobStatus): JobStatus {
    this.job = job;
    void this.jobs.ended(job.id).then(({ state, title, error }) => {
      if (this.job !== job || this.phase === 'closed') return;
      this.job = undefined;
      if (state !== 'done') {
        const reason = error ? `${title} failed: ${error}` : `${title} was cancelled. Start training to go on.`;
        this.halt = { reason, revision: this.memory.revision };
      }
      this.review();
    });
    return job;
  }

  /** A snapshot that the memory has moved too far from is of no use. */
  private install(snapshot: Snapshot | undefined): undefined {
    if (this.phase === 'closed' || (snapshot && !canCatchUp(this.memory, snapshot))) return;
    void this.engine?.retire();
    this.engine = snapshot && new LiveEngine(this.memory, snapshot);
    this.generation++;
  }
}
