import { join } from 'node:path';
import type { Command } from 'commander';
import { backUp } from '../memory/backups/back-up.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { runOnMemory } from './engine.ts';
import { printLine } from './lines.ts';

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description("make a checked copy of a memory, even while it is in use, and print the copy's path")
    .argument('<memory>', 'the memory to back up')
    .action(async (path: string) => {
      const { name } = await runOnMemory(path, 1, (runner) => backUp('manual', runner));
      await printLine(join(new BackupFolder(path).path, name));
    });
}
