import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Backup, BackupList, UnopenedMemory } from '../../src-shared/backups.ts';
import { UserError } from '../../src-shared/errors.ts';
import { type LanguagePair, MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { JobCopyRequest, KeyedMemory, ListedMemory, MemoryJobs } from '../../src-shared/workspace.ts';
import { ATTENDANCE } from '../background/attendance.ts';
import { sweepScratchFolders } from '../background/scratch-folder.ts';
import type { Uploads } from '../background/upload.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { restoreBackup } from '../memory/backups/restore.ts';
import { DUPLICATING, unpack } from '../memory/copies.ts';
import { renameMemory, trashMemory } from '../memory/managing.ts';
import { MemoryFolder } from '../memory/memory-folder.ts';
import { PATIENCE } from '../memory/open-memory.ts';
import { OutsideSettings } from '../memory/outside/settings.ts';
import { PreferenceFile } from '../memory/preference-file.ts';
import { RecentMemories } from '../memory/recent-memories.ts';
import { createSample, SAMPLE_NAME } from '../memory/sample.ts';
import { importedIn } from '../memory/spelling/dictionaries.ts';
import { Speller } from '../memory/spelling/speller.ts';
import { removeWithLog } from '../store/draft.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { locate } from '../store/place.ts';
import { copyJob } from '../workbench/other-language.ts';
import type { AppHandle, AppMemory } from './app-memory.ts';
import { Handles } from './handles.ts';
import { borrowersOf, listJobs, listMemories } from './survey.ts';

/** The memory that was opened last also serves scripts and other tools, which should seldom wait for it. In milliseconds. */
const PATIENCE_OF_LAST = 10 * 60_000;

/** Whose backups are meant: an open memory's, or those of the last one that would not open. */
export type Owner = AppMemory | 'unopened';

/** A folder of memories, and what the app does with them and with those that were opened elsewhere. */
export class Workspace {
  readonly speller: Speller;
  private readonly memories: MemoryFolder;
  readonly preferences: PreferenceFile;
  readonly outside: OutsideSettings;
  private readonly handles: Handles;
  /** Absent until `remember` is called. */
  private recent?: RecentMemories;
  private last?: AppHandle;
  private failure?: { path: string; error: string };

  constructor(readonly folder: string = join(envPaths('Exempla', { suffix: '' }).data, 'memories')) {
    sweepScratchFolders();
    this.memories = new MemoryFolder(folder);
    this.preferences = new PreferenceFile(folder);
    this.outside = new OutsideSettings(folder);
    this.speller = new Speller(importedIn(folder));
    this.handles = new Handles(this.speller);
  }

  /** The memory of a request that names none. */
  get lastOpened(): AppHandle {
    if (!this.last) throw new UserError('no-memory', 'No memory is open. Open or create one.');
    this.handles.requireSettled(this.last.place.path);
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
    this.recent = new RecentMemories(this.preferences);
    return this.recent.paths[0];
  }

  /** The memories in the folder, by name. */
  list(): ListedMemory[] {
    return listMemories(this.handles, this.memories.files());
  }

  /** The jobs of each memory in the folder that can be opened. */
  jobs(): MemoryJobs[] {
    return listJobs(this.handles, this.memories.files());
  }

  /** The memory that has this key, if any still has. Without a key it is the last opened, as its file is now. */
  async memoryFor(key?: string): Promise<AppHandle | undefined> {
    await this.followMoves();
    const handle = key === undefined ? this.lastOpened : this.handles.withKey(key, () => this.knownPaths());
    if (handle) this.handles.requireSettled(handle.place.path);
    if (!handle?.isReplaced()) return handle;
    return key === undefined ? this.openPath(handle.path) : undefined;
  }

  /** The last opened come first. A key from an earlier launch may name one of them, though it lies outside the folder. */
  private knownPaths(): string[] {
    return [...(this.recent?.paths ?? []), ...this.memories.files()];
  }

  /** Call it before opening or listing memories: a file that was moved while it was open must be let go of first. */
  async followMoves(): Promise<void> {
    await this.handles.followMoves();
    this.announce();
  }

  /** Creates an empty memory in the folder, and opens it. */
  create(name: string, languages: LanguagePair): AppHandle {
    const path = this.memories.freePath(name);
    Memory.create(path, languages).close();
    return this.openPath(path);
  }

  /** The names of the memories that have this one as a reference, in the folder or among the recent ones. */
  borrowersOf(memory: AppMemory): string[] {
    return borrowersOf(this.handles, this.knownPaths(), this.handles.of(memory).place).map(({ name }) => name);
  }

  rename(memory: AppMemory, name: string): Promise<void> {
    return this.handles.move(async () => {
      const handle = this.handles.of(memory);
      const borrowers = borrowersOf(this.handles, this.knownPaths(), handle.place);
      await renameMemory(handle, name);
      // One that cannot be written to still finds it by its id.
      for (const { path, reference } of borrowers)
        attempt(() => this.handles.visit(path, ({ references }) => references.follow(reference, handle.path)));
      this.announce();
    });
  }

  /** Copies a memory into the folder, with its jobs. */
  async duplicate(memory: AppMemory, name: string): Promise<void> {
    const order = { work: DUPLICATING, title: 'Duplicating', input: this.memories.freePath(name) };
    await this.handles.of(memory).activities.complete(order, 'Duplicating was cancelled.');
  }

  /** Makes the same job in a memory for another target language. A new memory stays only if the job could be made. */
  async copyJob(
    memory: AppMemory,
    id: number,
    { name, target }: JobCopyRequest,
  ): Promise<{ memory: KeyedMemory; job: TranslationJob }> {
    const from = this.handles.of(memory);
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
    const handle = this.handles.of(memory);
    return this.handles.move(() =>
      trashMemory(handle).finally(() => existsSync(handle.place.path) || this.forget(handle)),
    );
  }

  private async forget(handle: AppHandle): Promise<void> {
    await this.handles.close(handle);
    attempt(() => this.outside.turnOff(handle.key));
    if (this.last !== handle) return;
    const others = this.knownPaths().filter((path) => existsSync(path));
    if (!others.some((path) => attempt(() => this.openPath(path)))) await this.openSample();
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
    this.handles.requireSettled(file);
    new BackupFolder(path).pathOf(name);
    const { closed, outcome } = await this.handles.restore(file, () => restoreBackup(path, name));
    if (this.last && closed.includes(this.last)) {
      // Whatever came of it, the app needs a memory to show.
      await Promise.resolve()
        .then(() => this.openPath(path))
        .catch(() => this.openSample());
    }
    const replaced = await outcome;
    for (const { key } of closed) attempt(() => this.outside.turnOff(key));
    this.openPath(path);
    return replaced;
  }

  /** Cancels all activities, and leaves every memory whole in its one file. */
  async close(): Promise<void> {
    this.announce();
    this.last = undefined;
    await this.handles.closeAll().finally(() => this.speller.close());
  }

  private announce(): void {
    if (this.last) this.recent?.noteLast(this.last.path);
  }

  private handleFor(path: string): AppHandle {
    this.handles.requireSettled(locate(path));
    try {
      const handle = this.handles.open(path);
      if (this.failure?.path === path) this.failure = undefined;
      return handle;
    } catch (error) {
      if (new BackupFolder(path).list().length > 0) this.failure = { path, error: (error as Error).message };
      throw error;
    }
  }

  private pathOfOwner(owner: Owner): string {
    const path = owner === 'unopened' ? this.failure?.path : owner.path;
    if (path === undefined) throw new UserError('not-found', 'There is no such memory to restore. Open it first.');
    return path;
  }
}
