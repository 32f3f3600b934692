import {
  type ChangeKind,
  changeBetween,
  type SegmentChange,
  seenIn,
} from '../../../../../src-shared/segment-change.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import { BATCH, type Unsent } from '../../../../drafts/unsent.ts';

/** A request that is repeated until it returns. It deals with any refusal that repeating would not cure. */
interface Errand {
  send(): Promise<void>;
  /** What it asks for, if another window could ask for that in its place. */
  unsent?: Unsent;
  /**
   * Makes its request early, with the drafts before it, and says whether the server took both. `send` still follows. The
   * answer to drafts that go alone is only heard once the next segment has been drawn.
   */
  carry?(changes: SegmentChange[]): Promise<boolean>;
}

/** A segment as it was shown, and as the user has made it. */
export type Edit = [before: JobSegment, after: JobSegment];

/** Edits that go out together, those of each segment as one. */
class Drafts {
  /** The server may have taken what was sent even if no answer came, so it is only ever sent again as it was. */
  isSent = false;
  readonly edits = new Map<number, Edit>();

  constructor(readonly kind?: ChangeKind) {}

  add(edits: Edit[]): this {
    for (const [before, after] of edits) this.edits.set(after.id, [this.edits.get(after.id)?.[0] ?? before, after]);
    return this;
  }

  changes(edits = [...this.edits.values()]): SegmentChange[] {
    return edits.flatMap(([before, after]) => {
      const change = changeBetween(before, after);
      return change ? { ...change, seen: seenIn(before), kind: this.kind } : [];
    });
  }
}

export interface Postman {
  save(changes: SegmentChange[], options?: { keepalive: boolean }): Promise<unknown>;
  savePosition(id: number, options?: { keepalive: boolean }): Promise<unknown>;
  /** Fetches and shows what is new. */
  catchUp(): Promise<void>;
}

const GATHERING_MS = 250;
const RETRY_MS = 2000;
/** A browser sends no more than 64 KiB for a page that has gone. */
const MOST_LAST_BYTES = 60_000;

/** All that has yet to reach the memory file. It is sent in order, and nothing leaves until the server has taken it. */
export class Outbox {
  /** Why the last attempt failed, until one succeeds. */
  error?: Error;
  private readonly queue: (Drafts | Errand)[] = [];
  private position?: number;
  /** It is not sent along with an errand, since its write would hold up the suggestions that follow one. */
  private isPositionDue = false;
  private wantsNews = false;
  private timer?: ReturnType<typeof setTimeout>;
  private sending?: Promise<boolean>;

  constructor(
    private readonly postman: Postman,
    private readonly onChange: () => void,
  ) {}

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  save(edits: Edit[], kind?: ChangeKind): void {
    const last = this.queue.at(-1);
    if (last instanceof Drafts && !last.isSent && last.kind === kind) last.add(edits);
    else this.queue.push(new Drafts(kind).add(edits));
    this.sendAfter(GATHERING_MS);
  }

  /** For the errand under way, to take back part of what it did before anything that was queued behind it. */
  takeBack(edits: Edit[]): void {
    this.queue.splice(1, 0, new Drafts('undo').add(edits));
  }

  savePosition(id: number): void {
    this.position = id;
    this.isPositionDue = false;
    this.sendAfter(GATHERING_MS);
  }

  /** Goes out at once, after the drafts before it. */
  run(send: Errand['send'], more?: Omit<Errand, 'send'>): void {
    this.queue.push({ send, ...more });
    void this.sendQueue();
  }

  /** Sends everything now, and then fetches what is new. Says whether all that was sent arrived. */
  follow(): Promise<boolean> {
    this.wantsNews = true;
    return this.flush();
  }

  /** Sends everything now, and says whether it all arrived. */
  flush(): Promise<boolean> {
    this.isPositionDue = true;
    return this.sendQueue();
  }

  /** Whether `lastPost` would deliver all that waits. */
  get fitsLastPost(): boolean {
    if (this.isEmpty) return true;
    const hasErrand = this.queue.some((entry) => !(entry instanceof Drafts));
    return !this.error && !hasErrand && new Blob([JSON.stringify(this.drafts())]).size <= MOST_LAST_BYTES;
  }

  /** For a page that is going away, and cannot wait for its turn. */
  lastPost(): void {
    const drafts = this.drafts();
    if (drafts.length > 0) this.postman.save(drafts, { keepalive: true }).catch(() => {});
    if (this.position !== undefined) this.postman.savePosition(this.position, { keepalive: true }).catch(() => {});
  }

  /** What waits, in order. Each says what it was made on, so it is safe to send at any later time. */
  unsent(): Unsent[] {
    return this.queue.flatMap((entry) =>
      entry instanceof Drafts ? entry.changes().map((change) => ({ change })) : (entry.unsent ?? []),
    );
  }

  private drafts(): SegmentChange[] {
    return this.queue.flatMap((entry) => (entry instanceof Drafts ? entry.changes() : []));
  }

  private sendQueue(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sending ??= this.sendAll().finally(() => {
      this.sending = undefined;
      if (!this.isEmpty || this.duePosition !== undefined) this.sendAfter(this.error ? RETRY_MS : 0);
      else if (this.position !== undefined) this.sendAfter(GATHERING_MS);
      this.onChange();
    });
    return this.sending;
  }

  private get duePosition(): number | undefined {
    return this.isPositionDue ? this.position : undefined;
  }

  private sendAfter(delayMs: number): void {
    this.timer ??= setTimeout(() => this.flush(), delayMs);
  }

  private async sendAll(): Promise<boolean> {
    try {
      while (!this.isEmpty || this.duePosition !== undefined || this.wantsNews) await this.sendFirst();
      this.error = undefined;
    } catch (error) {
      this.error = error as Error;
    }
    return !this.error;
  }

  private async sendFirst(): Promise<void> {
    const [first, second] = this.queue;
    const position = this.duePosition;
    if (first instanceof Drafts) {
      const carrier = first.isSent || first.edits.size > BATCH || second instanceof Drafts ? undefined : second;
      first.isSent = true;
      const batch = [...first.edits.values()].slice(0, BATCH);
      const changes = first.changes(batch);
      if (changes.length > 0 && !(await carrier?.carry?.(changes))) await this.postman.save(changes);
      for (const [{ id }] of batch) first.edits.delete(id);
      if (first.edits.size === 0) this.queue.shift();
    } else if (first) {
      await first.send();
      this.queue.shift();
    } else if (position !== undefined) {
      await this.postman.savePosition(position);
      if (this.position === position) this.position = undefined;
    } else {
      this.wantsNews = false;
      // Nothing is lost if this fails, and it is soon asked for again.
      await this.postman.catchUp().catch(() => {});
    }
  }
}
