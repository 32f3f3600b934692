import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Backup, BackupList, UnopenedMemory } from '../../src-shared/backups.ts';
import { failureOf, UserError } from '../../src-shared/errors.ts';
import { type LanguagePair, MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { ListedMemory } from '../../src-shared/workspace.ts';
import { sweepScratchFolders } from '../background/scratch-folder.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { restoreBackup } from '../memory/backups/restore.ts';
import { PATIENCE, summarise } from '../memory/open-memory.ts';
import { PreferenceFile } from '../memory/preference-file.ts';
import { createSample, SAMPLE_NAME } from '../memory/sample.ts';
import { Speller } from '../memory/spelling/speller.ts';
import { Memory } from '../store/memory.ts';
import { hasMoved, inodeAt, locate, namesIn } from '../store/place.ts';
import { AppHandle, type AppMemory } from './app-memory.ts';

/** In bytes. With the extension and the cache's suffix, it stays under every file system's limit. */
const MAX_NAME_SIZE = 200;

/** What some system forbids in a file's name, since memories travel between systems. */
const UNSAFE_NAME = /[\p{Cc}<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** The memory that was opened last also serves scripts and other tools, which should seldom wait for it. In milliseconds. */
const PATIENCE_OF_LAST = 10 * 60_000;

/** Whose backups are meant: an open memory's, or those of the last one that would not open. */
export type Owner = AppMemory | 'unopened';

/** How many memories are remembered, for the windows that are still open on them when the server starts again. */
const REMEMBERED = 20;

/** A folder of memories, and the handles of all that have been opened, which may lie elsewhere. */
export class Workspace {
  readonly speller: Speller;
  readonly preferences: PreferenceFile;
  /** The last opened first. A key from an earlier launch may name one of them, though it lies outside the folder. */
  private remembered?: string[];
  private last?: AppHandle;
  private announced?: string;
  private readonly handles = new Set<AppHandle>();
  private failure?: { path: string; error: string };
  /** By the path of the file. */
  private readonly restoring = new Map<string, Promise<unknown>>();

  constructor(readonly folder: string = join(envPaths('Exempla', { suffix: '' }).data, 'memories')) {
    sweepScratchFolders();
    this.preferences = new PreferenceFile(folder);
    this.speller = new Speller(join(folder, 'dictionaries'));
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
    return this.files()
      .map((path) => this.describe(path))
      .sort((a, b) => a.name.localeCompare(b.name));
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
    for (const path of [...(this.remembered ?? []), ...this.files()]) {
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
    await Promise.all(Array.from(this.handles, (handle) => handle.follow()));
    this.announce();
  }

  /** Creates an empty memory in the folder, and opens it. */
  create(name: string, languages: LanguagePair): AppHandle {
    const trimmed = name.trim();
    if (!trimmed || Buffer.byteLength(trimmed) > MAX_NAME_SIZE || UNSAFE_NAME.test(trimmed)) {
      throw new UserError(
        'invalid',
        'A memory needs a short name that a file can have: no < > : " / \\ | ? * or leading dot.',
      );
    }
    if (existsSync(this.pathOf(trimmed))) {
      throw new UserError('exists', `There is a memory "${trimmed}" already. Choose another name.`, { name: trimmed });
    }
    Memory.create(this.pathOf(trimmed), languages).close();
    return this.open(trimmed);
  }

  /** Opens a memory in the folder. No name leads out of it. */
  open(name: string): AppHandle {
    if (basename(name) !== name || !existsSync(this.pathOf(name))) {
      throw new UserError('not-found', `There is no memory "${name}" in the memories folder.`, { name });
    }
    return this.openPath(this.pathOf(name));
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
      const path = this.pathOf(copy === 1 ? SAMPLE_NAME : `${SAMPLE_NAME} ${copy}`);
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
    this.openPath(path);
    return replaced;
  }

  /** Cancels all activities, and leaves every memory whole in its one file. */
  async close(): Promise<void> {
    this.announce();
    this.last = undefined;
    await Promise.all(this.restoring.values());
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

  private files(): string[] {
    const names = namesIn(this.folder).filter((name) => name.endsWith(MEMORY_EXTENSION) && !name.startsWith('.'));
    return names.map((name) => join(this.folder, name));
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

  private describe(path: string): ListedMemory {
    let opened: Memory | undefined;
    try {
      this.requireSettled(locate(path));
      const handle = this.handleAt(path);
      if (handle && handle.place.path !== locate(path)) return summarise(handle.store, path);
      opened = Memory.open(path);
      return summarise(opened, path);
    } catch (error) {
      return { name: basename(path, MEMORY_EXTENSION), ...failureOf(error) };
    } finally {
      opened?.close();
    }
  }

  private pathOfOwner(owner: Owner): string {
    const path = owner === 'unopened' ? this.failure?.path : owner.path;
    if (path === undefined) throw new UserError('not-found', 'There is no such memory to restore. Open it first.');
    return path;
  }

  private pathOf(name: string): string {
    return join(this.folder, name + MEMORY_EXTENSION);
  }
}
