import type { Memory } from '../../store/memory.ts';
import type { Snapshot } from '../models/snapshot.ts';
import type { Ask } from './calls.ts';
import { EngineThread } from './engine-thread.ts';
import { seedOf, updateSince } from './update.ts';

/**
 * An engine that follows a memory: each call sees every change made before it, by any process. If its thread dies,
 * the next call starts another.
 */
export class LiveEngine {
  private thread: EngineThread;

  constructor(
    private readonly memory: Memory,
    readonly snapshot: Snapshot,
  ) {
    this.thread = new EngineThread(seedOf(memory, snapshot));
  }

  readonly ask: Ask = (call, ...args) => {
    if (!this.thread.alive) this.thread = new EngineThread(seedOf(this.memory, this.snapshot));
    else if (this.thread.revision < this.memory.revision) {
      this.thread.update(updateSince(this.memory, this.thread.revision));
    }
    return this.thread.ask(call, ...args);
  };

  /** Stops once the calls made so far are answered. */
  retire(): Promise<void> {
    return this.thread.retire();
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }
}
