import { type Command, Option } from 'commander';
import { DOUBTFUL } from '../../src-shared/pairing.ts';
import { type PairOptions, pairDocuments, pairLines } from '../library.ts';
import { encodingOption, language, probability, threadsOption } from './options.ts';
import { printLine, printPairs } from './printing.ts';
import { withProgress } from './running.ts';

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
    .action(async (source: string, target: string, flags: PairOptions & { lines?: boolean }, command: Command) => {
      const { lines, ...options } = { ...flags, foreground: true };
      const { memory, from, to, add } = options;
      if (!memory && add !== undefined) command.error('error: --add needs --memory');
      if (!memory && !(from && to)) command.error('error: give --from and --to, or --memory');
      if (lines) {
        const links = await withProgress((onProgress) => pairLines(source, target, { ...options, onProgress }));
        for (const link of links) await printLine(`[${link.source.join(', ')}]:[${link.target.join(', ')}]`);
      } else {
        const found = await withProgress((onProgress) => pairDocuments(source, target, { ...options, onProgress }));
        await printPairs(found, add);
      }
    });
}
