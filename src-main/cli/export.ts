import { type Command, Option } from 'commander';
import { EXPORT_EXTENSIONS, exportMemory } from '../memory/export/export.ts';
import { interruptible } from './interruption.ts';
import { printLine } from './lines.ts';
import { threadsOption } from './options.ts';
import { withProgress } from './progress.ts';
import { printWarnings } from './remarks.ts';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("write a memory's examples or terms to a file")
    .argument('<memory>', 'the memory file')
    .argument('<file>', `ends in .${EXPORT_EXTENSIONS.join(', .')}, and then .gz if it is to be compressed`)
    .option('--collection <name>', 'export this collection alone')
    .addOption(new Option('--terms', 'export the terms, to .tbx, .csv or .xlsx').conflicts('collection'))
    // Scripts may pass it to every long command. An export uses one thread.
    .addOption(threadsOption().hideHelp())
    .action(async (memory: string, file: string, options: { collection?: string; terms?: boolean }) => {
      const { kind, exported, warnings } = await interruptible((signal) =>
        withProgress((report) => exportMemory({ ...options, memory, file }, { report, signal })),
      );
      printWarnings(warnings);
      await printLine(`${file}: ${exported} ${kind}${exported === 1 ? '' : 's'} exported`);
    });
}
