import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { WORKER_PATH } from '../../background/worker-path.ts';
import type { Version } from './snapshot.ts';
import { type Labelled, readTreeFile, writeTreeFile } from './tree-file.ts';

/** A temporary file that has not been written to for this long was left by a writer that died. In milliseconds. */
const ABANDONED_AFTER = 10 * 60_000;

interface Label {
  build: string;
  version: Version;
}

/**
 * The folder beside a memory that holds what was derived from it, one file a named part. It can only save time, so
 * a part that is missing, damaged or cannot be written is simply not there.
 */
export class ModelCache {
  private readonly folder: string;

  constructor(
    memoryPath: string,
    private readonly direction: Direction = 'forward',
  ) {
    this.folder = `${memoryPath}.cache`;
  }

  /** Gives a part if this build of Exempla made it, from a state of the memory that `wanted` accepts. */
  async load<Part>(name: string, wanted: (version: Version) => boolean): Promise<Labelled<Version, Part> | undefined> {
    const build = await thisBuild();
    const fits = (label: Label): boolean => label.build === build && wanted(label.version);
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
      await mkdir(this.folder, { recursive: true });
      await this.sweep();
      await writeTreeFile(this.pathOf(name), { label, tree: part });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
    }
  }

  private pathOf(name: string): string {
    return join(this.folder, this.direction === 'forward' ? name : `reverse-${name}`);
  }

  private async sweep(): Promise<void> {
    for (const file of await readdir(this.folder)) {
      const path = join(this.folder, file);
      if (file.endsWith('.tmp') && Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER) await rm(path);
    }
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
