import { existsSync, mkdirSync, readdirSync, renameSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_KINDS, type Backup, type BackupKind } from '../../../src-shared/backups.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { MEMORY_EXTENSION } from '../../../src-shared/memory.ts';
import { removeWithLog } from '../../store/draft.ts';
import { draftIn } from '../../store/files.ts';
import { expired } from './rotation.ts';

/** Such as `2027-03-01T09.30.00.000Z_automatic_5120.exempla`: when, why, and how many examples. */
const NAME = new RegExp(
  `^([\\d-]{10}T\\d\\d)\\.(\\d\\d)\\.([\\d.]{6}Z)_(${BACKUP_KINDS.join('|')})(?:_(\\d+))?\\.exempla$`,
);

/** What a backup leaves free on the disk at least, so that it never keeps the user from confirming. In bytes. */
const RESERVE = 100 * 2 ** 20;

/** The folder beside a memory that holds its backups. Each is a memory file itself, and other files are left alone. */
export class BackupFolder {
  readonly path: string;

  constructor(memoryPath: string) {
    this.path = `${memoryPath}.backups`;
  }

  /** The newest first. */
  list(): Backup[] {
    const names = statSync(this.path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(this.path) : [];
    return names.flatMap((name) => this.describe(name) ?? []).sort((a, b) => b.at - a.at);
  }

  pathOf(name: string): string {
    if (this.list().some((backup) => backup.name === name)) return join(this.path, name);
    throw new UserError(`There is no backup "${name}" in ${this.path}.`);
  }

  /** Has `write` make a file of about `size` bytes, which becomes a backup only once it is whole. */
  async add(kind: BackupKind, size: number, write: (draft: string) => Promise<number | undefined>): Promise<Backup> {
    const time = new Date().toISOString().replaceAll(':', '.');
    mkdirSync(this.path, { recursive: true });
    const draft = draftIn(this.path);
    this.requireRoom(size);
    try {
      const examples = await write(draft);
      const name = `${time}_${kind}${examples === undefined ? '' : `_${examples}`}${MEMORY_EXTENSION}`;
      if (existsSync(`${draft}-wal`)) renameSync(`${draft}-wal`, join(this.path, `${name}-wal`));
      renameSync(draft, join(this.path, name));
      return this.describe(name) as Backup;
    } finally {
      removeWithLog(draft);
    }
  }

  rotate(): void {
    for (const { name } of expired(this.list(), Date.now())) removeWithLog(join(this.path, name));
  }

  private requireRoom(size: number): void {
    const { bavail, bsize } = statfsSync(this.path);
    if (bavail * bsize >= size + RESERVE) return;
    const needed = Math.ceil((size + RESERVE) / 2 ** 20);
    throw new UserError(`The disk is too full for a backup in ${this.path}. Free ${needed} MB and try again.`);
  }

  private describe(name: string): Backup | undefined {
    const [, hour, minute, second, kind, examples] = NAME.exec(name) ?? [];
    const at = Date.parse(`${hour}:${minute}:${second}`);
    const size = Number.isNaN(at) ? undefined : statSync(join(this.path, name), { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    return { name, at, kind: kind as BackupKind, examples: examples ? Number(examples) : undefined, size };
  }
}
