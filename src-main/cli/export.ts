import { Argument, type Command, Option } from 'commander';
import { MODEL_KINDS } from '../../src-shared/models.ts';
import { EXPORT_EXTENSIONS, type ModelFile } from '../library.ts';
import { threadsOption } from './options.ts';
import { printLine, printWarnings } from './printing.ts';
import { interruptible, withMemory } from './running.ts';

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
    .action(async (path: string, file: string, { collection, terms }: { collection?: string; terms?: boolean }) => {
      const { kind, exported, warnings } = await withMemory(path, 1, (memory) =>
        interruptible((watching) => memory.export(file, { collection, terms, ...watching })),
      );
      printWarnings(warnings);
      await printLine(`${file}: ${exported} ${kind}${exported === 1 ? '' : 's'} exported`);
    });
}

export function addExportModelCommand(program: Command): void {
  program
    .command('export-model')
    .description('write the language model, the phrase table or the learned dictionary to a file')
    .argument('<memory>', 'the memory file')
    .addArgument(new Argument('<kind>', 'the model to write').choices(MODEL_KINDS))
    .argument('<file>', 'ends in .gz if it is to be compressed')
    .addOption(threadsOption())
    .action(async (path: string, kind: ModelFile, file: string, { threads }: { threads: number }) => {
      const { lines } = await withMemory(path, threads, (memory) =>
        interruptible((watching) => memory.exportModel(kind, file, watching)),
      );
      await printLine(`${file}: ${lines} line${lines === 1 ? '' : 's'} written`);
    });
}
