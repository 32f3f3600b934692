import { createHash } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { WORKER_PATH } from '../../background/worker-path.ts';
import { accessOf, makeFolder } from '../../store/files.ts';
import type { Memory } from '../../store/memory.ts';
import { cacheOf, hasMoved, namesIn } from '../../store/place.ts';
import type { Version } from './snapshot.ts';
import { type Labelled, readLabel, readTreeFile, writeTreeFile } from './tree-file.ts';

interface Label {
  build: string;
  version: Version;
}

/**
 * The folder beside a memory that holds what was derived from it, one file a named part. It can only save time, so
 * a part that is missing, damaged or cannot be written is simply not there. Nor is one that may hold erased text.
 */
export class ModelCache {
  private readonly folder: string;

  constructor(
    private readonly memory: Memory,
    private readonly direction: Direction = 'forward',
  ) {
    this.folder = cacheOf(memory.path);
  }

  /** Gives a part if this build of Exempla made it, from an earlier state of this memory that `wanted` accepts. */
  async load<Part>(name: string, wanted: (version: Version) => boolean): Promise<Labelled<Version, Part> | undefined> {
    const build = await thisBuild();
    const fits = (label: Label): boolean => this.isUsable(label, build) && wanted(label.version);
    const found = await readTreeFile<Label, Part>(this.pathOf(name), fits).catch(() => undefined);
    return found && { label: found.label.version, tree: found.tree };
  }

  /** Gives a part only if it was made from just this state. */
  async loadAt<Part>(name: string, version: Version): Promise<Part | undefined> {
    return (await this.load<Part>(name, (found) => isDeepStrictEqual(found, version)))?.tree;
  }

  async save(name: string, { revision, stamp }: Version, part: unknown): Promise<void> {
    const label: Label = { build: await thisBuild(), version: { revision, stamp } };
    try {
      if (hasMoved(this.memory.place)) return;
      const access = accessOf(this.memory.path);
      makeFolder(this.folder, access);
      if (this.isUsable(label, label.build)) await writeTreeFile(this.pathOf(name), { label, tree: part }, access);
      // Something may have been erased while it was written.
      if (!this.isUsable(label, label.build)) await rm(this.pathOf(name), { force: true });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
    }
  }

  /** Deletes every part, of either direction, that is not known to be free of erased text. */
  async dropErased(): Promise<void> {
    const build = await thisBuild();
    for (const file of namesIn(this.folder)) {
      const path = join(this.folder, file);
      const label = await readLabel<Label>(path).catch(() => undefined);
      if (!label || !this.isUsable(label, build)) await rm(path, { force: true, recursive: true });
    }
  }

  private isUsable({ build, version }: Label, wantedBuild: string): boolean {
    const { memory } = this;
    const isOwn = memory.stampOf(version.revision) === version.stamp;
    return build === wantedBuild && isOwn && version.revision >= memory.erasures.revision;
  }

  private pathOf(name: string): string {
    return join(this.folder, this.direction === 'forward' ? name : `reverse-${name}`);
  }
}

/**
 * The worker's bundle holds the whole engine, or names it by content hashes. So its digest changes with any change to
 * what is trained or how it is laid out, and there is no version number to forget.
 */
async function thisBuild(): Promise<string> {
  return createHash('sha256')
    .update(await readFile(WORKER_PATH))
    .digest('hex');
}
