import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { ENGINE_NAMES, type EngineName } from '../../src-shared/suggestion.ts';
import { Output, segmentTable, TABLE_FORMATS } from '../library.ts';
import { evaluationReport } from './evaluation-report.ts';
import { encodingOption, enginesOption, integer, reverseOption, threadsOption } from './options.ts';
import { printLine } from './printing.ts';
import { readTestSet } from './reading.ts';
import { withMemory } from './running.ts';

interface Options {
  engine: EngineName[];
  test?: string[];
  size?: number;
  seed?: number;
  json?: boolean;
  output?: string;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

export function addEvaluateCommand(program: Command): void {
  program
    .command('evaluate')
    .description('score the engines on examples held out of the memory, or on test files')
    .argument('<memory>', 'the memory to evaluate')
    .addOption(enginesOption('the engines to compare', ENGINE_NAMES).default(['tm', 'ebmt', 'smt', 'best']))
    .addOption(
      new Option('--test <files...>', 'a source file, then its references, one segment a line').conflicts([
        'size',
        'seed',
      ]),
    )
    .option('--size <n>', 'how many examples to hold out (default: a tenth, at most 1000)', integer(1))
    .option('--seed <n>', 'hold out another choice of examples', integer(0, 2 ** 31 - 1))
    .option('--json', 'print the whole result, every segment included, as one JSON object')
    .option('-o, --output <file>', 'write the segments side by side to a .tsv or .csv file')
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(run);
}

async function run(path: string, options: Options, command: Command): Promise<void> {
  const { engine: engines, size, seed, reverse, output } = options;
  if (options.test?.length === 1) command.error('error: --test takes a source file and at least one reference file');
  const format = TABLE_FORMATS.find((known) => extname(output ?? '').toLowerCase() === `.${known}`);
  if (output !== undefined && !format) command.error('error: --output takes a file name that ends in .tsv or .csv');

  const table = output === undefined ? undefined : new Output(output, path, options.test);
  const test = options.test && (await readTestSet(options.test, options.encoding));
  const evaluation = await withMemory(path, options.threads, (memory, onProgress) =>
    memory.evaluate({ engines, test, size, seed, reverse, onProgress }),
  );
  await printLine(options.json ? JSON.stringify(evaluation) : evaluationReport(evaluation));
  if (table && format) await table.write([segmentTable(evaluation, format)]);
}
