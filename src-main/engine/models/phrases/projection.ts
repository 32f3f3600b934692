import { type Alignments, linkSource, linkTarget } from '../../alignment/bitext.ts';

/** How a phrase lies against its neighbour in the translation: in the source's order, swapped, or apart. */
export const MONOTONE = 0;
export const SWAP = 1;
export const APART = 2;
export const ORIENTATIONS = 3;

/**
 * Carries a run of an example's source words across its links. One object is filled again for each run, since this is
 * the innermost step of phrase extraction. All offsets are within the example.
 */
export class Projection {
  /** The target words from the first linked one up to just past the last. */
  start = 0;
  end = 0;
  /** How far the run could reach over target words that have no link. */
  widestStart = 0;
  widestEnd = 0;
  /** The run's links are those from `firstLink` up to `endLink`. */
  firstLink = 0;
  endLink = 0;
  /** A run that is not consistent counts as monotone. */
  before = MONOTONE;
  after = MONOTONE;

  constructor(private readonly alignments: Alignments) {}

  /** Whether the run has links, and no target word within their reach is linked outside it (Och and Ney 2004). */
  project(example: number, from: number, to: number, targetLength: number): boolean {
    const { links, starts } = this.alignments;
    const first = starts[example];
    const last = starts[example + 1];
    let firstLink = first;
    while (firstLink < last && linkSource(links[firstLink]) < from) firstLink++;
    let endLink = firstLink;
    let start = targetLength;
    let end = 0;
    for (; endLink < last && linkSource(links[endLink]) < to; endLink++) {
      const target = linkTarget(links[endLink]);
      if (target < start) start = target;
      if (target >= end) end = target + 1;
    }
    this.firstLink = firstLink;
    this.endLink = endLink;
    this.start = start;
    this.end = end;
    this.before = MONOTONE;
    this.after = MONOTONE;
    if (firstLink === endLink) return false;

    let left = -1;
    let right = targetLength;
    let leftFollows = false;
    let rightFollows = true;
    for (let at = first; at < last; at++) {
      if (at === firstLink) at = endLink;
      if (at === last) break;
      const target = linkTarget(links[at]);
      if (target < start) {
        if (target <= left) continue;
        left = target;
        leftFollows = at > firstLink;
      } else if (target < end) return false;
      else if (target < right) {
        right = target;
        rightFollows = at > firstLink;
      }
    }
    this.widestStart = left + 1;
    this.widestEnd = right;

    // Orientation is toward whole blocks (Galley and Manning 2008): what matters is which neighbours came earlier.
    const previousDone = firstLink === first || linkTarget(links[firstLink - 1]) < start;
    const nextDone = endLink < last && linkTarget(links[endLink]) < start;
    this.before = leftFollows ? (nextDone ? SWAP : APART) : previousDone ? MONOTONE : APART;
    this.after = rightFollows ? (nextDone ? APART : MONOTONE) : SWAP;
    return true;
  }
}
