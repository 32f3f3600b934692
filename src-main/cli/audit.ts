import { type Command, Option } from 'commander';
import { FAULT_KINDS, type FaultKind } from '../../src-shared/audit.ts';
import type { AuditFinding } from '../library.ts';
import { integer, probability, threadsOption } from './options.ts';
import { asJsonLine, printLine } from './printing.ts';
import { withMemory } from './running.ts';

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
    .action(async (path: string, { kind: kinds, threads, ...options }: Options) => {
      const findings = await withMemory(path, threads, (memory, onProgress) =>
        memory.audit({ ...options, kinds, onProgress }),
      );
      for (const line of findings.flatMap(linesOf)) await printLine(line);
    });
}

/** Each example of a set of duplicates or of a conflict has a line, and `group` names the set by its first id. */
function linesOf({ examples, kind, score, reason, repair }: AuditFinding): string[] {
  return examples.map(({ id, source, target }) =>
    asJsonLine({
      id,
      source: source.text,
      target: target.text,
      kind,
      score: Number(score.toFixed(4)),
      reason,
      group: examples.length > 1 ? examples[0].id : undefined,
      repair: repair && { source: repair.source.text, target: repair.target.text },
    }),
  );
}
