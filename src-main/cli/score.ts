import type { Command } from 'commander';
import { METRIC_LABELS, METRIC_NAMES } from '../../src-shared/evaluation.ts';
import { MAX_SEGMENT_LENGTH } from '../../src-shared/segment.ts';
import { type MetricName, type MetricResult, readLines, score, UserError } from '../library.ts';
import { encodingOption } from './options.ts';
import { printLine } from './printing.ts';
import { gathered } from './reading.ts';

/** A translation can be longer than its source. */
const MAX_LINE_LENGTH = 2 * MAX_SEGMENT_LENGTH;

interface Options {
  json?: boolean;
  confidence?: boolean;
  baseline?: string;
  encoding?: string;
}

interface Text {
  name: string;
  lines: string[];
}

export function addScoreCommand(program: Command): void {
  program
    .command('score')
    .description('score the translations on standard input by BLEU, chrF, TER and WER')
    .argument('<reference...>', 'files of reference translations, one segment a line')
    .option('--json', 'print one JSON object')
    .option('--confidence', 'add 95% confidence intervals')
    .option('--baseline <file>', "compare with another system's translations by a paired bootstrap")
    .addOption(encodingOption())
    .action(run);
}

async function run(referencePaths: string[], options: Options, command: Command): Promise<void> {
  const paths = options.baseline === undefined ? referencePaths : [...referencePaths, options.baseline];
  if (paths.some((path) => path === '-' || path === '')) {
    command.error('error: standard input holds the translations, so name a file for each reference and baseline');
  }
  const texts: Text[] = [];
  const read = (path: string): Promise<string[]> => gathered(readLines(path, { encoding: options.encoding }));
  for (const path of paths) texts.push({ name: path, lines: await read(path) });
  texts.unshift({ name: 'Standard input', lines: await read('-') });

  const [candidates, ...others] = parallelLines(texts);
  const baseline = options.baseline === undefined ? undefined : others.pop();
  const references = candidates.map((_, line) => others.map((lines) => lines[line]));
  const { confidence } = options;
  const results = await score(candidates, references, { confidence, baseline, threads: 1, foreground: true });

  if (!options.json) return printLine(METRIC_NAMES.map((name) => describe(name, results[name])).join('\n'));
  const byMetric = (part: keyof MetricResult): object =>
    Object.fromEntries(METRIC_NAMES.map((name) => [name, results[name][part]]));
  const report = {
    ...byMetric('score'),
    confidence: options.confidence && byMetric('interval'),
    difference: baseline && byMetric('difference'),
  };
  return printLine(
    JSON.stringify(report, (_, value) => (typeof value === 'number' ? Number(value.toFixed(4)) : value)),
  );
}

/** The texts' lines, as many of each. Blank lines past the end of the shortest text are let go. */
function parallelLines(texts: Text[]): string[][] {
  const shortest = texts.reduce((a, b) => (b.lines.length < a.lines.length ? b : a));
  const count = shortest.lines.length;
  if (count === 0)
    throw new UserError('empty', `${shortest.name} is empty. Give one line for each segment.`, { file: shortest.name });
  for (const { name, lines } of texts) {
    if (lines.slice(count).some((line) => line.trim() !== '')) {
      throw new UserError(
        'line-counts',
        `${name} has ${lines.length} lines, but ${shortest.name} has ${count}. Give each exactly one line for each segment.`,
        { file: name, lines: lines.length, count },
      );
    }
    const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (long >= 0) {
      const limit = MAX_LINE_LENGTH.toLocaleString('en');
      throw new UserError(
        'too-large',
        `${name}, line ${long + 1} is longer than ${limit} characters. Give one segment a line.`,
        { file: name, line: long + 1, limit: MAX_LINE_LENGTH },
      );
    }
  }
  return texts.map(({ lines }) => lines.slice(0, count));
}

function describe(metric: MetricName, { score, interval, difference }: MetricResult): string {
  const parts = [METRIC_LABELS[metric].padEnd(4), score.toFixed(2).padStart(6)];
  if (interval) parts.push(`(${interval.low.toFixed(2)} to ${interval.high.toFixed(2)})`);
  if (difference) {
    const { value, p } = difference;
    const higherIsBetter = metric === 'bleu' || metric === 'chrf';
    const verdict = value === 0 ? 'the same as' : value > 0 === higherIsBetter ? 'better than' : 'worse than';
    parts.push(`${value < 0 ? '' : '+'}${value.toFixed(2)}, ${verdict} the baseline, p = ${p.toFixed(3)}`);
  }
  return parts.join('  ');
}
