import type { Command } from 'commander';
import { MINING_THRESHOLD, REVIEW_COLLECTION } from '../../src-shared/mining.ts';
import { corpusAt, type MiningOrder, mine, queueMined } from '../memory/bitext/mine.ts';
import { runOnMemory } from './engine.ts';
import { asJsonLine, printLine } from './lines.ts';
import { encodingOption, probability, threadsOption } from './options.ts';
import { printWarning } from './remarks.ts';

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
    .action(async (path: string, source: string, target: string, { min, add, encoding, threads }: Options) => {
      const order: MiningOrder = { corpora: [corpusAt(source), corpusAt(target)], least: min, encoding };
      const { mining, queued } = await runOnMemory(path, threads, async (runner) => {
        const mining = await mine(order, runner);
        return { mining, queued: add && (await queueMined(mining, order, runner)) };
      });
      mining.warnings.forEach(printWarning);
      if (queued) console.error(`${queued.added} added to "${REVIEW_COLLECTION}"; ${queued.merged} known already`);
      for (const { source, target, score } of mining.pairs) await printLine(asJsonLine({ source, target, score }));
    });
}
