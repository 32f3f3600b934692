import type { Thing } from '../../src-shared/memory.ts';
import type { Unsent } from './unsent.ts';

/** What an editor works on. */
export interface Subject {
  /** Tells it from all else in its memory, wherever it is shown. Never a place in a list. */
  key: string;
  /** Names it, and says where to find it, in the list of unfinished edits. */
  label: string;
  /** The draft is erased with this. */
  owner?: Thing;
}

export type Fields = Record<string, string>;

/** What the user has typed, and the memory does not have yet. */
export interface Draft extends Subject {
  /** The memory's key. */
  memory: string;
  /** Only the fields that differ from what is stored. */
  typed: Fields;
  /** For a job's changes that only wait for the server. `typed` then serves to show them. */
  unsent?: Unsent[];
  at: number;
}

const PREFIX = 'draft ';

/** How long a draft waits while its memory is not opened. The file may be gone, and the text must not outlive it for ever. */
export const KEPT_MS = 30 * 24 * 3600 * 1000;

function nameOf(memory: string, key: string): string {
  return `${PREFIX}${memory} ${key}`;
}

export function hasText({ typed }: Draft): boolean {
  return Object.keys(typed).length > 0;
}

/**
 * The drafts of all memories. They are kept in the browser's storage, which needs no server and which all windows
 * share. Where that is full or forbidden, they last as long as the page.
 */
export class DraftStore {
  private readonly drafts = new Map<string, Draft>();
  private readonly unkept = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private listed: Draft[] = [];

  constructor(private readonly storage?: Storage) {
    for (const name of Object.keys(storage ?? {})) this.read(name);
  }

  /** The same array until a draft changes. */
  readonly all = (): Draft[] => this.listed;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Whether every draft would outlast the page. */
  get isKept(): boolean {
    return this.unkept.size === 0;
  }

  get(memory: string, key: string): Draft | undefined {
    return this.drafts.get(nameOf(memory, key));
  }

  /** A draft without text keeps its editor open in this window, and is not stored. */
  put(draft: Draft): void {
    const name = nameOf(draft.memory, draft.key);
    this.drafts.set(name, draft);
    this.unkept.delete(name);
    if (!hasText(draft)) this.storage?.removeItem(name);
    else if (!this.write(name, draft)) this.unkept.add(name);
    this.publish();
  }

  drop(memory: string, key: string): void {
    const name = nameOf(memory, key);
    this.storage?.removeItem(name);
    this.unkept.delete(name);
    if (this.drafts.delete(name)) this.publish();
  }

  /** Drops the draft once the request has stored it. One that was typed on meanwhile stays, and the result is then false. */
  async settle(memory: string, key: string, request: Promise<unknown>): Promise<boolean> {
    const sent = this.get(memory, key);
    await request;
    const latest = this.get(memory, key);
    if (latest && JSON.stringify(latest.typed) !== JSON.stringify(sent?.typed)) return false;
    this.drop(memory, key);
    return true;
  }

  /** Starts the wait of this memory's drafts anew, and drops those of others that have waited too long. */
  visit(memory: string, now = Date.now()): void {
    for (const draft of this.listed) {
      if (draft.memory === memory) this.put({ ...draft, at: now });
      else if (now - draft.at > KEPT_MS) this.drop(draft.memory, draft.key);
    }
  }

  /** Takes over one entry of the storage, such as one that another window has changed. */
  read(name: string): void {
    if (!name.startsWith(PREFIX)) return;
    try {
      const draft: Draft | null = JSON.parse(this.storage?.getItem(name) ?? 'null');
      if (draft && hasText(draft)) this.drafts.set(name, draft);
      else this.drafts.delete(name);
    } catch {
      this.storage?.removeItem(name);
    }
    this.publish();
  }

  private write(name: string, draft: Draft): boolean {
    try {
      this.storage?.setItem(name, JSON.stringify(draft));
      return this.storage !== undefined;
    } catch {
      return false;
    }
  }

  private publish(): void {
    this.listed = [...this.drafts.values()];
    for (const listener of this.listeners) listener();
  }
}
