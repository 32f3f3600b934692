import type { Memory } from '../../store/memory.ts';
import { isWithinReach, type Snapshot } from '../models/snapshot.ts';
import type { Ask } from './calls.ts';
import { EngineThread } from './engine-thread.ts';
import { seedOf, updateSince } from './read-update.ts';
import type { Update } from './update.ts';

/** With fewer examples left than this, an engine's answers are worse than a wait for the new models. */
const FEWEST_TO_STAND_IN = 1000;
/** With fewer, even the first suggestions come quickly. */
const FEWEST_TO_REHEARSE = 5000;

/** An engine that follows the changes to a memory, by any process. If its thread dies, the next call starts another. */
export class LiveEngine {
  private thread: EngineThread;
  /** Roughly how many examples it holds. */
  private examples: number;
  /** That of the references, from just before the engine was last told of them. */
  private signature: string;

  constructor(
    private readonly memory: Memory,
    readonly snapshot: Snapshot,
  ) {
    this.signature = memory.references.signature();
    this.thread = new EngineThread(seedOf(memory, snapshot));
    this.examples = snapshot.index.base.ids.length;
  }

  get alive(): boolean {
    return this.thread.alive;
  }

  within(scope: number[] | undefined): Ask {
    if (!this.thread.alive) this.thread = new EngineThread(seedOf(this.memory, this.snapshot));
    return this.thread.within(scope);
  }

  rehearse(): void {
    if (this.snapshot.models && this.snapshot.index.base.ids.length >= FEWEST_TO_REHEARSE) void this.thread.rehearse();
  }

  /** Sends the engine what has changed, ahead of any later call. Gives false, and sends nothing, if that is too much. */
  catchUp(): boolean {
    const { memory, thread } = this;
    return memory.read(() => {
      if (!isWithinReach(memory, thread.revision)) return false;
      const isBehind = thread.revision < memory.revision || this.signature !== memory.references.signature();
      if (thread.alive && isBehind) thread.update(this.nextUpdate());
      return true;
    });
  }

  /**
   * Like `catchUp`, however much has changed: the engine forgets all that it must, but learns only what it can learn
   * quickly. Gives false if it is no longer fit to answer.
   */
  catchUpRoughly(): boolean {
    const { thread } = this;
    if (!thread.alive) return false;
    const update = this.nextUpdate();
    this.examples += update.added.length - update.removed.length;
    if (this.examples < FEWEST_TO_STAND_IN) return false;
    thread.update(update);
    return true;
  }

  /** Stops once the calls made so far are answered. */
  retire(): Promise<void> {
    return this.thread.retire();
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }

  private nextUpdate(): Update {
    const signature = this.memory.references.signature();
    const update = updateSince(this.memory, this.snapshot, this.thread.revision, this.signature);
    this.signature = signature;
    return update;
  }
}
