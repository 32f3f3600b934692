import { rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { MEMORY_EXTENSION } from '../../../src-shared/memory.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import type { IndexData } from '../../engine/corpus/indexing.ts';
import { accessOf, attempt, makeFolder } from '../../store/files.ts';
import type { Memory } from '../../store/memory.ts';
import { cacheOf, hasMoved, namesIn } from '../../store/place.ts';
import { type CacheFile, FILES, formatOf, type Part, TEXTLESS } from './formats.ts';
import { changesSinceLoan, type Loan, type Version, versionIn } from './snapshot.ts';
import { type Labelled, readLabel, readTreeFile, readTreeFileNow, writeTreeFile } from './tree-file.ts';

interface Label {
  /** Of the parts in the file. A file from before parts had formats has none, and nothing in it is used. */
  formats?: string[];
  version: Version;
  isTextless?: boolean;
  /** What is worth knowing of the file without reading all of it. */
  note?: unknown;
}

/**
 * The folder beside a memory that holds what was derived from it, in files of one part or more. It can only save time,
 * so a file that is missing, damaged or cannot be written is simply not there. Nor is one that may hold erased text,
 * or text of a reference that is detached or missing.
 */
export class ModelCache {
  private readonly folder: string;

  /** With the id of a `reference`, its files are those that were derived from that alone. */
  constructor(
    private readonly memory: Memory,
    private readonly direction: Direction = 'forward',
    private readonly reference?: number,
  ) {
    this.folder = cacheOf(memory.path);
  }

  /** Gives a file whose parts all have their present formats, if it is from a state of this memory that `wanted` accepts. */
  async load<Tree>(
    name: CacheFile,
    wanted: (version: Version) => boolean,
  ): Promise<Labelled<Version, Tree> | undefined> {
    const found = await this.read<Tree>(name, (label) => isWhole(name, label) && wanted(label.version));
    return found && { label: found.label.version, tree: found.tree };
  }

  /** Like `load`, for a file that is small enough to wait for. */
  loadNow<Tree>(name: CacheFile): Tree | undefined {
    return this.readNow<Tree>(name, () => true);
  }

  /** The note that a usable file was saved with. */
  noteOn<Note>(name: CacheFile): Note | undefined {
    let found: unknown;
    this.readNow(name, ({ note }) => {
      found = note;
      return false;
    });
    return found as Note | undefined;
  }

  /** Gives a file only if it was made from just this state. */
  async loadAt<Tree>(name: CacheFile, version: Version): Promise<Tree | undefined> {
    return (await this.load<Tree>(name, (found) => isDeepStrictEqual(found, versionIn(version))))?.tree;
  }

  /** Like `load`, for a file that another release may have written. Only the parts listed as `current` may be used. */
  async salvage<Tree>(
    name: CacheFile,
    wanted: (version: Version) => boolean,
  ): Promise<(Labelled<Version, Tree> & { current: Part[] }) | undefined> {
    const found = await this.read<Tree>(name, (label) => currentParts(name, label).length > 0 && wanted(label.version));
    return found && { label: found.label.version, tree: found.tree, current: currentParts(name, found.label) };
  }

  async save(name: CacheFile, version: Version, tree: unknown, note?: unknown): Promise<void> {
    const label: Label = { formats: FILES[name].map(formatOf), version: versionIn(version), note };
    if (TEXTLESS.includes(name)) label.isTextless = true;
    try {
      if (hasMoved(this.memory.place)) return;
      const access = accessOf(this.memory.path);
      makeFolder(this.folder, access);
      if (this.isUsable(label)) await writeTreeFile(this.pathOf(name), { label, tree }, access);
      // Something may have been erased while it was written.
      if (!this.isUsable(label)) await rm(this.pathOf(name), { force: true });
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
    }
  }

  /** Deletes every file, of either direction, that is not known to be free of erased text. */
  async dropErased(): Promise<void> {
    for (const file of namesIn(this.folder)) {
      const path = join(this.folder, file);
      const label = await readLabel<Label>(path).catch(() => undefined);
      if (!label?.formats || !this.isUsable(label)) await rm(path, { force: true, recursive: true });
    }
  }

  /** Deletes every file, of either direction, that holds what a reference has erased, or that the memory may no longer read. */
  dropRecalled(): Promise<void> {
    return dropBorrowed(this.folder, (loan) => !this.stands(loan));
  }

  /** Deletes what this memory has erased from the caches of the memories beside it, which may have it as a reference. */
  async dropErasedNearby(): Promise<void> {
    const { path, id } = this.memory;
    const erased = this.memory.erasures.revisionOf('examples');
    for (const name of namesIn(dirname(path)).filter((each) => each.endsWith(cacheOf(MEMORY_EXTENSION))))
      await dropBorrowed(join(dirname(path), name), (loan) => loan.memory === id && loan.revision < erased);
  }

  private stands(loan: Loan): boolean {
    return this.memory.references.lenders().some((lender) => changesSinceLoan(lender, loan) !== undefined);
  }

  private read<Tree>(name: CacheFile, wanted: (label: Label) => boolean): Promise<Labelled<Label, Tree> | undefined> {
    const fits = (label: Label): boolean => this.isUsable(label) && wanted(label);
    return readTreeFile<Label, Tree>(this.pathOf(name), fits).catch(() => undefined);
  }

  private readNow<Tree>(name: CacheFile, wanted: (label: Label) => boolean): Tree | undefined {
    const fits = (label: Label): boolean => this.isUsable(label) && isWhole(name, label) && wanted(label);
    try {
      return readTreeFileNow<Label, Tree>(this.pathOf(name), fits);
    } catch (error) {
      // The label of a damaged file must not go on vouching for it.
      if (!(error as NodeJS.ErrnoException).syscall) attempt(() => rmSync(this.pathOf(name), { force: true }));
      return undefined;
    }
  }

  private isUsable({ version, isTextless }: Label): boolean {
    const { memory } = this;
    return (
      memory.stampOf(version.revision) === version.stamp &&
      (isTextless || version.revision >= memory.erasures.revision) &&
      (version.loans ?? []).every((loan) => this.stands(loan))
    );
  }

  private pathOf(name: CacheFile): string {
    return join(this.folder, fileName(this.reference ? `reference-${this.reference}-${name}` : name, this.direction));
  }
}

function fileName(name: string, direction: Direction): string {
  return direction === 'forward' ? name : `reverse-${name}`;
}

/** The index in the cache of the memory at `path`, which is only read. */
export async function loadIndexBeside(
  path: string,
  direction: Direction,
  wanted: (version: Version) => boolean,
): Promise<Labelled<Version, IndexData> | undefined> {
  const fits = (label: Label): boolean => isWhole('index', label) && wanted(label.version);
  const file = join(cacheOf(path), fileName('index', direction));
  const found = await readTreeFile<Label, IndexData>(file, fits).catch(() => undefined);
  return found && { label: found.label.version, tree: found.tree };
}

async function dropBorrowed(folder: string, isRecalled: (loan: Loan) => boolean): Promise<void> {
  for (const file of namesIn(folder)) {
    const label = await readLabel<Label>(join(folder, file)).catch(() => undefined);
    if (label?.version?.loans?.some(isRecalled)) attempt(() => rmSync(join(folder, file)));
  }
}

function isWhole(name: CacheFile, label: Label): boolean {
  return currentParts(name, label).length === FILES[name].length;
}

function currentParts(name: CacheFile, { formats = [] }: Label): Part[] {
  return FILES[name].filter((part) => formats.includes(formatOf(part)));
}
