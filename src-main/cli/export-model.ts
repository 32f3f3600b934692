import { Argument, type Command } from 'commander';
import { exportModel, MODEL_KINDS, type ModelKind } from '../memory/export/model.ts';
import { Output } from '../memory/export/output.ts';
import { loadEngine } from './engine.ts';
import { interruptible } from './interruption.ts';
import { printLine } from './lines.ts';
import { threadsOption } from './options.ts';
import { withProgress } from './progress.ts';

export function addExportModelCommand(program: Command): void {
  program
    .command('export-model')
    .description('write the language model, the phrase table or the learned dictionary to a file')
    .argument('<memory>', 'the memory file')
    .addArgument(new Argument('<kind>', 'the model to write').choices(MODEL_KINDS))
    .argument('<file>', 'ends in .gz if it is to be compressed')
    .addOption(threadsOption())
    .action(async (memory: string, kind: ModelKind, file: string, { threads }: { threads: number }) => {
      const output = new Output(file, memory);
      const seed = await loadEngine(memory, 'models', threads);
      const lines = await interruptible((signal) =>
        withProgress((report) => exportModel(seed, kind, output, { report, signal })),
      );
      await printLine(`${file}: ${lines} line${lines === 1 ? '' : 's'} written`);
    });
}
