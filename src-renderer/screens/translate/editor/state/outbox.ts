import type { SegmentChange } from '../../../../../src-shared/translation-job.ts';

/** A request that is repeated until it returns. It deals with any refusal that repeating would not cure. */
type Errand = () => Promise<void>;

/** Drafts that go out together, the latest of each segment only. */
type Drafts = Map<number, SegmentChange>;

export interface Postman {
  save(changes: SegmentChange[], options?: { keepalive: boolean }): Promise<unknown>;
  savePosition(id: number): Promise<unknown>;
}

const GATHERING_MS = 250;
const RETRY_MS = 2000;
/** Keeps a request well under the server's limit on size. */
const BATCH = 200;
/** A browser sends no more than 64 KiB for a page that has gone. */
const MOST_LAST_BYTES = 60_000;

/** All that has yet to reach the memory file. It is sent in order, and nothing leaves until the server has taken it. */
export class Outbox {
  /** Why the last attempt failed, until one succeeds. */
  error?: Error;
  private readonly queue: (Drafts | Errand)[] = [];
  private position?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private sending?: Promise<boolean>;

  constructor(
    private readonly postman: Postman,
    private readonly onChange: () => void,
  ) {}

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  save(changes: SegmentChange[]): void {
    const last = this.queue.at(-1);
    const drafts: Drafts = last instanceof Map ? last : new Map();
    if (drafts !== last) this.queue.push(drafts);
    for (const change of changes) drafts.set(change.id, change);
    this.sendAfter(GATHERING_MS);
  }

  savePosition(id: number): void {
    this.position = id;
    this.sendAfter(GATHERING_MS);
  }

  /** Goes out at once, after the drafts before it. */
  run(errand: Errand): void {
    this.queue.push(errand);
    void this.flush();
  }

  /** Sends everything now, and says whether it all arrived. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
      if (!this.isEmpty || this.position !== undefined) this.sendAfter(this.error ? RETRY_MS : 0);
      this.onChange();
    });
    return this.sending;
  }

  /** Whether `lastPost` would deliver all that waits. */
  get fitsLastPost(): boolean {
    if (this.isEmpty) return true;
    const hasErrand = this.queue.some((entry) => !(entry instanceof Map));
    return !this.error && !hasErrand && new Blob([JSON.stringify(this.drafts())]).size <= MOST_LAST_BYTES;
  }

  /** For a page that is going away, and cannot wait for its turn. */
  lastPost(): void {
    const drafts = this.drafts();
    if (drafts.length > 0) this.postman.save(drafts, { keepalive: true }).catch(() => {});
  }

  private drafts(): SegmentChange[] {
    return this.queue.flatMap((entry) => (entry instanceof Map ? [...entry.values()] : []));
  }

  private sendAfter(delayMs: number): void {
    this.timer ??= setTimeout(() => this.flush(), delayMs);
  }

  private async sendAll(): Promise<boolean> {
    try {
      while (!this.isEmpty || this.position !== undefined) await this.sendFirst();
      this.error = undefined;
    } catch (error) {
      this.error = error as Error;
    }
    return !this.error;
  }

  private async sendFirst(): Promise<void> {
    const [first] = this.queue;
    const { position } = this;
    if (first instanceof Map) {
      const batch = [...first.values()].slice(0, BATCH);
      await this.postman.save(batch);
      // A draft that has been typed on meanwhile is still to be sent.
      for (const change of batch) if (first.get(change.id) === change) first.delete(change.id);
      if (first.size === 0) this.queue.shift();
    } else if (first) {
      await first();
      this.queue.shift();
    } else if (position !== undefined) {
      await this.postman.savePosition(position);
      if (this.position === position) this.position = undefined;
    }
  }
}
