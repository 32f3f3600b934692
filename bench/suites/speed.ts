import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI, PRINT_USAGE } from '../command.ts';
import { dataLines, dataPath } from '../data.ts';
import { chanceOfDifference, scoreOf } from '../quality.ts';
import type { Figure } from '../suite.ts';
import { casesOf } from '../trained.ts';

/** A release's `out/main/cli.js`, to be timed beside this build. */
const RELEASE = process.env.SPEED_PEER;
/** A folder in which the trained memories are kept for the next run. */
const KEPT = process.env.SPEED_MEMORIES;

const TRIALS = { software: ['best', 'smt'], legal: ['best'] };

interface Timed {
  cpu: number;
  lines: string[];
}

async function run(cli: string, args: string[], input: string[] = []): Promise<Timed> {
  const running = promisify(execFile)(process.execPath, ['--import', PRINT_USAGE, cli, ...args], {
    maxBuffer: 2 ** 30,
  });
  running.child.stdin?.end(input.map((line) => `${line}\n`).join(''));
  const { stdout, stderr } = await running;
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
  return { cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, lines: stdout.split('\n').slice(0, -1) };
}

/** One build's translations of a test set by each engine, untuned. What a single unknown word takes counts as loading. */
async function timeBuild(cli: string, memory: string, set: string, engines: string[]): Promise<Timed[]> {
  if (!existsSync(memory)) {
    const files = ['en', 'fr'].map((side) => dataPath(`${set}/train.${side}.gz`));
    await run(cli, ['import', memory, '--parallel', ...files, '--from', 'en', '--to', 'fr']);
    await run(cli, ['train', memory, '--no-tune']);
  }
  const translate = (engine: string, lines: string[]): Promise<Timed> =>
    run(cli, ['translate', memory, '--engine', engine, '--threads', '1'], lines);
  // The first call may have to bring a kept memory's cache up to date.
  await translate('smt', ['Zorblax']);
  return Promise.all(
    engines.map(async (engine) => {
      const loading = await translate(engine, ['Zorblax']);
      const { cpu, lines } = await translate(engine, dataLines(`${set}/test.en`));
      return { cpu: cpu - loading.cpu, lines };
    }),
  );
}

/** CPU time and BLEU on one thread. The builds run at the same time, so that other work slows both alike. */
export default async function* speedSuite(): AsyncIterable<Figure> {
  const folder = KEPT ?? mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  const figuresOn = async (set: string, engines: string[]): Promise<Figure[]> => {
    const [own, release] = await Promise.all([
      timeBuild(CLI, join(folder, `own.${set}.exempla`), set, engines),
      RELEASE && timeBuild(RELEASE, join(folder, `release.${set}.exempla`), set, engines),
    ]);
    const cases = casesOf(set, 'test');
    const text = ({ cpu, lines }: Timed): string => `${cpu.toFixed(1)} s, BLEU ${scoreOf(lines, cases).toFixed(2)}`;
    return engines.map((engine, at) => {
      const name = `\`${engine}\` on \`${set}\` test`;
      if (!release) return { name, measured: text(own[at]) };
      const p = chanceOfDifference(own[at].lines, release[at].lines, cases);
      return {
        name,
        measured: `${text(own[at])} (p = ${p.toFixed(3)})`,
        target: `${(release[at].cpu / 2).toFixed(1)} s`,
        met: own[at].cpu <= release[at].cpu / 2,
        peer: `Release ${text(release[at])}`,
      };
    });
  };
  try {
    yield* (await Promise.all(Object.entries(TRIALS).map(([set, engines]) => figuresOn(set, engines)))).flat();
  } finally {
    if (!KEPT) rmSync(folder, { recursive: true });
  }
}
