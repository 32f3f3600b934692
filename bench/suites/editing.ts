import { playEditing } from '../editing/commands.ts';
import type { Figure } from '../suite.ts';

const RUNS = Number(process.env.EDITING_RUNS ?? 500);
const SEED = Number(process.env.EDITING_SEED ?? 1);

/** Works on a job from two windows at random, against a plain model. The first difference ends it with its sequence. */
export default async function* editingSuite(): AsyncIterable<Figure> {
  const played = await playEditing({ seed: SEED, runs: RUNS, length: 120 });
  const steps = [...played.values()].reduce((sum, count) => sum + count, 0);
  yield {
    name: 'Steps after which job, memory and windows equal the model',
    measured: `all ${steps}, in ${RUNS} sequences`,
  };
  for (const [move, count] of played) yield { name: `Steps of the kind ${move}`, measured: `${count}` };
}
