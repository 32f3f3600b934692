import { type Command, InvalidArgumentError, Option } from 'commander';
import { ALIGNMENT_MODELS } from '../../src-shared/models.ts';
import {
  type AlignOptions,
  alignerFor,
  alignWords,
  DEFAULT_THRESHOLD,
  DIRECTIONS,
  linkNotation,
  type Progress,
  paperNotation,
  parseSchedule,
  readLines,
  SYMMETRISATIONS,
  spacedWords,
} from '../library.ts';
import { encodingOption, threadsOption } from './options.ts';
import { printLine } from './printing.ts';
import { tapped } from './reading.ts';
import { withProgress } from './running.ts';

const LINES_PER_WRITE = 1000;

interface Options extends AlignOptions {
  notation: 'links' | 'paper';
  encoding?: string;
}

export function addAlignCommand(program: Command): void {
  program
    .command('align')
    .description('link the words of two line-aligned files of space-separated text')
    .argument('<source>', 'the source file, one segment a line')
    .argument('<target>', 'its translation, line by line')
    .addOption(new Option('--model <name>', 'the alignment model').choices(ALIGNMENT_MODELS).default('best'))
    .addOption(
      new Option('--direction <name>', 'forward gives each target word at most one link, reverse each source word')
        .choices(DIRECTIONS)
        .default('both'),
    )
    .addOption(
      new Option(
        '--symmetrisation <name>',
        'how both directions are combined: by default posterior for best, else grow-diag-final-and',
      ).choices(SYMMETRISATIONS),
    )
    .option('--threshold <p>', `the least posterior of a link (default: ${DEFAULT_THRESHOLD})`, probability)
    .addOption(
      new Option('--notation <name>', 'links prints 0-0 1-2, paper prints the(1) program(2,3)')
        .choices(['links', 'paper'])
        .default('links'),
    )
    .addOption(threadsOption())
    .addOption(encodingOption())
    .option('--schedule <steps>', 'the models to train, such as 1-2-3-4-5 or 1:5,hmm:5,3:3,4:3', schedule)
    .option('--viterbi', "above Model 1, train on each pair's best alignment alone")
    .option('--pegging', 'in Models 3 to 5, also climb with each plausible link held fixed (slow)')
    .action(align);
}

function schedule(text: string): string {
  try {
    parseSchedule(text);
    return text;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function probability(value: string): number {
  if (Number(value) > 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number above 0 and at most 1, such as 0.4.');
}

/** Shows training on standard error as a line for each iteration. */
function reportPerplexity({ iteration }: Progress): void {
  if (!iteration) return;
  const { model, direction, number, perplexity } = iteration;
  const name = model === 'hmm' ? 'HMM' : `Model ${model}`;
  console.error(`${name}, ${direction}, iteration ${number}: perplexity ${perplexity.toFixed(2)}`);
}

async function align(source: string, target: string, options: Options, command: Command): Promise<void> {
  const { notation, encoding, ...chosen } = options;
  if (source === '-' && target === '-') command.error('error: only one side can come from standard input');
  if (command.getOptionValueSource('model') === 'default') chosen.model = undefined;
  try {
    chosen.model = alignerFor(chosen, '--').model;
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  const written: string[] = [];
  const [sources, targets] = [source, target].map((path) => readLines(path || '-', { encoding }));
  const aligned = await withProgress((report) =>
    alignWords(notation === 'paper' ? tapped(sources, { onRead: (line) => written.push(line) }) : sources, targets, {
      ...chosen,
      names: [source, target],
      foreground: true,
      onProgress: chosen.model === 'best' ? report : reportPerplexity,
    }),
  );
  const lines: string[] = [];
  let pair = 0;
  for (const links of aligned) {
    lines.push(notation === 'paper' ? paperNotation(spacedWords(written[pair++]), links) : linkNotation(links));
    if (lines.length === LINES_PER_WRITE) await printLine(lines.splice(0).join('\n'));
  }
  if (lines.length > 0) await printLine(lines.join('\n'));
}
