import { setImmediate } from 'node:timers/promises';
import { ExampleIndex, type ExampleIndexData } from '../../engine/lookup/examples/example-index.ts';
import type { Memory } from '../../store/memory.ts';
import { ModelCache } from '../models/cache.ts';

const PART = 'examples';

/** Examples read between two looks at other calls. */
const BATCH = 2000;

/** The index is cached once so many examples have been read into it. Fewer are read again in a moment. */
const WORTH_SAVING = 20_000;

/** The index of a memory's examples, which follows every change by any process. */
export class FollowedIndex {
  /** Whether `current` will be quick: the index is built, and has no large change to take in. */
  isReady = false;
  private index?: ExampleIndex;
  private revision = 0;
  private unsaved = 0;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly memory: Memory,
    private readonly signal: AbortSignal,
  ) {}

  /** The index with all changes made so far, and the revision that it stands at. */
  current(): Promise<{ index: ExampleIndex; revision: number }> {
    const caughtUp = this.latest.then(() => this.catchUp());
    this.latest = caughtUp.then(() => this.save()).catch(() => {});
    return caughtUp;
  }

  /** Waits until nothing is read or written any more. */
  async settled(): Promise<void> {
    await this.latest;
  }

  private async catchUp(): Promise<{ index: ExampleIndex; revision: number }> {
    this.signal.throwIfAborted();
    const { memory } = this;
    // The index keeps the words of examples that have left it, and would bring erased ones back into the cache.
    if (memory.erasures.revision > this.revision) [this.index, this.isReady] = [undefined, false];
    this.index ??= await this.load();
    const index = this.index ?? new ExampleIndex();
    // What changes while this is read has a later revision, and is read again next time.
    const { revision } = memory;
    if (!this.index) await this.read(index, memory.listing.ids());
    else if (revision > this.revision) await this.read(index, memory.listing.idsChangedSince(this.revision));
    index.setCollections(memory.collections.all());
    [this.index, this.revision, this.isReady] = [index, revision, true];
    return { index, revision };
  }

  private async read(index: ExampleIndex, ids: number[]): Promise<void> {
    for (let start = 0; start < ids.length; start += BATCH) {
      if (start > 0) {
        this.isReady = false;
        await setImmediate(undefined, { signal: this.signal });
      }
      const batch = ids.slice(start, start + BATCH);
      const rows = this.memory.listing.rows(batch);
      if (rows.length < batch.length) for (const id of batch) index.remove(id);
      for (const row of rows) index.set(row);
    }
    this.unsaved += ids.length;
  }

  private async load(): Promise<ExampleIndex | undefined> {
    const { memory } = this;
    const cached = await new ModelCache(memory).load<ExampleIndexData>(PART, () => true);
    this.revision = cached?.label.revision ?? 0;
    return cached && new ExampleIndex(cached.tree);
  }

  private async save(): Promise<void> {
    if (!this.index || this.unsaved < WORTH_SAVING) return;
    this.unsaved = 0;
    const { memory, revision } = this;
    await new ModelCache(memory).save(PART, { revision, stamp: memory.stampOf(revision) }, this.index.data);
  }
}
