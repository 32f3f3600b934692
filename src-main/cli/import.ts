import { type Command, InvalidArgumentError, Option } from 'commander';
import { columnFields } from '../../src-shared/api/schemas.ts';
import { COLUMN_FIELDS, DATE_ORDERS, type ImportReport } from '../../src-shared/import.ts';
import { IMPORT_EXTENSIONS, type ImportOptions, importFiles } from '../library.ts';
import { encodingOption, integer, language, threadsOption } from './options.ts';
import { describeRemark, printLine, printWarnings } from './printing.ts';
import { interruptible } from './running.ts';

type Options = ImportOptions & { json?: boolean };

function columns(value: string): [number, number] {
  const [, source, target] = /^([1-9]\d{0,3}),([1-9]\d{0,3})$/.exec(value) ?? [];
  if (source === target) throw new InvalidArgumentError('Give two different column numbers, such as 2,3.');
  return [Number(source) - 1, Number(target) - 1];
}

function fields(value: string): Options['fields'] {
  const { data } = columnFields.safeParse(value);
  if (data) return data;
  throw new InvalidArgumentError(
    `Give fields and their columns, as in notes:3,status:4. Choose from ${COLUMN_FIELDS.join(', ')}.`,
  );
}

function describe(
  { languages, collection, collections = [collection], added, merged, terms, dictionaries = [], skipped }: ImportReport,
  memory: string,
): string {
  const skips = skipped.reduce((sum, { count }) => sum + count, 0);
  const lines = [`${memory} (${languages.source} to ${languages.target})`];
  const hasTerms = terms.added + terms.merged > 0;
  const home = added > 0 ? `, in the collection${collections.length > 1 ? 's' : ''} "${collections.join('", "')}"` : '';
  for (const { name, entries } of dictionaries) lines.push(`Dictionary "${name}": ${entries} entries`);
  if (added + merged > 0 || (!hasTerms && dictionaries.length === 0))
    lines.push(`Examples: ${added} added${home}; ${merged} merged as duplicates`);
  if (hasTerms) lines.push(`Terms: ${terms.added} added; ${terms.merged} merged as duplicates`);
  return [...lines, `${skips} skipped`, ...skipped.map((remark) => `  ${describeRemark(remark)}`)].join('\n');
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('add examples, terms or a dictionary to a memory, creating it if need be')
    .argument('<memory>', 'the memory file')
    .argument('<files...>', 'files or folders to import')
    .option('--parallel', 'the files are two line-aligned texts: the source, then the target')
    .option('--from <language>', 'the source language, such as en', language)
    .option('--to <language>', 'the target language, such as fr-CA', language)
    .option('--collection <name>', 'the collection to add to (default: one named after the first file)')
    .option('--terms', 'take the entries as terms, not as examples')
    .option('--dictionary', "take each file as a general dictionary: a table, or FreeDict's TEI or dictd files")
    .option('--columns <source,target>', "which of a table's columns to take, counted from 1", columns)
    .option('--fields <field:column,...>', "what a table's other columns hold, as in status:3,notes:4", fields)
    .option('--first-row <n>', 'the first row of a table that holds a pair', integer(1))
    .addOption(new Option('--dates <order>', 'how to read a date such as 01/02/2024').choices(DATE_ORDERS))
    .addOption(new Option('--format <extension>', 'read the files as this format').choices(IMPORT_EXTENSIONS))
    .addOption(encodingOption())
    .option('--json', 'print the report as JSON')
    // Scripts may pass it to every long command. An import uses one thread.
    .addOption(threadsOption().hideHelp())
    .action(async (memory: string, paths: string[], { json, ...options }: Options, command: Command) => {
      if (options.parallel && paths.length !== 2)
        command.error('error: --parallel takes a source file and a target file');
      const result = await interruptible((watching) =>
        importFiles(memory, paths, { ...options, ...watching, threads: 1, foreground: true }),
      );
      printWarnings(result.warnings);
      await printLine(json ? JSON.stringify(result) : describe(result, memory));
    });
}
