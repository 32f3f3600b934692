import type { Command } from 'commander';
import { UserError } from '../../src-shared/errors.ts';
import { MAX_SEGMENT_LENGTH } from '../../src-shared/segment.ts';
import { confidenceInterval, type Difference, pairedBootstrap } from '../engine/metrics/bootstrap.ts';
import { type Metric, segmentStatistics, totalScore } from '../engine/metrics/metric.ts';
import { METRICS } from '../engine/metrics/metrics.ts';
import { allLines, printLine } from './lines.ts';
import { encodingOption } from './options.ts';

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

interface Result {
  score: number;
  interval?: { low: number; high: number };
  difference?: Difference;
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
    .action(score);
}

async function score(referencePaths: string[], options: Options, command: Command): Promise<void> {
  const paths = options.baseline === undefined ? referencePaths : [...referencePaths, options.baseline];
  if (paths.some((path) => path === '-' || path === '')) {
    command.error('error: standard input holds the translations, so name a file for each reference and baseline');
  }
  const texts: Text[] = [];
  for (const path of paths) texts.push({ name: path, lines: await allLines(path, options.encoding) });
  texts.unshift({ name: 'Standard input', lines: await allLines('-', options.encoding) });

  const [candidates, ...others] = parallelLines(texts);
  const baseline = options.baseline === undefined ? undefined : others.pop();
  const references = candidates.map((_, line) => others.map((lines) => lines[line]));
  const results = Object.entries(METRICS).map(([key, metric]) => {
    const statistics = segmentStatistics(metric, candidates, references);
    const result: Result = { score: totalScore(metric, statistics) };
    if (options.confidence) {
      const { low, high } = confidenceInterval(metric, statistics);
      result.interval = { low, high };
    }
    if (baseline)
      result.difference = pairedBootstrap(metric, statistics, segmentStatistics(metric, baseline, references));
    return { key, metric, result };
  });

  if (!options.json) return printLine(results.map(({ metric, result }) => describe(metric, result)).join('\n'));
  const byMetric = (part: keyof Result): object =>
    Object.fromEntries(results.map(({ key, result }) => [key, result[part]]));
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
  if (count === 0) throw new UserError(`${shortest.name} is empty. Give one line for each segment.`);
  for (const { name, lines } of texts) {
    if (lines.slice(count).some((line) => line.trim() !== '')) {
      throw new UserError(
        `${name} has ${lines.length} lines, but ${shortest.name} has ${count}. Give each exactly one line for each segment.`,
      );
    }
    const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
    if (long >= 0) {
      const limit = MAX_LINE_LENGTH.toLocaleString('en');
      throw new UserError(`${name}, line ${long + 1} is longer than ${limit} characters. Give one segment a line.`);
    }
  }
  return texts.map(({ lines }) => lines.slice(0, count));
}

function describe(metric: Metric, { score, interval, difference }: Result): string {
  const parts = [metric.name.padEnd(4), score.toFixed(2).padStart(6)];
  if (interval) parts.push(`(${interval.low.toFixed(2)} to ${interval.high.toFixed(2)})`);
  if (difference) {
    const { value, p } = difference;
    const verdict = value === 0 ? 'the same as' : value > 0 === metric.higherIsBetter ? 'better than' : 'worse than';
    parts.push(`${value < 0 ? '' : '+'}${value.toFixed(2)}, ${verdict} the baseline, p = ${p.toFixed(3)}`);
  }
  return parts.join('  ');
}
