import { checkHistory } from '../history/commands.ts';
import type { Figure } from '../suite.ts';

const RUNS = Number(process.env.HISTORY_RUNS ?? 1000);
const SEED = Number(process.env.HISTORY_SEED ?? 1);

/** Random imports, edits, bulk changes, audit fixes, emptyings of the bin, undos and redos, against a plain model. */
export default async function* historySuite(): AsyncIterable<Figure> {
  const steps = await checkHistory(SEED, RUNS, 80);
  yield {
    name: 'Steps after which the store equals the model',
    measured: `all ${steps}, in ${RUNS} sequences`,
    target: 'all',
  };
}
