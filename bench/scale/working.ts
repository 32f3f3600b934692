// A long day's work on an open memory, with text of another kind than its own: `europarl`.
import { seededRandom, shuffle } from '../../src-main/engine/base/random.ts';
import type { MemoryStatus } from '../../src-shared/api/replies.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { upload } from '../../test/support/server.ts';
import { dataLines } from '../data.ts';
import { percentile95 } from '../quality.ts';
import type { Figure } from '../suite.ts';
import type { Served } from './serving.ts';
import type { TextPair, Waits } from './translator.ts';

const CONFIRMATIONS = 5000;
const LAP = 1000;
/** Enough for the confirmations and for the work during a whole retraining. */
const JOB_SIZE = 15_000;
/** More than an engine follows one by one, so that the memory is indexed anew. */
const LEAST_IMPORT = 20_000;

/** The last lap may take so many times the first one's time and memory. */
const MOST_CREEP = { time: 1.25, memory: 1.1 };

/** With `toTheEnd`, the retraining is not cancelled after its first pass over the examples. */
export async function* work(served: Served, importSize: number, toTheEnd: boolean): AsyncIterable<Figure> {
  const { translator } = served;
  const [sources, targets] = ['en', 'fr'].map((side) => dataLines(`europarl/train.${side}.gz`));
  const distinct = new Map(sources.map((source, at) => [source.trim(), targets[at].trim()]));
  const pairs: TextPair[] = shuffle(
    [...distinct].filter(([source, target]) => /\p{L}/u.test(source) && target),
    seededRandom(1),
  );
  await translator.takeJob(pairs.splice(0, JOB_SIZE));
  yield* confirming(served);

  const imported = pairs.slice(0, Math.max(LEAST_IMPORT, importSize));
  const side = (at: number): string => imported.map((pair) => `${pair[at]}\n`).join('');
  const files = upload({ 'more.en': side(0), 'more.fr': side(1) });
  const { id } = await translator.call<Activity>('POST', '/imports?parallel=true', files);
  const isImporting = ({ jobs: activities }: MemoryStatus): boolean => {
    const activity = activities.find((listed) => listed.id === id);
    if (activity?.error) throw new Error(activity.error);
    return activity?.state !== 'done';
  };
  yield waitsDuring(
    `an import of ${imported.length.toLocaleString('en')} pairs`,
    await translator.workWhile(isImporting),
  );

  const isTraining = ({ models: { job: activity, halted } }: MemoryStatus): boolean => {
    if (halted) throw new Error(halted);
    return activity !== undefined && (toTheEnd || activity.iterations.length === 0);
  };
  const name = toTheEnd ? 'the whole retraining after it' : 'the retraining after it, until its first iteration';
  yield waitsDuring(name, await translator.workWhile(isTraining));
}

/** The retraining that they call for is cancelled, so that one engine takes them all, and nothing else runs. */
async function* confirming({ server, translator }: Served): AsyncIterable<Figure> {
  const laps: { time: number; memory: number }[] = [];
  let before = await server.usage();
  for (let done = 1; done <= CONFIRMATIONS; done++) {
    await translator.confirm();
    const { job: activity } = (await translator.status()).models;
    if (activity) await translator.call('POST', `/jobs/${activity.id}/cancel`);
    if (done % LAP > 0) continue;
    const after = await server.usage();
    laps.push({ time: (1000 * (after.cpu - before.cpu)) / LAP, memory: after.resident });
    before = after;
  }
  const creep = (what: 'time' | 'memory', digits: number, unit: string): Omit<Figure, 'name'> => ({
    measured: `${laps.map((lap) => lap[what].toFixed(digits)).join(', ')} ${unit}`,
    target: `no creep: ${MOST_CREEP[what]} times the first`,
    met: laps[laps.length - 1][what] <= MOST_CREEP[what] * laps[0][what],
  });
  yield { name: 'Confirm a segment and match it, mean of each 1,000 in a row', ...creep('time', 1, 'ms of CPU') };
  yield { name: 'Memory after each 1,000', ...creep('memory', 0, 'MB') };
}

function waitsDuring(name: string, waits: Waits): Figure {
  const times = Object.entries(waits).map(
    ([kind, all]) => `${kind} ${Math.round(percentile95(all))} (${Math.round(Math.max(...all))})`,
  );
  return {
    name: `Work during ${name}: 95th percentile (and longest)`,
    measured: `${times.join(', ')} ms, over ${waits.match.length} segments`,
    target: 'none refused or out of date',
    met: waits.match.length > 0,
  };
}
