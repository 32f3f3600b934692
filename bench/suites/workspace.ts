import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { Workspace } from '../../src-main/library.ts';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { trainMemory } from '../../src-main/memory/models/training.ts';
import type { OpenMemory } from '../../src-main/memory/open-memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines, dataPath } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const LIMITS = { min: 50, top: 5 };
const CONFIRMATIONS = 5000;
const LAP = 1000;
const SEGMENTS_WHILE_TRAINING = 100;

/** The life of a memory in the app: opening, confirming, and working on during a retraining. */
export default async function* workspaceSuite(): AsyncIterable<Figure> {
  const workspace = new Workspace(mkdtempSync(join(tmpdir(), 'exempla-bench-')));
  const path = join(workspace.folder, 'software.exempla');
  try {
    const files = ['en', 'fr'].map((side) => ({ path: dataPath(`software/train.${side}.gz`) }));
    await importFiles({ memory: path, files, parallel: true, from: 'en', to: 'fr' });
    const { cpu } = await timed(() => inForeground(path, { threads: 1 }, (runner) => trainMemory({}, runner)));
    const size = readdirSync(`${path}.cache`).reduce(
      (sum, part) => sum + statSync(join(`${path}.cache`, part)).size,
      0,
    );
    yield {
      name: 'Index, train and cache `software`',
      measured: `${cpu.toFixed(1)} s of CPU, ${Math.round(size / 1e6)} MB on disk`,
    };

    const opening = await timed(() => workspace.openPath(path).ask('match', plainSegment('Open the file'), LIMITS));
    const measured = `${opening.cpu.toFixed(1)} s of CPU, ${opening.wall.toFixed(1)} s by the clock`;
    yield { name: 'Open it and get the first match', measured, target: '3 s', met: opening.wall < 3 };

    yield* confirming(workspace.lastOpened);
    yield* duringTraining(workspace.lastOpened);
  } finally {
    await workspace.close();
    rmSync(workspace.folder, { recursive: true });
  }
}

/** Background training is cancelled whenever it starts, so that one engine takes every confirmation. */
async function* confirming(memory: OpenMemory): AsyncIterable<Figure> {
  const [sources, targets] = ['en', 'fr'].map((side) => dataLines(`software/dev.${side}`));
  const laps: number[] = [];
  for (let done = 0; done < CONFIRMATIONS; done += LAP) {
    let seconds = 0;
    for (let line = 0; line < LAP; line++) {
      const [source, target] = [sources, targets].map((side) =>
        plainSegment(`${side[line % side.length]} (${done + line})`),
      );
      const { cpu } = await timed(async () => {
        const { id } = memory.store.examples.add({ source, target });
        if (!(await memory.ask('example', id))) throw new Error(`Example ${id} was not learned.`);
      });
      seconds += cpu;
      const { job: activity } = memory.models.state();
      if (activity) await memory.activities.cancel(activity.id);
    }
    laps.push((1000 * seconds) / LAP);
  }
  yield {
    name: 'Store and learn a confirmation, mean of each 1,000 in a row',
    measured: `${laps.map((lap) => lap.toFixed(1)).join(', ')} ms of CPU`,
    target: '30 ms, with no creep',
    met: laps.every((lap) => lap < Math.min(30, 1.5 * laps[0])),
  };
}

async function* duringTraining(memory: OpenMemory): AsyncIterable<Figure> {
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const activity = await memory.models.train();
  const waits: number[] = [];
  for (const line of dataLines('software/test.en').slice(0, SEGMENTS_WHILE_TRAINING)) {
    waits.push(1000 * (await timed(() => memory.ask('translate', plainSegment(line), 'best'))).wall);
  }
  stalls.disable();
  if (activity.state !== 'running') throw new Error(`The training was ${activity.state} before the measurement ended.`);
  const slow = waits.sort((a, b) => a - b)[Math.floor(0.95 * waits.length)];
  yield { name: 'A suggestion during a retraining, 95th percentile', measured: `${Math.round(slow)} ms by the clock` };
  yield { name: "The longest stall of the server's thread meanwhile", measured: `${Math.round(stalls.max / 1e6)} ms` };
}
