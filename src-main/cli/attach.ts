import type { Command } from 'commander';
import { USUAL_PENALTY } from '../../src-shared/references.ts';
import { directionLabel } from '../../src-shared/view.ts';
import type { Reference, ReferenceChange } from '../library.ts';
import { integer } from './options.ts';
import { printLine } from './printing.ts';
import { withMemory } from './running.ts';

export function addAttachCommand(program: Command): void {
  program
    .command('attach')
    .description('let a memory take matches, examples and terms from another, and list its references')
    .argument('<memory>', 'the memory to work in')
    .argument('[other]', 'the reference, which is only ever read (without it, nothing is changed)')
    .option(
      '--penalty <points>',
      `what is taken off the rates of its matches (default: ${USUAL_PENALTY})`,
      integer(0, 100),
    )
    .option('--rank <n>', 'its place among the references, from 1 (default: the last)', integer(1))
    .action((path: string, other: string | undefined, change: ReferenceChange, command: Command) => {
      if (other === undefined && Object.keys(change).length > 0) command.error('error: name the memory to attach');
      return withMemory(path, 1, async (memory) => {
        if (other !== undefined) await memory.attach(other, change);
        const references = await memory.references();
        if (references.length === 0) console.error(`${path} has no references.`);
        for (const reference of references) await printLine(describe(reference));
      });
    });
}

export function addDetachCommand(program: Command): void {
  program
    .command('detach')
    .description('stop using a reference, which stays as it is')
    .argument('<memory>', 'the memory that has the reference')
    .argument('<other>', "the reference's path or name")
    .action(async (path: string, other: string) => {
      const detached = await withMemory(path, 1, (memory) => memory.detach(other));
      await printLine(`Detached ${detached.path}.`);
    });
}

function describe({ rank, path, penalty, content, fault }: Reference): string {
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const facts = content
    ? [
        directionLabel('forward', content.languages),
        counted(content.examples, 'example'),
        counted(content.terms, 'term'),
      ].join(', ')
    : fault?.error;
  return `${rank}. ${path} (penalty ${penalty}): ${facts}`;
}
