#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '#package' with { type: 'json' };
import { addAlignCommand } from './align.ts';
import { addAttachCommand, addDetachCommand } from './attach.ts';
import { addAuditCommand } from './audit.ts';
import { addBackupCommand, addRestoreCommand } from './backup.ts';
import { addEvaluateCommand } from './evaluate.ts';
import { addExportCommand, addExportModelCommand } from './export.ts';
import { reportFailure } from './failure.ts';
import { addImportCommand } from './import.ts';
import { addMatchCommand } from './match.ts';
import { addMineCommand } from './mine.ts';
import { addPairCommand } from './pair.ts';
import { addScoreCommand } from './score.ts';
import { addServeCommand } from './serve.ts';
import { addTrainCommand } from './train.ts';
import { addTranslateCommand } from './translate.ts';

/** Each command is a function that adds it with `program.command(…)`. */
const COMMANDS: ((program: Command) => void)[] = [
  addImportCommand,
  addExportCommand,
  addExportModelCommand,
  addAttachCommand,
  addDetachCommand,
  addTrainCommand,
  addTranslateCommand,
  addMatchCommand,
  addEvaluateCommand,
  addAlignCommand,
  addScoreCommand,
  addAuditCommand,
  addPairCommand,
  addMineCommand,
  addBackupCommand,
  addRestoreCommand,
  addServeCommand,
];

const program = new Command('exempla')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error));
});

program.parseAsync().catch((error) => {
  process.exitCode = reportFailure(error);
});
