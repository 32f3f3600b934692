import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plainSegment } from '../../src-shared/segment.ts';
import { cliPath } from '../../test/support/cli.ts';
import { apiAt } from '../../test/support/server.ts';
import { dataLines, dataPath } from '../data.ts';
import { percentile95 } from '../quality.ts';
import { Translator } from '../scale/translator.ts';
import { watchBuild } from '../scale/watched.ts';
import type { Figure } from '../suite.ts';

/** Another build's `out/main/cli.js`, to be measured beside this one. */
const PEER = process.env.WAITS_PEER;
const SEGMENTS = 100;

/** What a translator waits for, in CPU time, which other work on the machine changes little. */
export default async function* waitsSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  const builds = [cliPath, ...(PEER ? [PEER] : [])];
  try {
    const tunings = await Promise.all(builds.map((cli, at) => tuning(cli, join(folder, `legal-${at}.exempla`))));
    const [own, peer] = tunings.map((cpu) => `${cpu.toFixed(0)} s`);
    const bound = peer && { target: 'a quarter', met: tunings[0] <= tunings[1] / 4 };
    yield { name: 'Importing `legal`, training, and tuning on held-out examples', measured: own, peer, ...bound };

    const rounds = await Promise.all(builds.map((cli, at) => confirming(cli, join(folder, `software-${at}.exempla`))));
    const [measured, beside] = rounds.map(
      (times) =>
        `${times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0)} ms, ${percentile95(times).toFixed(0)} ms`,
    );
    const name = `A confirmation and the next segment's suggestions, median and 95th percentile of ${SEGMENTS}`;
    yield { name, measured, peer: beside, target: '200 ms', met: percentile95(rounds[0]) <= 200 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function importing(cli: string, memory: string, set: string): Promise<number> {
  const files = ['en', 'fr'].map((side) => dataPath(`${set}/train.${side}.gz`));
  return (await watchBuild(cli, ['import', memory, '--parallel', ...files, '--from', 'en', '--to', 'fr']).ended).cpu;
}

async function tuning(cli: string, memory: string): Promise<number> {
  return (
    (await importing(cli, memory, 'legal')) + (await watchBuild(cli, ['train', memory, '--threads', '1']).ended).cpu
  );
}

async function confirming(cli: string, memory: string): Promise<number[]> {
  await importing(cli, memory, 'software');
  await watchBuild(cli, ['train', memory, '--no-tune', '--threads', '1']).ended;
  return roundsOfEditor(cli, memory);
}

/** The server's milliseconds for each confirmation and the requests that the editor then makes for the next segment. */
export async function roundsOfEditor(cli: string, memory: string): Promise<number[]> {
  const [sources, targets] = ['en', 'fr'].map((side) => dataLines(`software/test.${side}`));
  const server = watchBuild(cli, ['serve', memory, '--dir', join(memory, '..')]);
  try {
    const translator = new Translator(apiAt(await server.printed(/http:\S+(?=\n)/)));
    async function askAll(text: string): Promise<void> {
      const source = plainSegment(text);
      await translator.match(text);
      await translator.call('POST', '/suggestion', { source, engine: 'best' });
      await translator.call('POST', '/repaired-match', { source });
      for (const engine of ['ebmt', 'smt']) await translator.call('POST', '/suggestion', { source, engine });
    }
    await translator.takeJob(sources.slice(0, SEGMENTS + 1).map((source, at) => [source, targets[at]]));
    await askAll(sources[0]);
    const times: number[] = [];
    for (let next = 1; next <= SEGMENTS; next++) {
      // The memory is untuned, and would be tuned meanwhile.
      const { job: activity } = (await translator.status()).models;
      if (activity) await translator.call('POST', `/jobs/${activity.id}/cancel`);
      // The editor looks ahead while the translator types.
      await askAll(sources[next]);
      const before = await server.usage();
      await translator.confirm();
      await translator.status();
      await askAll(sources[next]);
      times.push(1000 * ((await server.usage()).cpu - before.cpu));
    }
    return times;
  } finally {
    await server.stop();
  }
}
