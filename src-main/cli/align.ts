import { type Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../src-shared/errors.ts';
import { ALIGNER_NAMES, type AlignerOptions, DEFAULT_THRESHOLD } from '../engine/alignment/aligner.ts';
import { type Bitext, linksAt } from '../engine/alignment/bitext.ts';
import { linkNotation, paperNotation } from '../engine/alignment/notation.ts';
import { bitextOf, SpacedText, spacedWords } from '../engine/alignment/plain-text.ts';
import { alignText } from '../engine/alignment/repeats.ts';
import { DIRECTIONS, SYMMETRISATIONS } from '../engine/alignment/symmetrise.ts';
import { sentenceCount } from '../engine/corpus/sentences.ts';
import { withThreads } from '../workspace/threads/pool.ts';
import { chosenModel, ladderOptions, reportPerplexity } from './align-ladder.ts';
import { inputLines, printLine } from './lines.ts';
import { encodingOption, threadsOption } from './options.ts';
import { withProgress } from './progress.ts';

/** A link holds each position in 16 bits. */
const MAX_WORDS = 65_000;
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
      (job) => alignText(bitext, chosen, job),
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

/** A file's words, without the blank lines at its end, and how many lines it has with them. */
interface Side {
  text: SpacedText;
  filled: number;
  lines: number;
}

/** Reads both files, of which one may end in more blank lines. `sourceLines` receives the source as it is written. */
async function readBitext(source: string, target: string, encoding?: string, sourceLines?: string[]): Promise<Bitext> {
  const sides = [await readSide(source, encoding, sourceLines), await readSide(target, encoding)];
  const pairs = Math.min(sides[0].lines, sides[1].lines);
  if (sides.some(({ filled }) => filled > pairs)) {
    throw new UserError(
      `${source} has ${sides[0].lines} lines, but ${target} has ${sides[1].lines}. Give each exactly one line for each segment.`,
    );
  }
  for (const { text, filled } of sides) addBlanks(text, pairs - filled);
  return bitextOf(sides[0].text, sides[1].text);
}

async function readSide(path: string, encoding?: string, kept?: string[]): Promise<Side> {
  const text = new SpacedText();
  let [filled, lines] = [0, 0];
  for await (const line of inputLines(path, encoding)) {
    lines++;
    kept?.push(line);
    if (/^[ \t]*$/.test(line)) continue;
    addBlanks(text, lines - 1 - filled);
    filled = lines;
    if (text.add(line) > MAX_WORDS) {
      const limit = MAX_WORDS.toLocaleString('en');
      throw new UserError(`${path}, line ${lines} has more than ${limit} words. Give one segment a line.`);
    }
  }
  return { text, filled, lines };
}

function addBlanks(text: SpacedText, count: number): void {
  for (let added = 0; added < count; added++) text.add('');
}
