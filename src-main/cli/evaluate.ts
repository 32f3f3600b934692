import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OtherSystem } from '../../src-shared/evaluation.ts';
import { ENGINE_NAMES, type EngineName } from '../../src-shared/suggestion.ts';
import { Output, outputsIn, readLines, segmentTable, TABLE_FORMATS } from '../library.ts';
import { evaluationReport } from './evaluation-report.ts';
import { encodingOption, enginesOption, integer, reverseOption, threadsOption } from './options.ts';
import { printLine } from './printing.ts';
import { gathered, readTestSet } from './reading.ts';
import { withReferences } from './running.ts';

interface Options {
  engine: EngineName[];
  test?: string[];
  system?: { name: string; file: string }[];
  save?: string;
  size?: number;
  seed?: number;
  json?: boolean;
  output?: string;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

function addSystem(given: string, earlier: Options['system'] = []): Options['system'] {
  const [, name, file] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  if (!file) throw new InvalidArgumentError('Give a name and a file, as in deepl=test.out.');
  return [...earlier, { name, file }];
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
    .option(
      '--system <name=file...>',
      "another system's translations of the test source, scored as a column",
      addSystem,
    )
    .option('--save <name>', 'keep the run in the memory, for the app to show')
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
  const { engine: engines, size, seed, reverse, output, save, system = [] } = options;
  if (system.length > 0 && !options.test)
    command.error('error: --system needs --test, whose source its file translates');
  if (options.test?.length === 1) command.error('error: --test takes a source file and at least one reference file');
  const format = TABLE_FORMATS.find((known) => extname(output ?? '').toLowerCase() === `.${known}`);
  if (output !== undefined && !format) command.error('error: --output takes a file name that ends in .tsv or .csv');

  const table =
    output === undefined
      ? undefined
      : new Output(output, path, [...(options.test ?? []), ...system.map(({ file }) => file)]);
  const set = options.test && (await readTestSet(options.test, options.encoding));
  const systems: OtherSystem[] = [];
  for (const { name, file } of system) {
    if (set)
      systems.push({
        name,
        outputs: outputsIn(file, await gathered(readLines(file, { encoding: options.encoding })), set),
      });
  }
  const evaluation = await withReferences(path, options.threads, (memory, onProgress) =>
    memory.evaluate({ engines, test: set?.segments, systems, save, size, seed, reverse, onProgress }),
  );
  await printLine(options.json ? JSON.stringify(evaluation) : evaluationReport(evaluation));
  if (table && format) await table.write([segmentTable(evaluation, format)]);
}
