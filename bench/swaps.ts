import { seededRandom, shuffle } from '../src-main/engine/base/random.ts';

/** Gives a share of the targets, chosen at random, to each other's sources, each to one of like length. */
export function withSwaps(
  targets: readonly string[],
  share: number,
  seed: number,
): { targets: string[]; swapped: Set<number> } {
  const chosen = shuffle([...targets.keys()], seededRandom(seed))
    .slice(0, 2 * Math.round((share * targets.length) / 2))
    .sort((a, b) => targets[a].length - targets[b].length);
  const changed = [...targets];
  for (const [at, pair] of chosen.entries()) changed[pair] = targets[chosen[at ^ 1]];
  return { targets: changed, swapped: new Set(chosen) };
}
