import { fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { CONTEXT_RATE } from '../../src-shared/job-match.ts';
import { ENGINE_NAMES } from '../../src-shared/suggestion.ts';
import type { EngineName, Suggestion } from '../library.ts';
import { encodingOption, integer, reverseOption, threadsOption } from './options.ts';
import { asJsonLine, asOneLine, printLine, printWarning } from './printing.ts';
import { gathered, segmentLines, tapped } from './reading.ts';
import { withReferences } from './running.ts';

interface Options {
  engine: EngineName;
  json?: boolean;
  learn?: string;
  output?: string;
  min?: number;
  lockKeys?: string[];
  to?: string;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

export function addTranslateCommand(program: Command): void {
  program
    .command('translate')
    .description('translate standard input, one line out for each line in, or pre-translate a document')
    .argument('<memory>', 'the memory to translate from')
    .argument('[document]', 'a file, package or folder to pre-translate in its own format')
    .addOption(new Option('-o, --output <file>', 'where to write the document').conflicts(['json', 'learn']))
    .option(
      '--min <n>',
      'fill only the segments of the document that have a match of n% or more',
      integer(1, CONTEXT_RATE),
    )
    .option(
      '--lock-keys <patterns>',
      'leave the values of these keys of a JSON file as they are, as in id,meta.*',
      (patterns: string, earlier: string[] = []) => [...earlier, ...patterns.split(',')],
    )
    .option('--to <language>', 'the target language to take from a Trados package, if not the one that fits')
    .addOption(new Option('--engine <name>', 'the engine to use').choices(ENGINE_NAMES).default('best'))
    .option('--json', 'print a JSON object a line, with the origin of every piece')
    .option('--learn <reference>', 'learn the reference of each line after translating it; the memory is not changed')
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(translate);
}

async function translate(
  path: string,
  document: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  const { output, min, lockKeys: lockedKeys, to, reverse, threads, encoding } = options;
  if (document === undefined) {
    if (to !== undefined) command.error('error: --to needs a Trados package to translate');
    if (output !== undefined || min !== undefined || lockedKeys)
      command.error(
        lockedKeys
          ? 'error: --lock-keys needs a JSON file to translate'
          : 'error: --output and --min need a document to translate',
      );
    return translateLines(path, options, command);
  }
  if (!output) command.error('error: name the file to write with -o');
  const engine = command.getOptionValueSource('engine') === 'default' ? undefined : options.engine;
  const {
    matched,
    fuzzy,
    machine,
    left,
    warnings,
    references = [],
  } = await withReferences(path, threads, (memory, onProgress) =>
    memory.translateDocument(document, output, { min, engine, lockedKeys, to, reverse, encoding, onProgress }),
  );
  warnings.forEach(printWarning);
  const matches = `${matched - fuzzy} from exact matches, ${fuzzy} from fuzzy matches`;
  await printLine(`${output}: ${matches}, ${machine} by machine, ${left} left untranslated`);
  for (const each of references) await printLine(`${each.matched} of the matches came from the reference ${each.name}`);
}

async function translateLines(path: string, options: Options, command: Command): Promise<void> {
  const { engine, json, learn: name, reverse, threads, encoding } = options;
  if (name === '-' || name === '') command.error('error: standard input holds the source, so name a file to learn');
  const learn = name ? { name, lines: await gathered(segmentLines(name, encoding)) } : undefined;
  // A file is read whole, so that its progress can be shown. A pipe is answered line by line.
  const input = segmentLines(undefined, encoding);
  const whole = fstatSync(0).isFile() ? await gathered(input) : undefined;
  await withReferences(path, threads, async (memory, onProgress, clear) => {
    const unanswered: string[] = [];
    const sources = tapped(whole ?? input, { onStart: clear, onRead: (line) => unanswered.push(line) });
    let done = 0;
    for await (const suggestion of memory.translateAll(sources, { engine, learn, reverse, onProgress })) {
      const source = unanswered.shift() as string;
      done++;
      if (whole && !process.stdout.isTTY) onProgress({ stage: 'Translating', done, total: whole.length });
      if (!json) for (const warning of suggestion.warnings) console.error(`Line ${done}: ${warning}`);
      await printLine(json ? asJson(source, suggestion) : asOneLine(suggestion.target.text));
    }
  });
}

function asJson(source: string, suggestion: Suggestion): string {
  const { target, spans, match, confidence, warnings } = suggestion;
  return asJsonLine({
    source,
    target: target.text,
    spans: spans.map(({ text, origin, examples, references, unknown }) => ({
      text,
      origin,
      examples,
      references,
      unknown,
    })),
    match,
    confidence: Number(confidence.toFixed(3)),
    warnings,
  });
}
