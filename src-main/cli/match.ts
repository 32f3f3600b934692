import type { Command } from 'commander';
import { plainSegment } from '../../src-shared/segment.ts';
import { mapWithEngines } from '../memory/engines/batch.ts';
import { directionOf, loadEngine, reverseOption } from './engine.ts';
import { asJsonLine, printLine } from './lines.ts';
import { encodingOption, integer, threadsOption } from './options.ts';
import { segmentLines } from './segments.ts';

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

async function match(path: string, options: Options): Promise<void> {
  const { min, top, threads, encoding } = options;
  const seed = await loadEngine(path, 'index', threads, directionOf(options));
  const results = mapWithEngines(seed, threads, segmentLines(undefined, encoding), (line, ask) =>
    ask('match', plainSegment(line), { min, top }),
  );
  for await (const matches of results) {
    const rows = matches.map(({ id, score, source, target }) => ({
      id,
      score,
      source: source.text,
      target: target.text,
    }));
    await printLine(asJsonLine(rows));
  }
}
