import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Backup, BackupList, BackupOwner, UnopenedMemory } from '../../src-shared/backups.ts';
import { UserError } from '../../src-shared/errors.ts';
import { type LanguagePair, MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { ListedMemory } from '../../src-shared/workspace.ts';
import { Memory } from '../store/memory.ts';
import { BackupFolder } from './backups/folder.ts';
import { restoreBackup } from './backups/restore.ts';
import { OpenMemory, summarise } from './open-memory.ts';
import { createSample, SAMPLE_NAME } from './sample.ts';
import { Speller } from './spelling/speller.ts';

/** In bytes. With the extension and the cache's suffix, it stays under every file system's limit. */
const MAX_NAME_SIZE = 200;

/** What some system forbids in a file's name, since memories travel between systems. */
const UNSAFE_NAME = /[\p{Cc}<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** A folder of memories, and the one memory that the user has open, which may lie elsewhere. */
export class Workspace {
  readonly speller: Speller;
  private chosen?: OpenMemory;
  /** By path: the current memory, and those left earlier that still run an activity for the user. */
  private readonly opened = new Map<string, OpenMemory>();
  private readonly closing = new Set<Promise<void>>();
  private failure?: { path: string; error: string };
  private restoring?: Promise<unknown>;

  constructor(readonly folder: string = join(envPaths('Exempla', { suffix: '' }).data, 'memories')) {
    this.speller = new Speller(join(folder, 'dictionaries'));
  }

  get current(): OpenMemory {
    this.requireSettled();
    if (!this.chosen) throw new UserError('No memory is open. Open or create one.');
    return this.chosen;
  }

  /** Of the open memory, even while that is being restored. */
  get path(): string | undefined {
    return this.chosen?.store.path;
  }

  /** The last memory that would not open, if it has a backup to offer. */
  get unopened(): UnopenedMemory | undefined {
    return this.failure && { name: basename(this.failure.path, MEMORY_EXTENSION), error: this.failure.error };
  }

  /** The memories in the folder, by name. */
  list(): ListedMemory[] {
    this.requireSettled();
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return files
      .filter((file) => file.endsWith(MEMORY_EXTENSION) && !file.startsWith('.'))
      .map((file) => describe(join(this.folder, file)))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Creates an empty memory in the folder, and switches to it. */
  create(name: string, languages: LanguagePair): OpenMemory {
    const trimmed = name.trim();
    if (!trimmed || Buffer.byteLength(trimmed) > MAX_NAME_SIZE || UNSAFE_NAME.test(trimmed)) {
      throw new UserError('A memory needs a short name that a file can have: no < > : " / \\ | ? * or leading dot.');
    }
    if (existsSync(this.pathOf(trimmed))) {
      throw new UserError(`There is a memory "${trimmed}" already. Choose another name.`);
    }
    Memory.create(this.pathOf(trimmed), languages).close();
    return this.open(trimmed);
  }

  /** Switches to a memory in the folder. No name leads out of it. */
  open(name: string): OpenMemory {
    if (basename(name) !== name || !existsSync(this.pathOf(name))) {
      throw new UserError(`There is no memory "${name}" in the memories folder.`);
    }
    return this.openPath(this.pathOf(name));
  }

  /** Switches to a memory anywhere. If it cannot be opened, the current one stays. */
  openPath(path: string): OpenMemory {
    this.requireSettled();
    const fullPath = resolve(path);
    const left = this.chosen;
    this.chosen = this.opened.get(fullPath) ?? new OpenMemory(this.openFile(fullPath));
    this.opened.set(fullPath, this.chosen);
    if (left) void this.closeWhenIdle(left);
    return this.chosen;
  }

  /** Switches to the user's own copy of the sample memory, which is made on first use, and beside one that will not open. */
  async openSample(): Promise<OpenMemory> {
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

  backupsOf(owner: BackupOwner): BackupList {
    const path = this.pathOfOwner(owner);
    const folder = new BackupFolder(path);
    return { memory: basename(path, MEMORY_EXTENSION), folder: folder.path, backups: folder.list() };
  }

  /** Cancels the memory's activities, restores the backup and switches to it. Gives the backup of what it replaced. */
  async restore(owner: BackupOwner, name: string): Promise<Backup | undefined> {
    this.requireSettled();
    const path = this.pathOfOwner(owner);
    new BackupFolder(path).pathOf(name);
    const memory = this.opened.get(path);
    if (memory) this.closeNow(memory);
    const restored = Promise.all(this.closing).then(() => restoreBackup(path, name));
    this.restoring = Promise.allSettled([restored]);
    await this.restoring;
    this.restoring = undefined;
    if (memory && memory === this.chosen) {
      this.chosen = undefined;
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
    this.chosen = undefined;
    await this.restoring;
    for (const memory of this.opened.values()) this.closeNow(memory);
    await Promise.all([...this.closing, this.speller.close()]);
  }

  private requireSettled(): void {
    if (this.restoring) throw new UserError('A backup is being restored. Try again in a moment.');
  }

  private openFile(path: string): Memory {
    try {
      const memory = Memory.open(path);
      if (this.failure?.path === path) this.failure = undefined;
      return memory;
    } catch (error) {
      if (new BackupFolder(path).list().length > 0) this.failure = { path, error: (error as Error).message };
      throw error;
    }
  }

  private pathOfOwner(owner: BackupOwner): string {
    const path = owner === 'open' ? this.path : this.failure?.path;
    if (path === undefined) throw new UserError('There is no such memory to restore. Open it first.');
    return path;
  }

  private pathOf(name: string): string {
    return join(this.folder, name + MEMORY_EXTENSION);
  }

  /** An import or an evaluation goes on when the user looks at another memory. */
  private async closeWhenIdle(memory: OpenMemory): Promise<void> {
    await memory.activities.idle();
    if (memory !== this.chosen && this.opened.get(memory.store.path) === memory) this.closeNow(memory);
  }

  private closeNow(memory: OpenMemory): void {
    this.opened.delete(memory.store.path);
    const closed: Promise<void> = memory.close().then(() => void this.closing.delete(closed));
    this.closing.add(closed);
  }
}

function describe(path: string): ListedMemory {
  let memory: Memory | undefined;
  try {
    memory = Memory.open(path);
    return summarise(memory);
  } catch (error) {
    return { name: basename(path, MEMORY_EXTENSION), error: (error as Error).message };
  } finally {
    memory?.close();
  }
}
