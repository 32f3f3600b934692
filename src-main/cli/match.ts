import type { Command } from 'commander';
import { encodingOption, integer, reverseOption, threadsOption } from './options.ts';
import { asJsonLine, printLine } from './printing.ts';
import { segmentLines, tapped } from './reading.ts';
import { withReferences } from './running.ts';

interface Options {
  min: number;
  top: number;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

export function addMatchCommand(program: Command): void {
  program
    .command('match')
    .description('print the nearest examples for each line of standard input, as a JSON array a line')
    .argument('<memory>', 'the memory to search')
    .option('--min <percent>', 'the lowest match rate to show', integer(0, 101), 50)
    .option('--top <n>', 'the most matches to show for a line', integer(1), 5)
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(match);
}

function match(path: string, { threads, encoding, ...options }: Options): Promise<void> {
  return withReferences(path, threads, async (memory, onProgress, clear) => {
    const lines = tapped(segmentLines(undefined, encoding), { onStart: clear });
    for await (const matches of memory.matchAll(lines, { ...options, onProgress })) {
      const rows = matches.map(({ id, score, source, target, reference }) => ({
        id,
        score,
        source: source.text,
        target: target.text,
        reference,
      }));
      await printLine(asJsonLine(rows));
    }
  });
}
