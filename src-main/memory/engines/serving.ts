import { releaseArrays } from '../../background/heaps.ts';
import type { Memory } from '../../store/memory.ts';
import { canCatchUp, isReady, type Readiness, type Snapshot } from '../models/snapshot.ts';
import { LiveEngine } from './live-engine.ts';

/** This thread holds the engine's arrays too. */
function retire(engine: LiveEngine | undefined): void {
  void engine?.retire().then(() => setImmediate(releaseArrays));
}

/**
 * The engines that answer for one direction of a memory. One has all its examples. After a change too large to follow,
 * such as a big import, the earlier one stands in for whatever the new one cannot do yet.
 */
export class ServingEngines {
  /** Rises whenever another engine takes over. */
  generation = 0;
  private current?: LiveEngine;
  private standIn?: LiveEngine;

  constructor(private readonly memory: Memory) {}

  /** Of the engine that has all examples. */
  get snapshot(): Snapshot | undefined {
    return this.current?.snapshot;
  }

  get hasStandIn(): boolean {
    return this.standIn !== undefined;
  }

  readyFor(readiness: Readiness): LiveEngine | undefined {
    // A dead thread starts again from all the changes since its snapshot, which for the stand-in are too many.
    if (this.standIn && !this.standIn.alive) this.dismissStandIn();
    return [this.current, this.standIn].find((engine) => engine && isReady(engine.snapshot, readiness));
  }

  /** A snapshot that the memory has moved too far from is of no use. */
  install(snapshot: Snapshot): void {
    if (!canCatchUp(this.memory, snapshot)) return;
    const engine = new LiveEngine(this.memory, snapshot);
    retire(this.current);
    this.current = engine;
    if (snapshot.models || !this.standIn?.snapshot.models) this.dismissStandIn();
    this.generation++;
  }

  /** Sends the engines what has changed. Gives false if that has left none with all the examples. */
  catchUp(): boolean {
    const { current } = this;
    const followed = current?.catchUp() ?? true;
    if (!followed) {
      this.current = undefined;
      if (this.standIn) retire(current);
      else this.standIn = current;
    }
    if (this.standIn && !this.standIn.catchUpRoughly()) this.dismissStandIn();
    return followed;
  }

  async stop(): Promise<void> {
    await Promise.all([this.current?.stop(), this.standIn?.stop()]);
  }

  private dismissStandIn(): void {
    retire(this.standIn);
    this.standIn = undefined;
  }
}
