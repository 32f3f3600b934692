import { type Command, Option } from 'commander';
import { FAULT_KINDS, type FaultKind } from '../../src-shared/audit.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { audit } from '../memory/bitext/audit.ts';
import { collectionId } from '../memory/export/export.ts';
import { runOnMemory } from './engine.ts';
import { asJsonLine, printLine } from './lines.ts';
import { integer, probability, threadsOption } from './options.ts';

interface Options {
  kind?: FaultKind[];
  collection?: string;
  min: number;
  top?: number;
  kept?: boolean;
  threads: number;
}

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description('print the doubtful examples, worst first, as a JSON object a line')
    .argument('<memory>', 'the memory to audit')
    .addOption(new Option('--kind <kind...>', 'only faults of these kinds').choices(FAULT_KINDS))
    .option('--collection <name>', 'only the examples of this collection')
    .option('--min <score>', 'the lowest score to print, from 0 to 1', probability, 0)
    .option('--top <n>', 'the most findings to print', integer(1))
    .option('--kept', 'also print the findings that were kept in the review queue')
    .addOption(threadsOption())
    .action(async (path: string, options: Options) => {
      for (const line of await runOnMemory(path, options.threads, (runner) => linesOf(options, runner)))
        await printLine(line);
    });
}

/** Each example of a set of duplicates or of a conflict has a line, and `group` names the set by its first id. */
async function linesOf(options: Options, runner: MemoryRunner): Promise<string[]> {
  const { kind: kinds = FAULT_KINDS, collection: name, min, top } = options;
  const collection = name === undefined ? name : await runner.withMemory((memory) => collectionId(memory, name));
  const wanted = (await audit({ collection }, runner)).findings
    .filter(({ kind, score, kept }) => kinds.includes(kind) && score >= min && (options.kept || !kept))
    .slice(0, top);
  return runner.withMemory((memory) =>
    wanted.flatMap(({ examples, kind, score, reason, repair }) =>
      memory.examples.stored(examples).map(({ id, source, target }) =>
        asJsonLine({
          id,
          source: source.text,
          target: target.text,
          kind,
          score: Number(score.toFixed(4)),
          reason,
          group: examples.length > 1 ? examples[0] : undefined,
          repair: repair && { source: repair.source.text, target: repair.target.text },
        }),
      ),
    ),
  );
}
