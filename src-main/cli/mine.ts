import type { Command } from 'commander';
import { MINING_THRESHOLD, REVIEW_COLLECTION } from '../../src-shared/mining.ts';
import { encodingOption, probability, threadsOption } from './options.ts';
import { printPairs } from './printing.ts';
import { withMemory } from './running.ts';

interface Options {
  min: number;
  add?: boolean;
  encoding?: string;
  threads: number;
}

export function addMineCommand(program: Command): void {
  program
    .command('mine')
    .description('find translations in comparable text, and print them as a JSON object a line')
    .argument('<memory>', 'the memory to learn from')
    .argument('<source>', 'text in the source language: a file with one unit a line, a document, or a folder of them')
    .argument('<target>', 'text in the target language, likewise')
    .option('--min <score>', 'the lowest probability of a pair, from 0 to 1', probability, MINING_THRESHOLD)
    .option('--add', `also put the pairs in the collection "${REVIEW_COLLECTION}", which is switched off`)
    .addOption(encodingOption())
    .addOption(threadsOption())
    .action(async (path: string, source: string, target: string, { threads, ...options }: Options) => {
      const found = await withMemory(path, threads, (memory, onProgress) =>
        memory.mine(source, target, { ...options, onProgress }),
      );
      await printPairs(found, REVIEW_COLLECTION);
    });
}
