import { UserError } from '../../../src-shared/errors.ts';
import type { Progress } from '../../../src-shared/progress.ts';
import { CUT_OFF } from '../../background/activities.ts';
import { unlessAborted } from '../../background/cancellation.ts';
import type { Watcher } from '../../background/memory-runner.ts';
import type { Memory } from '../../store/memory.ts';
import {
  hasAllShelves,
  isReady,
  isWithinReach,
  needsTraining,
  type Readiness,
  type Snapshot,
} from '../models/snapshot.ts';
import type { Ask } from './calls.ts';
import { LiveEngine } from './live-engine.ts';

/** What a call needs, and how that is built if it is missing. */
export interface Demand extends Watcher {
  readiness: Readiness;
  prepare(report: (progress: Progress) => void, signal: AbortSignal): Promise<Snapshot>;
}

/**
 * An engine for one direction of a memory, for the library. Unlike the app's `ModelKeeper` it builds nothing unasked, and
 * never answers from models that are out of date: a call waits for new ones.
 */
export class EngineOnDemand {
  private kept?: Snapshot;
  /** The last state of the memory and its references in which the kept models were found up to date. */
  private soundAt?: string;
  private engine?: LiveEngine;
  /** Never rejects. */
  private preparing?: Promise<unknown>;
  private readonly waiting = new Set<(progress: Progress) => void>();
  private isClosed = false;

  constructor(private readonly memory: Memory) {}

  /** Calls that come together share one preparation, and all hear of its progress. One whose `report` throws is aborted alone. */
  async snapshot(demand: Demand): Promise<Snapshot> {
    const { readiness, prepare } = demand;
    const failure = new AbortController();
    const signal = demand.signal ? AbortSignal.any([demand.signal, failure.signal]) : failure.signal;
    const hear = (progress: Progress): void => {
      try {
        if (!signal.aborted) demand.report?.(progress);
      } catch (error) {
        failure.abort(error);
      }
    };
    this.waiting.add(hear);
    try {
      for (let isFresh = false; ; ) {
        signal.throwIfAborted();
        if (this.isClosed) throw new UserError('interrupted', CUT_OFF);
        const { memory, kept, preparing } = this;
        const state = `${memory.revision} ${memory.references.signature()}`;
        const isSound = this.soundAt === state;
        const isUsable = kept && (isSound || (isWithinReach(memory, kept.revision) && hasAllShelves(memory, kept)));
        if (isUsable && isReady(kept, readiness)) {
          // A memory that keeps changing must not keep a call waiting for ever.
          if (isSound || isFresh || readiness === 'index') return kept;
          if (!needsTraining(memory, kept)) {
            this.soundAt = state;
            return kept;
          }
        }
        if (preparing) {
          await unlessAborted(signal, () => preparing);
          continue;
        }
        const prepared = prepare((progress) => this.waiting.forEach((each) => void each(progress)), signal)
          .then((snapshot) => this.install(snapshot))
          .finally(() => {
            this.preparing = undefined;
          });
        this.preparing = prepared.catch(() => {});
        await prepared;
        isFresh = true;
      }
    } finally {
      this.waiting.delete(hear);
    }
  }

  /** The engine that answers knows every change so far, by any process. */
  async ask<Result>(demand: Demand, call: (ask: Ask) => Promise<Result>): Promise<Result> {
    for (;;) {
      const snapshot = await this.snapshot(demand);
      if (snapshot !== this.kept) continue;
      this.engine ??= new LiveEngine(this.memory, snapshot);
      const { engine } = this;
      if (engine.catchUp()) return unlessAborted(demand.signal, () => call(engine.within(undefined)));
    }
  }

  install(snapshot: Snapshot): void {
    void this.engine?.retire();
    this.engine = undefined;
    this.soundAt = undefined;
    if (!this.isClosed) this.kept = snapshot;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.kept = undefined;
    await this.engine?.stop();
  }
}
