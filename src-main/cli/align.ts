import { type Command, InvalidArgumentError, Option } from 'commander';
import { withThreads } from '../background/pool.ts';
import { ALIGNER_NAMES, type AlignerOptions, DEFAULT_THRESHOLD } from '../engine/alignment/aligner.ts';
import { linkNotation, linksAt, paperNotation } from '../engine/alignment/bitext.ts';
import { alignText, spacedWords } from '../engine/alignment/plain-text.ts';
import { DIRECTIONS, SYMMETRISATIONS } from '../engine/alignment/symmetrise.ts';
import { sentenceCount } from '../engine/corpus/sentences.ts';
import { chosenModel, ladderOptions, reportPerplexity } from './align-ladder.ts';
import { readBitext } from './bitext-files.ts';
import { printLine } from './lines.ts';
import { encodingOption, threadsOption } from './options.ts';
import { withProgress } from './progress.ts';

const LINES_PER_WRITE = 1000;

interface Options extends AlignerOptions {
  notation: 'links' | 'paper';
  threads: number;
  encoding?: string;
}

export function addAlignCommand(program: Command): void {
  const command = program
    .command('align')
    .description('link the words of two line-aligned files of space-separated text')
    .argument('<source>', 'the source file, one segment a line')
    .argument('<target>', 'its translation, line by line')
    .addOption(new Option('--model <name>', 'the alignment model').choices(ALIGNER_NAMES).default('best'))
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
    .action(align);
  for (const option of ladderOptions()) command.addOption(option);
}

function probability(value: string): number {
  if (Number(value) > 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number above 0 and at most 1, such as 0.4.');
}

async function align(sourcePath: string, targetPath: string, options: Options, command: Command): Promise<void> {
  if (sourcePath === '-' && targetPath === '-') command.error('error: only one side can come from standard input');
  if (options.direction !== 'both' && (options.symmetrisation || options.threshold)) {
    command.error('error: --symmetrisation and --threshold combine two directions, so they need --direction both');
  }
  if (options.threshold && (options.symmetrisation ?? 'posterior') !== 'posterior') {
    command.error('error: --threshold needs --symmetrisation posterior');
  }
  const chosen = { ...options, ...chosenModel(command) };
  const sourceLines: string[] | undefined = options.notation === 'paper' ? [] : undefined;
  const bitext = await readBitext(sourcePath, targetPath, options.encoding, sourceLines);
  const { alignments } = await withProgress((report) =>
    withThreads(
      options.threads,
      (runner) => alignText(bitext, chosen, runner),
      chosen.model === 'best' ? report : reportPerplexity,
    ),
  );
  const pairs = sentenceCount(bitext.source);
  for (let first = 0; first < pairs; first += LINES_PER_WRITE) {
    const lines = Array.from({ length: Math.min(LINES_PER_WRITE, pairs - first) }, (_, offset) => {
      const links = linksAt(alignments, first + offset);
      return sourceLines ? paperNotation(spacedWords(sourceLines[first + offset]), links) : linkNotation(links);
    });
    await printLine(lines.join('\n'));
  }
}
