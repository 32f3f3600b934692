import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { memoryIdIn } from '../store/copy.ts';
import { attempt } from '../store/files.ts';
import { Memory } from '../store/memory.ts';
import { fileStateAt, type Mark } from '../store/overwriting.ts';
import { hasMoved, inodeAt, locate, moveCompanions, namesIn, type Place } from '../store/place.ts';

/** Keeps track of a memory's file while its handle is at rest, when the user may rename it or copy another over it. */
export class Whereabouts {
  place: Place;
  private readonly id: string;
  /** How far the memory had got when the handle last let go of it. */
  mark?: Mark;

  /** `path` is the one that the user opened, which may be a link to the file. */
  constructor(
    { id, place }: Memory,
    public path: string,
  ) {
    this.id = id;
    this.place = place;
  }

  /** Whether `follow` has anything to look into. */
  get hasChanged(): boolean {
    return hasMoved(this.place) || (this.mark !== undefined && fileStateAt(this.place.path) !== this.mark.file);
  }

  /** Whether another memory, or a restored backup, has taken this one's place. */
  isReplaced(): boolean {
    if (!existsSync(this.place.path)) return false;
    const found = Memory.open(this.place.path);
    found.close();
    return found.place.key !== this.place.key;
  }

  follow(): void {
    if (hasMoved(this.place)) this.findRenamed();
    // A file that is still being copied cannot be read, and is looked at again.
    if (this.hasChanged) attempt(() => this.disownOlderCopy());
  }

  moveTo(place: Place): void {
    if (!existsSync(this.place.path)) moveCompanions(this.place.path, place.path);
    this.place = place;
    this.path = place.path;
  }

  /** A file is looked for only within its folder. */
  private findRenamed(): void {
    const folder = dirname(this.place.path);
    const paths = namesIn(folder).flatMap((name) => (name.endsWith(MEMORY_EXTENSION) ? join(folder, name) : []));
    const found = paths.find((path) => inodeAt(path) === this.place.inode);
    if (found && memoryIdIn(found) === this.id) this.moveTo({ ...this.place, path: locate(found) });
  }

  /** An older copy that was written over the file has its key, but will give its ids to other things. So it gets another. */
  private disownOlderCopy(): void {
    const { mark, place } = this;
    if (!mark || hasMoved(place)) return;
    const found = Memory.open(place.path);
    try {
      if (found.place.key === place.key && !found.overwrites.continues(mark)) found.startNewLine();
      this.mark = found.overwrites.mark;
    } finally {
      found.close();
    }
  }
}
