import { existsSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { BACKUP_KINDS, type Backup, type BackupKind } from '../../../src-shared/backups.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../../src-shared/memory.ts';
import { holdsAny, memoryIdIn } from '../../store/copy.ts';
import { removeWithLog } from '../../store/draft.ts';
import type { Erasures } from '../../store/erasures.ts';
import { accessOf, draftIn, makeFolder, moveIntoPlace } from '../../store/files.ts';
import { backupsOf, locate, namesIn } from '../../store/place.ts';
import { expired } from './rotation.ts';

/** Such as `2027-03-01T09.30.00.000Z_automatic_5120.exempla`: when, why, and how many examples. */
const NAME = new RegExp(
  `^([\\d-]{10}T\\d\\d)\\.(\\d\\d)\\.([\\d.]{6}Z)_(${BACKUP_KINDS.join('|')})(?:_(\\d+))?\\.exempla$`,
);

/** What a backup leaves free on the disk at least, so that it never keeps the user from confirming. In bytes. */
const RESERVE = 100 * 2 ** 20;

/** What was read from backups. They never change, and their list is asked for every second while it is on show. */
const FACTS = new LRUCache<string, string | boolean>({ max: 2000 });

/** The folder beside a memory that holds its backups. Each is a memory file itself, and other files are left alone. */
export class BackupFolder {
  readonly path: string;

  private readonly memoryPath: string;

  /** `owner` is the memory's id. A memory that is missing or cannot be read has none, and any backup may be its own. */
  constructor(
    memoryPath: string,
    private readonly owner: string | undefined = memoryIdIn(memoryPath),
  ) {
    this.memoryPath = locate(memoryPath);
    this.path = backupsOf(this.memoryPath);
  }

  /** The newest first. Those of an earlier memory of the same name are left out, and are never rotated away. */
  list(): Backup[] {
    const backups = namesIn(this.path).flatMap((name) => this.describe(name) ?? []);
    return backups.filter((backup) => this.isOwn(backup)).sort((a, b) => b.at - a.at);
  }

  /** The same, each with whether it holds text that has been erased from the memory since. */
  listWith(erasures: Erasures): Backup[] {
    let rows: ReturnType<Erasures['rows']> | undefined;
    return this.list().map((backup) => {
      const holds = (path: string): boolean => {
        rows ??= erasures.rows();
        return existsSync(`${path}-wal`) ? rows.size > 0 : holdsAny(path, rows);
      };
      return this.learn(backup, `erased ${erasures.count}`, holds) ? { ...backup, holdsErased: true } : backup;
    });
  }

  pathOf(name: string): string {
    if (this.list().some((backup) => backup.name === name)) return join(this.path, name);
    if (!namesIn(this.path).includes(name) || !this.describe(name))
      throw new UserError('not-found', `There is no backup "${name}" in ${this.path}.`, { name, folder: this.path });
    throw new UserError(
      'conflict',
      `"${name}" is a backup of an earlier memory of this name. To use it, copy it out of ${this.path} and open the copy.`,
      { name, folder: this.path },
    );
  }

  delete(name: string): void {
    removeWithLog(this.pathOf(name));
  }

  /** Has `write` make a file of about `size` bytes, which becomes a backup only once it is whole. */
  async add(kind: BackupKind, size: number, write: (draft: string) => Promise<number | undefined>): Promise<Backup> {
    const time = new Date().toISOString().replaceAll(':', '.');
    const access = accessOf(this.memoryPath);
    makeFolder(this.path, access);
    const draft = draftIn(this.path);
    this.requireRoom(size);
    try {
      const examples = await write(draft);
      const name = `${time}_${kind}${examples === undefined ? '' : `_${examples}`}${MEMORY_EXTENSION}`;
      if (existsSync(`${draft}-wal`)) await moveIntoPlace(`${draft}-wal`, join(this.path, `${name}-wal`), access);
      await moveIntoPlace(draft, join(this.path, name), access);
      return this.describe(name) as Backup;
    } finally {
      removeWithLog(draft);
    }
  }

  rotate(): void {
    for (const { name } of expired(this.list(), Date.now())) removeWithLog(join(this.path, name));
  }

  /** One with a log is the bytes of a damaged memory, which reading it would change. */
  private isOwn(backup: Backup): boolean {
    if (this.owner === undefined) return true;
    const id = this.learn(backup, 'id', (path) => (existsSync(`${path}-wal`) ? '' : (memoryIdIn(path) ?? '')));
    return id === '' || id === this.owner;
  }

  private learn<Fact extends string | boolean>(
    { name, size }: Backup,
    question: string,
    read: (path: string) => Fact,
  ): Fact {
    const path = join(this.path, name);
    const key = [path, size, this.owner, question].join('\0');
    if (!FACTS.has(key)) FACTS.set(key, read(path));
    return FACTS.get(key) as Fact;
  }

  private requireRoom(size: number): void {
    const { bavail, bsize } = statfsSync(this.path);
    if (bavail * bsize >= size + RESERVE) return;
    const needed = Math.ceil((size + RESERVE) / 2 ** 20);
    throw new UserError(
      'disk-full',
      `The disk is too full for a backup in ${this.path}. Free ${needed} MB and try again.`,
      { folder: this.path, megabytes: needed },
    );
  }

  private describe(name: string): Backup | undefined {
    const [, hour, minute, second, kind, examples] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}`);
    const size = Number.isNaN(at) ? undefined : statSync(join(this.path, name), { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    return { name, at, kind: kind as BackupKind, examples: examples ? Number(examples) : undefined, size };
  }
}
