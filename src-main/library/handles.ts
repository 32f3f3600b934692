import { UserError } from '../../src-shared/errors.ts';
import { CLOSED } from '../background/activities.ts';
import type { Speller } from '../memory/spelling/speller.ts';
import { Memory } from '../store/memory.ts';
import { hasMoved, inodeAt, locate } from '../store/place.ts';
import { AppHandle, type AppMemory } from './app-memory.ts';

/** The handles of all memories that have been opened: one for each, under whatever names its file is known. */
export class Handles {
  private readonly all = new Set<AppHandle>();
  /** By the path of the file. */
  private readonly restoring = new Map<string, Promise<unknown>>();
  /** Ends once no memory is being renamed or moved to the trash. */
  private moving: Promise<unknown> = Promise.resolve();

  constructor(private readonly speller: Speller) {}

  of(memory: AppMemory): AppHandle {
    const handle = [...this.all].find((each) => each === memory);
    if (!handle) throw new UserError('closed', CLOSED);
    return handle;
  }

  /** A key that no handle has is looked for in the files that `paths` gives. */
  withKey(key: string, paths: () => string[]): AppHandle | undefined {
    const known = [...this.all].find(({ place }) => place.key === key);
    if (known) return known;
    for (const path of paths()) {
      if (this.awakeAt(path) || this.restoring.has(locate(path))) continue;
      try {
        const store = Memory.open(path);
        if (store.place.key === key) return this.adopt(store, path);
        store.close();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
    return undefined;
  }

  open(path: string): AppHandle {
    return this.awakeAt(path) ?? this.adopt(Memory.open(path), path);
  }

  /** Lends a memory's store for synchronous work, and makes no handle for it. */
  visit<Result>(path: string, work: (store: Memory) => Result): Result {
    this.requireSettled(locate(path));
    const handle = this.awakeAt(path);
    if (handle && handle.place.path !== locate(path)) return work(handle.store);
    const store = Memory.open(path);
    try {
      return work(store);
    } finally {
      store.close();
    }
  }

  async followMoves(): Promise<void> {
    await this.moving;
    await Promise.all(Array.from(this.all, (handle) => handle.follow()));
  }

  /** Requests wait meanwhile, since each would open the file again. */
  move(work: () => Promise<void>): Promise<void> {
    const moved = this.moving.then(work);
    this.moving = Promise.allSettled([moved]);
    return moved;
  }

  /** Closes a file's handles for good, and refuses to open it until `work` has ended, well or badly. */
  async restore<Result>(
    file: string,
    work: () => Promise<Result>,
  ): Promise<{ closed: AppHandle[]; outcome: Promise<Result> }> {
    const closed = [...this.all].filter(({ place }) => place.path === file);
    const outcome = Promise.all(closed.map((handle) => handle.close())).then(work);
    this.restoring.set(file, Promise.allSettled([outcome]));
    await this.restoring.get(file);
    this.restoring.delete(file);
    for (const handle of closed) this.all.delete(handle);
    return { closed, outcome };
  }

  requireSettled(file: string): void {
    if (this.restoring.has(file)) throw new UserError('busy', 'A backup is being restored. Try again in a moment.');
  }

  close(handle: AppHandle): Promise<void> {
    this.all.delete(handle);
    return handle.close();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.restoring.values(), this.moving]);
    await Promise.all([...this.all].map((handle) => this.close(handle)));
  }

  /** The handle that has this file open, under whatever name. SQLite must not be given one file under two. */
  private awakeAt(path: string): AppHandle | undefined {
    const inode = inodeAt(path);
    return [...this.all].find(({ place, isAwake }) => isAwake && place.inode === inode);
  }

  /** A memory keeps its handle, and so the results of its activities, through a rest and a move. */
  private adopt(store: Memory, path: string): AppHandle {
    const handle =
      [...this.all].find(({ place }) => place.key === store.place.key) ?? new AppHandle(store, path, this.speller);
    if (this.all.has(handle)) {
      store.close();
      if (hasMoved(handle.place)) handle.whereabouts.moveTo(store.place);
    }
    this.all.add(handle);
    return handle;
  }
}
