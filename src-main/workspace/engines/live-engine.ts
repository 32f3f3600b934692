import type { Memory } from '../../store/memory.ts';
import { isWithinReach, type Snapshot } from '../models/snapshot.ts';
import type { Ask } from './calls.ts';
import { EngineThread } from './engine-thread.ts';
import { seedOf, updateSince } from './read-update.ts';

/** An engine that follows the changes to a memory, by any process. If its thread dies, the next call starts another. */
export class LiveEngine {
  private thread: EngineThread;

  constructor(
    private readonly memory: Memory,
    readonly snapshot: Snapshot,
  ) {
    this.thread = new EngineThread(seedOf(memory, snapshot));
  }

  within(scope: number[] | undefined): Ask {
    if (!this.thread.alive) this.thread = new EngineThread(seedOf(this.memory, this.snapshot));
    return this.thread.within(scope);
  }

  /** Sends the engine what has changed, ahead of any later call. Gives false, and sends nothing, if that is too much. */
  catchUp(): boolean {
    const { memory, thread } = this;
    if (!isWithinReach(memory, thread.revision)) return false;
    if (thread.alive && thread.revision < memory.revision)
      thread.update(updateSince(memory, this.snapshot.direction, thread.revision));
    return true;
  }

  /** Stops once the calls made so far are answered. */
  retire(): Promise<void> {
    return this.thread.retire();
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }
}
