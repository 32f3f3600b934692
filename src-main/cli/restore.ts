import { basename } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../src-shared/errors.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { restoreBackup } from '../memory/backups/restore.ts';
import { backupsHoldingErased } from '../memory/erasing.ts';
import { printLine } from './lines.ts';

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put a backup in the place of a memory, which is kept as a backup itself')
    .argument('<memory>', 'the memory to restore')
    .argument('[backup]', 'one of its backups (without it, they are listed, newest first, and nothing is changed)')
    .action((path: string, backup?: string) => (backup === undefined ? list(path) : restore(path, basename(backup))));
}

async function list(path: string): Promise<void> {
  const folder = new BackupFolder(path);
  const backups = folder.list();
  if (backups.length === 0) throw new UserError(`There are no backups in ${folder.path}.`);
  for (const { name } of backups) await printLine(name);
  const holding = backupsHoldingErased(path);
  if (holding.length > 0)
    console.error(
      `These still hold text that was erased from the memory: ${holding.map(({ name }) => name).join(', ')}`,
    );
}

async function restore(path: string, name: string): Promise<void> {
  const replaced = await restoreBackup(path, name);
  await printLine(`Restored ${name}.${replaced ? ` What it replaced is kept as ${replaced.name}.` : ''}`);
}
