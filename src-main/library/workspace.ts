import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Backup, BackupList, UnopenedMemory } from '../../src-shared/backups.ts';
import { type Failure, failureOf, UserError } from '../../src-shared/errors.ts';
import { type LanguagePair, MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { JobCopyRequest, KeyedMemory, ListedMemory, MemoryJobs } from '../../src-shared/workspace.ts';
import { CLOSED } from '../background/activities.ts';
import { ATTENDANCE } from '../background/attendance.ts';
import { sweepScratchFolders } from '../background/scratch-folder.ts';
import type { Uploads } from '../background/upload.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { restoreBackup } from '../memory/backups/restore.ts';
import { DUPLICATING, unpack } from '../memory/copies.ts';
import { renameMemory, trashMemory } from '../memory/managing.ts';
import { MemoryFolder } from '../memory/memory-folder.ts';
import { PATIENCE, summarise } from '../memory/open-memory.ts';
import { OutsideSettings } from '../memory/outside/settings.ts';
import { PreferenceFile } from '../memory/preference-file.ts';
import { createSample, SAMPLE_NAME } from '../memory/sample.ts';
import { importedIn } from '../memory/spelling/dictionaries.ts';
import { Speller } from '../memory/spelling/speller.ts';
import { removeWithLog } from '../store/draft.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { hasMoved, inodeAt, locate } from '../store/place.ts';
import { copyJob } from '../workbench/other-language.ts';
import { AppHandle, type AppMemory } from './app-memory.ts';

/** The memory that was opened last also serves scripts and other tools, which should seldom wait for it. In milliseconds. */
const PATIENCE_OF_LAST = 10 * 60_000;

/** Whose backups are meant: an open memory's, or those of the last one that would not open. */
export type Owner = AppMemory | 'unopened';

/** How many memories are remembered, for the windows that are still open on them when the server starts again. */
const REMEMBERED = 20;

/** A folder of memories, and the handles of all that have been opened, which may lie elsewhere. */
export class Workspace {
  readonly speller: Speller;
  private readonly memories: MemoryFolder;
  readonly preferences: PreferenceFile;
  readonly outside: OutsideSettings;
  /** The last opened first. A key from an earlier launch may name one of them, though it lies outside the folder. */
  private remembered?: string[];
  private last?: AppHandle;
  private announced?: string;
  private readonly handles = new Set<AppHandle>();
  private failure?: { path: string; error: string };
  /** By the path of the file. */
  private readonly restoring = new Map<string, Promise<unknown>>();
  /** Ends once no memory is being renamed or moved to the trash. */
  private moving: Promise<unknown> = Promise.resolve();

  constructor(readonly folder: string = join(envPaths('Exempla', { suffix: '' }).data, 'memories')) {
    sweepScratchFolders();
    this.memories = new MemoryFolder(folder);
    this.preferences = new PreferenceFile(folder);
    this.outside = new OutsideSettings(folder);
    this.speller = new Speller(importedIn(folder));
  }

  /** The memory of a request that names none. */
  get lastOpened(): AppHandle {
    if (!this.last) throw new UserError('no-memory', 'No memory is open. Open or create one.');
    this.requireSettled(this.last.place.path);
    return this.last;
  }

  /** The last memory that would not open, if it has a backup to offer. */
  get unopened(): UnopenedMemory | undefined {
    return this.failure && { name: basename(this.failure.path, MEMORY_EXTENSION), error: this.failure.error };
  }

  /**
   * From here on, notes each memory at the moment that it is opened, so that a server started after a crash comes back to
   * it. Gives the path of the one that was opened last time.
   */
  remember(): string | undefined {
    const { lastMemory, earlierMemories } = this.preferences.read();
    this.remembered = [lastMemory, earlierMemories].flat().filter((path) => typeof path === 'string');
    return this.remembered[0];
  }

  /** The memories in the folder, by name. */
  list(): ListedMemory[] {
    return this.survey((memory) => memory);
  }

  /** The jobs of each memory in the folder that can be opened. */
  jobs(): MemoryJobs[] {
    const all = this.survey((memory, store) => ({ memory, jobs: store.translationJobs.all() }));
    return all.filter((each) => 'jobs' in each);
  }

  /** The memory that has this key, if any still has. Without a key it is the last opened, as its file is now. */
  async memoryFor(key?: string): Promise<AppHandle | undefined> {
    await this.followMoves();
    const handle = key === undefined ? this.lastOpened : this.find(key);
    if (handle) this.requireSettled(handle.place.path);
    if (!handle?.isReplaced()) return handle;
    return key === undefined ? this.openPath(handle.path) : undefined;
  }

  private find(key: string): AppHandle | undefined {
    const known = [...this.handles].find(({ place }) => place.key === key);
    if (known) return known;
    for (const path of [...(this.remembered ?? []), ...this.memories.files()]) {
      if (this.handleAt(path) || this.restoring.has(locate(path))) continue;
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

  /** Call it before opening or listing memories: a file that was moved while it was open must be let go of first. */
  async followMoves(): Promise<void> {
    await this.moving;
    await Promise.all(Array.from(this.handles, (handle) => handle.follow()));
    this.announce();
  }

  /** Creates an empty memory in the folder, and opens it. */
  create(name: string, languages: LanguagePair): AppHandle {
    const path = this.memories.freePath(name);
    Memory.create(path, languages).close();
    return this.openPath(path);
  }

  rename(memory: AppMemory, name: string): Promise<void> {
    return this.move(async () => {
      await renameMemory(this.handleOf(memory), name);
      this.announce();
    });
  }

  /** Copies a memory into the folder, with its jobs. */
  async duplicate(memory: AppMemory, name: string): Promise<void> {
    const order = { work: DUPLICATING, title: 'Duplicating', input: this.memories.freePath(name) };
    await this.handleOf(memory).activities.complete(order, 'Duplicating was cancelled.');
  }

  /** Makes the same job in a memory for another target language. A new memory stays only if the job could be made. */
  async copyJob(
    memory: AppMemory,
    id: number,
    { name, target }: JobCopyRequest,
  ): Promise<{ memory: KeyedMemory; job: TranslationJob }> {
    const from = this.handleOf(memory);
    const { source } = facing(from.store.translationJobs.settings(id).direction, from.languages);
    const path = target === undefined ? this.memories.existingPath(name) : this.memories.freePath(name);
    if (target !== undefined) Memory.create(path, { source, target }).close();
    const to = this.handleFor(path);
    try {
      const job = await to.use(() => copyJob(from, id, to));
      return { memory: { ...to.summary(), key: to.place.key }, job };
    } catch (error) {
      if (target !== undefined) await this.forget(to).then(() => removeWithLog(path));
      throw error;
    }
  }

  /** Takes packed memories into the folder, and gives their names there. */
  async unpack(uploads: Uploads): Promise<string[]> {
    const names = [];
    for await (const upload of uploads) names.push(basename(await unpack(upload, this.memories), MEMORY_EXTENSION));
    return names;
  }

  /** If it was the last opened, another takes its place: the one before it, any other, or else the sample. */
  trash(memory: AppMemory): Promise<void> {
    const handle = this.handleOf(memory);
    return this.move(() => trashMemory(handle).finally(() => existsSync(handle.place.path) || this.forget(handle)));
  }

  private async forget(handle: AppHandle): Promise<void> {
    this.handles.delete(handle);
    await handle.close();
    attempt(() => this.outside.turnOff(handle.key));
    if (this.last !== handle) return;
    const others = [...(this.remembered ?? []), ...this.memories.files()].filter((path) => existsSync(path));
    if (!others.some((path) => attempt(() => this.openPath(path)))) await this.openSample();
  }

  /** Requests wait meanwhile, since each would open the file again. */
  private move(work: () => Promise<void>): Promise<void> {
    const moved = this.moving.then(work);
    this.moving = Promise.allSettled([moved]);
    return moved;
  }

  private handleOf(memory: AppMemory): AppHandle {
    const handle = [...this.handles].find((each) => each === memory);
    if (!handle) throw new UserError('closed', CLOSED);
    return handle;
  }

  /** Of a memory in the folder. */
  pathOf(name: string): string {
    return this.memories.existingPath(name);
  }

  /** Opens a memory in the folder. */
  open(name: string): AppHandle {
    return this.openPath(this.pathOf(name));
  }

  /** The user has done something, so the work that is done while they rest gives way for a while. */
  noteUse(): void {
    ATTENDANCE.note();
  }

  /** Opens a memory anywhere, which becomes the last opened. Others stay open, and their work goes on. */
  openPath(path: string): AppHandle {
    const fullPath = resolve(path);
    const handle = this.handleFor(fullPath);
    if (this.last) this.last.patience = PATIENCE;
    this.last = handle;
    handle.patience = PATIENCE_OF_LAST;
    // Its models start to load, or to train.
    handle.models.state();
    this.announce();
    return handle;
  }

  /** Gives whether the memory could be opened. If not, `tell` is given the cause. */
  async tryToOpen(path: string, tell: (failure: string) => void): Promise<boolean> {
    try {
      await this.followMoves();
      this.openPath(path);
      return true;
    } catch (error) {
      tell((error as Error).message);
      return false;
    }
  }

  /** Opens the user's own copy of the sample memory, which is made on first use, and beside one that will not open. */
  async openSample(): Promise<AppHandle> {
    for (let copy = 1; ; copy++) {
      const path = this.memories.numbered(SAMPLE_NAME, copy);
      const isNew = !existsSync(path);
      if (isNew) await createSample(path);
      try {
        return this.openPath(path);
      } catch (error) {
        if (isNew) throw error;
      }
    }
  }

  forgetUnopened(): void {
    this.failure = undefined;
  }

  backupsOf(owner: Owner): BackupList {
    const path = this.pathOfOwner(owner);
    const folder = new BackupFolder(path, owner === 'unopened' ? undefined : owner.id);
    const backups = owner === 'unopened' ? folder.list() : owner.backupsIn(folder);
    return { memory: basename(path, MEMORY_EXTENSION), folder: folder.path, backups };
  }

  deleteBackup(owner: Owner, name: string): void {
    new BackupFolder(this.pathOfOwner(owner)).delete(name);
  }

  /**
   * Cancels the memory's activities, restores the backup, and opens it under a new key. Gives the backup of what it
   * replaced.
   */
  async restore(owner: Owner, name: string): Promise<Backup | undefined> {
    const path = this.pathOfOwner(owner);
    const file = locate(path);
    this.requireSettled(file);
    new BackupFolder(path).pathOf(name);
    const handles = [...this.handles].filter(({ place }) => place.path === file);
    const restored = Promise.all(handles.map((handle) => handle.close())).then(() => restoreBackup(path, name));
    this.restoring.set(file, Promise.allSettled([restored]));
    await this.restoring.get(file);
    this.restoring.delete(file);
    for (const handle of handles) this.handles.delete(handle);
    if (this.last && handles.includes(this.last)) {
      // Whatever came of it, the app needs a memory to show.
      await Promise.resolve()
        .then(() => this.openPath(path))
        .catch(() => this.openSample());
    }
    const replaced = await restored;
    for (const { key } of handles) attempt(() => this.outside.turnOff(key));
    this.openPath(path);
    return replaced;
  }

  /** Cancels all activities, and leaves every memory whole in its one file. */
  async close(): Promise<void> {
    this.announce();
    this.last = undefined;
    await Promise.all([...this.restoring.values(), this.moving]);
    const handles = [...this.handles];
    this.handles.clear();
    await Promise.all([...handles.map((handle) => handle.close()), this.speller.close()]);
  }

  private announce(): void {
    if (!this.last || !this.remembered || this.last.path === this.announced) return;
    this.announced = this.last.path;
    this.remembered = [...new Set([this.announced, ...this.remembered])].slice(0, REMEMBERED);
    const [lastMemory, ...earlierMemories] = this.remembered;
    try {
      this.preferences.update({ lastMemory, earlierMemories });
    } catch {
      // On a full or read-only disk, the next launch opens an earlier memory. That is no reason to end this one.
    }
  }

  private requireSettled(file: string): void {
    if (this.restoring.has(file)) throw new UserError('busy', 'A backup is being restored. Try again in a moment.');
  }

  /** The handle that has this file open, under whatever name. SQLite must not be given one file under two. */
  private handleAt(path: string): AppHandle | undefined {
    const inode = inodeAt(path);
    return [...this.handles].find(({ place, isAwake }) => isAwake && place.inode === inode);
  }

  private handleFor(path: string): AppHandle {
    this.requireSettled(locate(path));
    try {
      const handle = this.handleAt(path) ?? this.adopt(Memory.open(path), path);
      if (this.failure?.path === path) this.failure = undefined;
      return handle;
    } catch (error) {
      if (new BackupFolder(path).list().length > 0) this.failure = { path, error: (error as Error).message };
      throw error;
    }
  }

  /** A memory keeps its handle, and so the results of its activities, through a rest and a move. */
  private adopt(store: Memory, path: string): AppHandle {
    const handle =
      [...this.handles].find(({ place }) => place.key === store.place.key) ?? new AppHandle(store, path, this.speller);
    if (this.handles.has(handle)) {
      store.close();
      if (hasMoved(handle.place)) handle.whereabouts.moveTo(store.place);
    }
    this.handles.add(handle);
    return handle;
  }

  /** Reads each memory in the folder, by name, and keeps none open. Of one that cannot be read, it gives the cause. */
  private survey<Facts>(read: (memory: KeyedMemory, store: Memory) => Facts): (Facts | ({ name: string } & Failure))[] {
    const nameOf = (path: string): string => basename(path, MEMORY_EXTENSION);
    const paths = this.memories.files().sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    return paths.map((path) => {
      let opened: Memory | undefined;
      try {
        this.requireSettled(locate(path));
        const handle = this.handleAt(path);
        if (!handle || handle.place.path === locate(path)) opened = Memory.open(path);
        const store = opened ?? (handle as AppHandle).store;
        return read({ ...summarise(store, path), key: store.place.key }, store);
      } catch (error) {
        return { name: nameOf(path), ...failureOf(error) };
      } finally {
        opened?.close();
      }
    });
  }

  private pathOfOwner(owner: Owner): string {
    const path = owner === 'unopened' ? this.failure?.path : owner.path;
    if (path === undefined) throw new UserError('not-found', 'There is no such memory to restore. Open it first.');
    return path;
  }
}
