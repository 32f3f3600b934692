import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { UserError } from '../../src-shared/errors.ts';
import { languageFit } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { DOUBTFUL } from '../../src-shared/pairing.ts';
import { withThreads } from '../background/pool.ts';
import { addAligned } from '../memory/bitext/adding.ts';
import { examplesOf, type PairingRunner, pairDocuments } from '../memory/bitext/pair.ts';
import { pairLines } from '../memory/bitext/pair-lines.ts';
import { reversed } from '../memory/bitext/sentences.ts';
import { runOnMemory } from './engine.ts';
import { asJsonLine, printLine } from './lines.ts';
import { encodingOption, language, probability, threadsOption } from './options.ts';
import { withProgress } from './progress.ts';
import { printWarning } from './remarks.ts';

interface Options {
  from?: string;
  to?: string;
  memory?: string;
  lines?: boolean;
  min?: number;
  add?: string;
  encoding?: string;
  threads: number;
}

type Paths = [source: string, target: string];

export function addPairCommand(program: Command): void {
  program
    .command('pair')
    .description('align a document with its translation, and print the pairs as a JSON object a line')
    .argument('<source>', 'the document')
    .argument('<target>', 'its translation')
    .option('--from <language>', "the document's language (default: the memory's source language)", language)
    .option('--to <language>', "the translation's language (default: the memory's target language)", language)
    .option('--memory <memory>', 'a memory to take a lexicon from')
    .addOption(
      new Option('--lines', 'read one sentence a line, and print one link a line, from 0: [3, 4]:[5]').conflicts([
        'min',
        'add',
      ]),
    )
    .option('--min <score>', `the lowest confidence of a pair (default: 0, or ${DOUBTFUL} with --add)`, probability)
    .option('--add <collection>', 'also add the pairs to this collection of the memory')
    .addOption(encodingOption())
    .addOption(threadsOption())
    .action(async (source: string, target: string, options: Options, command: Command) => {
      const { memory, from, to, threads } = options;
      if (!memory && options.add !== undefined) command.error('error: --add needs --memory');
      if (!memory && !(from && to)) command.error('error: give --from and --to, or --memory');
      const lines = await (memory
        ? runOnMemory(memory, threads, async (runner) => {
            const own = await runner.withMemory(({ languages }) => languages);
            const reverse = isReverse(own, options);
            return linesOf([source, target], reverse ? reversed(own) : own, options, { ...runner, reverse });
          })
        : withProgress((report) =>
            withThreads(
              threads,
              (runner) => linesOf([source, target], { source: `${from}`, target: `${to}` }, options, runner),
              report,
            ),
          ));
      for (const line of lines) await printLine(line);
    });
}

function isReverse(own: LanguagePair, { from, to, memory }: Options): boolean {
  const [forward, backward] = [own, reversed(own)].map(
    ({ source, target }) => languageFit(source, from ?? source) * languageFit(target, to ?? target),
  );
  if (forward > 0 || backward > 0) return backward > forward;
  throw new UserError(`${memory} is from ${own.source} to ${own.target}. Name a memory in the documents' languages.`);
}

async function linesOf(
  paths: Paths,
  languages: LanguagePair,
  options: Options,
  runner: PairingRunner,
): Promise<string[]> {
  const { encoding, add: collection, min = collection === undefined ? 0 : DOUBTFUL } = options;
  const [source, target] = paths.map((path) => ({ name: path, path }));
  if (options.lines) {
    const links = await pairLines([source, target], encoding, runner);
    return links.map((link) => `[${link.source.join(', ')}]:[${link.target.join(', ')}]`);
  }
  const pairing = await pairDocuments([source, target], { languages, encoding }, runner);
  pairing.warnings.forEach(printWarning);
  if (collection !== undefined) {
    const [one, other] = paths.map((path) => basename(path));
    const rows = pairing.rows.map((row) => (runner.reverse ? { ...row, source: row.target, target: row.source } : row));
    const examples = examplesOf({ ...pairing, source: one, rows }, min);
    const addition = { name: `${one} aligned with ${other}`, collection };
    const report = await runner.withMemory?.((memory) => addAligned(memory, examples, addition, runner));
    console.error(`${report?.added} added to "${collection}"; ${report?.merged} known already`);
  }
  return examplesOf(pairing, min).map(({ source, target, score }) =>
    asJsonLine({ source: source.text, target: target.text, score }),
  );
}
