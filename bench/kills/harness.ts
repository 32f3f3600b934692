import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src-main/engine/base/random.ts';
import { apiAt, serve } from '../../test/support/server.ts';
import { ACTIVITIES, type Activity, confirm, createVictim, Refusal } from './activities.ts';
import { audit, type Findings, type Ledger } from './ledger.ts';

/** A kill comes within this many times what its activity takes, so that some fall on and just after its commit. */
const REACH = 1.3;

export interface Kill extends Findings {
  activity: Activity;
  /** How many times the activity had been acknowledged in this launch, and how many confirmations. */
  rounds: number;
  confirmations: number;
}

/**
 * Kills `exempla serve` once in each activity, `laps` times over, and audits the memory after each kill. The launches
 * of a lap share a memory, so that each starts from what the last one left.
 */
export async function* kills(laps: number, seed: number): AsyncGenerator<Kill> {
  const random = seededRandom(seed);
  const durations = new Map<Activity, number>();
  for (let lap = 0; lap < laps; lap++) {
    const folder = mkdtempSync(join(tmpdir(), 'exempla-kills-'));
    const path = join(folder, 'victim.exempla');
    const ledger: Ledger = { confirmed: [], imports: new Map(), mark: 0 };
    try {
      createVictim(path);
      for (const activity of Object.keys(ACTIVITIES) as Activity[]) {
        const before = ledger.confirmed.length;
        const rounds = await killDuring(activity, await serve(path, '--dir', folder), ledger, durations, random());
        yield { activity, rounds, confirmations: ledger.confirmed.length - before, ...(await audit(path, ledger)) };
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

/** The first time, the activity runs to its end once, to learn how long it takes. Confirming goes on beside it. */
async function killDuring(
  activity: Activity,
  server: Awaited<ReturnType<typeof serve>>,
  ledger: Ledger,
  durations: Map<Activity, number>,
  moment: number,
): Promise<number> {
  const api = apiAt(server.address);
  let rounds = 0;
  let killed = false;
  const round = (): Promise<unknown> => ACTIVITIES[activity](api, ledger).then(() => rounds++);
  const repeat = async (work: () => Promise<unknown>): Promise<void> => {
    try {
      for (;;) await work();
    } catch (error) {
      if (!killed || error instanceof Refusal) throw error;
    }
  };
  const workers: Promise<void>[] = [];
  try {
    await confirm(api, ledger);
    if (!durations.has(activity)) {
      const start = performance.now();
      await round();
      durations.set(activity, performance.now() - start);
    }
    workers.push(repeat(round));
    if (activity !== 'confirming') workers.push(repeat(() => confirm(api, ledger).then(() => sleep(10))));
    await Promise.race([...workers, sleep(moment * REACH * (durations.get(activity) ?? 0))]);
  } finally {
    killed = true;
    await server.stop('SIGKILL');
  }
  await Promise.all(workers);
  return rounds;
}
