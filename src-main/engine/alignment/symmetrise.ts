import { type Alignments, AlignmentsBuilder, linkSource, linkTarget, packLink } from './bitext.ts';
import { CERTAIN, type ScoredLinks } from './scored-links.ts';

export const DIRECTIONS = ['forward', 'reverse', 'both'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const SYMMETRISATIONS = ['intersection', 'union', 'grow-diag-final-and', 'posterior'] as const;
export type Symmetrisation = (typeof SYMMETRISATIONS)[number];

/** How links are chosen from their scores. */
export interface Linking {
  /** `forward` gives each target word at most one link, and `reverse` each source word. */
  direction: Direction;
  /** How the directions are combined when `direction` is `both`. */
  symmetrisation: Symmetrisation;
  /** Under `posterior`, the least mean of the two directions' probabilities, from 0 to 1. */
  threshold: number;
}

/** Chooses every pair's links. It takes one pass over the scores and needs no model. */
export function chooseLinks(scored: ScoredLinks, linking: Linking): Alignments {
  const chosen = new AlignmentsBuilder();
  for (let pair = 0; pair + 1 < scored.starts.length; pair++) chosen.add(choosePairLinks(scored, pair, linking));
  return chosen.build();
}

/** One pair's packed links, in rising order. */
export function choosePairLinks(scored: ScoredLinks, pair: number, linking: Linking): number[] {
  const { forward, reverse } = scored;
  const where = (holds: (at: number) => boolean): number[] => {
    const links: number[] = [];
    for (let at = scored.starts[pair]; at < scored.starts[pair + 1]; at++) if (holds(at)) links.push(scored.links[at]);
    return links;
  };
  const inForward = (at: number): boolean => forward[at] > CERTAIN / 2;
  const inReverse = (at: number): boolean => reverse[at] > CERTAIN / 2;

  if (linking.direction !== 'both') return where(linking.direction === 'forward' ? inForward : inReverse);
  switch (linking.symmetrisation) {
    case 'intersection':
      return where((at) => inForward(at) && inReverse(at));
    case 'union':
      return where((at) => inForward(at) || inReverse(at));
    case 'grow-diag-final-and':
      return growDiagFinalAnd(where(inForward), where(inReverse));
    case 'posterior':
      return where((at) => forward[at] + reverse[at] >= 2 * CERTAIN * linking.threshold);
  }
}

/** Steps to a link's neighbours, the diagonal ones last. */
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => ({ down, across, distance: Math.abs(down) + Math.abs(across) })))
  .filter((step) => step.distance > 0)
  .sort((one, other) => one.distance - other.distance);

/**
 * Koehn, Och and Marcu (2003): the intersection grows into neighbouring links of the union that cover a new word.
 * Then each direction adds its links between two words that are both still uncovered.
 */
function growDiagFinalAnd(forward: number[], reverse: number[]): number[] {
  const inReverse = new Set(reverse);
  const union = new Set([...forward, ...reverse]);
  const sources = new Set<number>();
  const targets = new Set<number>();
  const links: number[] = [];
  const take = (link: number): void => {
    links.push(link);
    sources.add(linkSource(link));
    targets.add(linkTarget(link));
  };
  const uncovered = (link: number): number =>
    Number(!sources.has(linkSource(link))) + Number(!targets.has(linkTarget(link)));

  for (const link of forward) if (inReverse.has(link)) take(link);
  // Links taken on the way join the end of the list, so they grow in their turn.
  for (const link of links) {
    for (const { down, across } of NEIGHBOURS) {
      const neighbour = packLink(linkSource(link) + down, linkTarget(link) + across);
      if (union.has(neighbour) && uncovered(neighbour) > 0) take(neighbour);
    }
  }
  for (const link of union) if (uncovered(link) === 2) take(link);
  return links.sort((one, other) => one - other);
}
