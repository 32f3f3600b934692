import { measure } from '../command.ts';
import { firstPairs, Scratch } from '../scratch.ts';
import type { Figure } from '../suite.ts';
import { withSwaps } from '../swaps.ts';

const SWAPPED = 0.03;
const MEMORIES = [
  ['europarl', 20_000, 0.9],
  ['europarl', 1000],
  ['legal', 20_000],
  ['software', 20_000],
] as const;

/** Targets are swapped for others of like length. How many of them are among as many top `misaligned` findings? */
export default async function* auditSuite(): AsyncIterable<Figure> {
  const scratch = new Scratch();
  try {
    for (const [set, size, target] of MEMORIES) {
      const [sources, originals] = firstPairs(set, size);
      const { targets, swapped } = withSwaps(originals, SWAPPED, 1);
      const planted = new Set([...swapped].map((at) => `${sources[at]}\n${targets[at]}`));
      const run = measure('audit', scratch.memory(`${set}-${size}`, [sources, targets]), '--kind', 'misaligned');
      const top = run.lines.slice(0, planted.size).map((line) => JSON.parse(line));
      const share = top.filter((found) => planted.has(`${found.source}\n${found.target}`)).length / planted.size;
      yield {
        name: `\`${set}\`, ${size.toLocaleString('en')} pairs: the ${planted.size} swapped among the top findings`,
        measured: `${(100 * share).toFixed(1)}% (${run.text})`,
        ...(target && { target: `${100 * target}%`, met: share >= target }),
      };
    }
  } finally {
    scratch.remove();
  }
}
