import { ACTIVITIES } from '../kills/activities.ts';
import { type Kill, kills } from '../kills/harness.ts';
import type { Figure } from '../suite.ts';

const LAPS = Number(process.env.KILL_LAPS ?? 50);
const SEED = Number(process.env.KILL_SEED ?? 1);

/** Kills the server at seeded random moments, and audits the memory each time. */
export default async function* killsSuite(): AsyncIterable<Figure> {
  const all: Kill[] = [];
  for await (const kill of kills(LAPS, SEED)) {
    all.push(kill);
    for (const fault of kill.faults) console.error(`Kill ${all.length}, during ${kill.activity}: ${fault}`);
  }
  const sum = (some: Kill[], count: (kill: Kill) => number | boolean): number =>
    some.reduce((total, kill) => total + Number(count(kill)), 0);
  for (const activity of Object.keys(ACTIVITIES)) {
    const some = all.filter((kill) => kill.activity === activity);
    const sound = sum(some, ({ faults }) => faults.length === 0);
    const acknowledged = `${sum(some, ({ rounds }) => rounds)} rounds of it and ${sum(some, ({ confirmations }) => confirmations)} confirmations acknowledged`;
    yield {
      name: `Sound after a kill during ${activity}`,
      measured: `${sound} of ${some.length} (${acknowledged})`,
      target: 'all',
      met: sound === some.length,
    };
  }
  yield { name: 'Kills that left half an import to sweep away', measured: `${sum(all, (kill) => kill.hadHalfImport)}` };
}
