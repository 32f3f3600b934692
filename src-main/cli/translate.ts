import { fstatSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { CONTEXT_RATE } from '../../src-shared/job-match.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { ENGINE_NAMES, type EngineName } from '../../src-shared/suggestion.ts';
import { mapWithEngines } from '../memory/engines/batch.ts';
import { readinessForEngine } from '../memory/engines/calls.ts';
import { type TranslatedLine, translateAndLearn } from '../memory/engines/simulation.ts';
import { directionOf, loadEngine, reverseOption } from './engine.ts';
import { asJsonLine, asOneLine, printLine } from './lines.ts';
import { encodingOption, integer, threadsOption } from './options.ts';
import { withProgress } from './progress.ts';
import { allSegments, fileSegments, segmentLines } from './segments.ts';
import { translateDocument } from './translate-document.ts';

interface Options {
  engine: EngineName;
  json?: boolean;
  learn?: string;
  output?: string;
  min?: number;
  reverse?: boolean;
  threads: number;
  encoding?: string;
}

export function addTranslateCommand(program: Command): void {
  program
    .command('translate')
    .description('translate standard input, one line out for each line in, or pre-translate a document')
    .argument('<memory>', 'the memory to translate from')
    .argument('[document]', 'a file to pre-translate in its own format')
    .addOption(new Option('-o, --output <file>', 'where to write the document').conflicts(['json', 'learn']))
    .option(
      '--min <n>',
      'fill only the segments of the document that have a match of n% or more',
      integer(1, CONTEXT_RATE),
    )
    .addOption(new Option('--engine <name>', 'the engine to use').choices(ENGINE_NAMES).default('best'))
    .option('--json', 'print a JSON object a line, with the origin of every piece')
    .option('--learn <reference>', 'learn the reference of each line after translating it; the memory is not changed')
    .addOption(reverseOption())
    .addOption(threadsOption())
    .addOption(encodingOption())
    .action(translate);
}

function translate(path: string, document: string | undefined, options: Options, command: Command): Promise<void> {
  const { output, min } = options;
  if (document === undefined) {
    if (output !== undefined || min !== undefined)
      command.error('error: --output and --min need a document to translate');
    return translateLines(path, options, command);
  }
  if (!output) command.error('error: name the file to write with -o');
  const engine = command.getOptionValueSource('engine') === 'default' ? undefined : options.engine;
  return translateDocument(path, document, { ...options, output, engine });
}

async function translateLines(path: string, options: Options, command: Command): Promise<void> {
  const { engine, json, learn, threads, encoding } = options;
  if (learn === '-' || learn === '') command.error('error: standard input holds the source, so name a file to learn');
  const references = learn && { name: learn, lines: await fileSegments(learn, encoding) };
  // A file is read whole, so that its progress can be shown. A pipe is answered line by line.
  const sources = fstatSync(0).isFile() ? await allSegments(undefined, encoding) : segmentLines(undefined, encoding);
  const seed = await loadEngine(path, readinessForEngine(engine), threads, directionOf(options));
  const results = references
    ? translateAndLearn(seed, engine, sources, references)
    : mapWithEngines(seed, threads, sources, async (source, ask) => ({
        source,
        suggestion: await ask('translate', plainSegment(source), engine),
      }));

  const total = Array.isArray(sources) && !process.stdout.isTTY ? sources.length : undefined;
  await withProgress(async (report) => {
    let done = 0;
    for await (const line of results) {
      done++;
      if (total) report({ stage: 'Translating', done, total });
      if (!json) for (const warning of line.suggestion.warnings) console.error(`Line ${done}: ${warning}`);
      await printLine(json ? asJson(line) : asOneLine(line.suggestion.target.text));
    }
  });
}

function asJson({ source, suggestion }: TranslatedLine): string {
  const { target, spans, match, confidence, warnings } = suggestion;
  return asJsonLine({
    source,
    target: target.text,
    spans: spans.map(({ text, origin, examples, unknown }) => ({ text, origin, examples, unknown })),
    match,
    confidence: Number(confidence.toFixed(3)),
    warnings,
  });
}
