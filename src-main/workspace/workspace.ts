import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { UserError } from '../../src-shared/errors.ts';
import { type LanguagePair, MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import type { ListedMemory } from '../../src-shared/workspace.ts';
import { Memory } from '../store/memory.ts';
import { OpenMemory, summarise } from './open-memory.ts';
import { createSample, SAMPLE_NAME } from './sample.ts';

/** In bytes. With the extension and the cache's suffix, it stays under every file system's limit. */
const MAX_NAME_SIZE = 200;

/** What some system forbids in a file's name, since memories travel between systems. */
const UNSAFE_NAME = /[\p{Cc}<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** A folder of memories, and the one memory that the user has open, which may lie elsewhere. */
export class Workspace {
  private chosen?: OpenMemory;
  /** By path: the current memory, and those left earlier that still run a job for the user. */
  private readonly opened = new Map<string, OpenMemory>();
  private readonly closing = new Set<Promise<void>>();

  constructor(readonly folder: string = join(envPaths('Exempla', { suffix: '' }).data, 'memories')) {}

  get current(): OpenMemory {
    if (!this.chosen) throw new UserError('No memory is open. Open or create one.');
    return this.chosen;
  }

  /** The memories in the folder, by name. */
  list(): ListedMemory[] {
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
    const fullPath = resolve(path);
    const left = this.chosen;
    this.chosen = this.opened.get(fullPath) ?? new OpenMemory(Memory.open(fullPath));
    this.opened.set(fullPath, this.chosen);
    if (left) void this.closeWhenIdle(left);
    return this.chosen;
  }

  /** Switches to the user's own copy of the sample memory, which is made on first use. */
  async openSample(): Promise<OpenMemory> {
    if (!existsSync(this.pathOf(SAMPLE_NAME))) await createSample(this.pathOf(SAMPLE_NAME));
    return this.open(SAMPLE_NAME);
  }

  /** Cancels all jobs, and leaves every memory whole in its one file. */
  async close(): Promise<void> {
    this.chosen = undefined;
    for (const memory of this.opened.values()) this.closeNow(memory);
    await Promise.all(this.closing);
  }

  private pathOf(name: string): string {
    return join(this.folder, name + MEMORY_EXTENSION);
  }

  /** An import or an evaluation goes on when the user looks at another memory. */
  private async closeWhenIdle(memory: OpenMemory): Promise<void> {
    await memory.jobs.idle();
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
