import { basename } from 'node:path';
import type { Command } from 'commander';
import { listBackups, restoreBackup, UserError } from '../library.ts';
import { printLine } from './printing.ts';
import { withMemory } from './running.ts';

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description("make a checked copy of a memory, even while it is in use, and print the copy's path")
    .argument('<memory>', 'the memory to back up')
    .action(async (path: string) => {
      const backup = await withMemory(path, 1, (memory, onProgress) => memory.backUp({ onProgress }));
      await printLine(backup.path);
    });
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put a backup in the place of a memory, which is kept as a backup itself')
    .argument('<memory>', 'the memory to restore')
    .argument('[backup]', 'one of its backups (without it, they are listed, newest first, and nothing is changed)')
    .action((path: string, backup?: string) => (backup === undefined ? list(path) : restore(path, basename(backup))));
}

async function list(path: string): Promise<void> {
  const { folder, backups } = await listBackups(path);
  if (backups.length === 0) throw new UserError('empty', `There are no backups in ${folder}.`, { folder });
  for (const { name } of backups) await printLine(name);
  const holding = backups.filter(({ holdsErased }) => holdsErased);
  if (holding.length > 0)
    console.error(
      `These still hold text that was erased from the memory: ${holding.map(({ name }) => name).join(', ')}`,
    );
}

async function restore(path: string, name: string): Promise<void> {
  const { replaced } = await restoreBackup(path, name);
  await printLine(`Restored ${name}.${replaced ? ` What it replaced is kept as ${replaced.name}.` : ''}`);
}
