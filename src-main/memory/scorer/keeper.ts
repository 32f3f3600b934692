import { availableParallelism } from 'node:os';
import { failureOf } from '../../../src-shared/errors.ts';
import type { ScorerState } from '../../../src-shared/models.ts';
import type { Progress } from '../../../src-shared/progress.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import type { Activities } from '../../background/activities.ts';
import { ActivityThread } from '../../background/activity-thread.ts';
import { ATTENDANCE } from '../../background/attendance.ts';
import { attempt } from '../../store/files.ts';
import type { Memory } from '../../store/memory.ts';
import type { ModelKeeper } from '../engines/keeper.ts';
import { SCORER_OFF, ScorerFiles } from '../models/scorer-files.ts';
import { MIN_TUNING_SIZE } from '../models/settings.ts';
import type { Snapshot } from '../models/snapshot.ts';
import { markOf, SCORER_TRAINING, type ScorerRequest, STAGES, weightsOfBest } from './training.ts';

/** How often it looks whether to start or stop, in milliseconds. */
const REVIEW_INTERVAL = 1000;
/** A first weighing after this share of the training lets the scorer help early. */
const FIRST_SHARE = 0.25;
/** The scorer learns on once this share of the examples has changed, or this many. */
const [CHANGED_SHARE, MOST_CHANGES] = [0.05, 2500];

interface Run {
  snapshot: Snapshot;
  controller: AbortController;
  progress?: Progress;
  /** Never rejects. */
  ended: Promise<void>;
}

/** Of all memories and directions, only one trains at a time. */
let isTaken = false;

/**
 * Trains the scorer for one direction of an open memory while the user does nothing. That is no activity of the memory, so
 * nothing waits for it, and it can be ended at any moment.
 */
export class ScorerKeeper {
  private readonly files: ScorerFiles;
  private run?: Run;
  /** After a run that gave no scorer, the next waits for the switch or for other models. */
  private halt?: { snapshot: WeakRef<Snapshot>; error?: string };
  /** Counting a large memory's examples is slow, so it is done once for each revision. */
  private counted?: { revision: number; examples: number };
  // A fault of the disk must not end the process.
  private readonly timer = setInterval(() => attempt(() => this.review()), REVIEW_INTERVAL).unref();

  constructor(
    private readonly memory: Memory,
    private readonly activities: Activities,
    private readonly models: ModelKeeper,
    private readonly direction: Direction,
  ) {
    this.files = new ScorerFiles(memory, direction);
    ATTENDANCE.note();
  }

  get isAtWork(): boolean {
    return this.run !== undefined;
  }

  state(): ScorerState {
    const { files, run } = this;
    const { studyNote: study, scorerNote: note } = files;
    const isWeighing = run?.progress?.stage === STAGES.weighing;
    return {
      isOn: this.isOn,
      phase: this.phase(isWeighing),
      progress: run?.progress ?? (study && { stage: STAGES.learning, done: study.done, total: study.total }),
      record: note?.record,
      leastExamples: MIN_TUNING_SIZE,
      error: this.halt?.error,
    };
  }

  switchTo(isOn: boolean): void {
    this.memory.settings.set(SCORER_OFF, isOn ? undefined : true);
    this.halt = undefined;
    if (!isOn) void this.stop();
  }

  close(): Promise<void> {
    clearInterval(this.timer);
    return this.stop();
  }

  private review(): void {
    if (!this.activities.isIdle) ATTENDANCE.note();
    const snapshot = this.models.settledSnapshot;
    if (this.run) {
      // It would keep the old models in memory beside the new.
      if (!this.isOn || this.run.snapshot !== snapshot) void this.stop();
    } else if (snapshot?.models && !isTaken && !ATTENDANCE.isBusy && this.halt?.snapshot.deref() !== snapshot) {
      if (this.isOn && this.isDue()) this.start(snapshot);
    }
  }

  private async stop(): Promise<void> {
    this.run?.controller.abort();
    await this.run?.ended;
  }

  private get isOn(): boolean {
    return !this.memory.settings.get(SCORER_OFF);
  }

  private phase(isWeighing: boolean): ScorerState['phase'] {
    if (!this.isOn) return 'off';
    if (this.halt) return this.halt.error ? 'failed' : 'too-small';
    if (this.run && !ATTENDANCE.isBusy) return isWeighing ? 'weighing' : 'learning';
    if (this.run || this.isDue()) return 'waiting';
    return this.files.scorerNote ? 'done' : 'too-small';
  }

  private isDue(): boolean {
    const { memory, files, direction } = this;
    const { revision } = memory;
    if (this.counted?.revision !== revision) this.counted = { revision, examples: memory.examples.count() };
    const count = this.counted.examples;
    const { studyNote: study, scorerNote: note } = files;
    if (!study) return count >= MIN_TUNING_SIZE;
    if (study.done < study.total || note?.steps !== study.steps) return true;
    if (note.beside !== markOf(weightsOfBest(memory, direction))) return true;
    return memory.examples.countChangesSince(study.revision) > Math.min(CHANGED_SHARE * count, MOST_CHANGES);
  }

  private start(snapshot: Snapshot): void {
    const controller = new AbortController();
    const { signal } = controller;
    const request: ScorerRequest = {
      snapshot,
      clock: ATTENDANCE.clock,
      firstShare: this.files.scorerNote ? 1 : FIRST_SHARE,
    };
    const report = (progress: Progress): void => {
      run.progress = progress;
    };
    const halt = (error?: string): void => {
      this.halt = { snapshot: new WeakRef(snapshot), error };
    };
    const ended = new ActivityThread()
      .run(this.memory.place, SCORER_TRAINING.name, request, {
        report,
        signal,
        threads: availableParallelism(),
        yields: true,
      })
      .then(
        (record) => void (record || halt()),
        (error) => void (signal.aborted || halt(failureOf(error).error)),
      )
      .finally(() => {
        this.run = undefined;
        isTaken = false;
      });
    const run: Run = { snapshot, controller, ended };
    this.run = run;
    this.halt = undefined;
    isTaken = true;
  }
}
