import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../src-shared/memory.ts';
import { namesIn } from '../store/place.ts';

/** In bytes. With the extension and the cache's suffix, it stays under every file system's limit. */
const MAX_NAME_SIZE = 200;

/** What some system forbids in a file's name, since memories travel between systems. */
const UNSAFE_NAME = /[\p{Cc}<>:"/\\|?*]|^\.|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** A folder in which memories go by their names. */
export class MemoryFolder {
  constructor(readonly path: string) {}

  files(): string[] {
    const names = namesIn(this.path).filter((name) => name.endsWith(MEMORY_EXTENSION) && !name.startsWith('.'));
    return names.map((name) => this.pathOf(name.slice(0, -MEMORY_EXTENSION.length)));
  }

  private pathOf(name: string): string {
    return join(this.path, name + MEMORY_EXTENSION);
  }

  /** No name leads out of the folder. */
  existingPath(name: string): string {
    if (basename(name) === name && existsSync(this.pathOf(name))) return this.pathOf(name);
    throw new UserError('not-found', `There is no memory "${name}" in the memories folder.`, { name });
  }

  /** For a name that a user has typed, which is refused if no file can have it. */
  checkedPath(name: string): string {
    const trimmed = name.trim();
    if (trimmed && Buffer.byteLength(trimmed) <= MAX_NAME_SIZE && !UNSAFE_NAME.test(trimmed))
      return this.pathOf(trimmed);
    throw new UserError(
      'invalid',
      'A memory needs a short name that a file can have: no < > : " / \\ | ? * or leading dot.',
    );
  }

  /** The same, and refused too if the name is taken. */
  freePath(name: string): string {
    const path = this.checkedPath(name);
    if (!existsSync(path)) return path;
    const values = { name: name.trim() };
    throw new UserError('exists', `There is a memory "${values.name}" already. Choose another name.`, values);
  }

  /** The name itself, and then "Name 2", "Name 3" and so on. */
  numbered(name: string, copy: number): string {
    return this.checkedPath(copy === 1 ? name : `${name} ${copy}`);
  }
}
