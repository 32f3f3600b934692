import type { Segment } from '../../../../src-shared/segment.ts';
import { type TokenKind, tokenise } from '../../text/tokens.ts';
import { countDifferences, layoutOf } from './differences.ts';
import { editDistance } from './edit-distance.ts';

/** The most that a match with a changed word can score. */
const FUZZY_CAP = 94;

/** Whether the edit distance counts tokens of this kind: it does words and placeables. */
export function isCounted(kind: TokenKind): boolean {
  return kind !== 'punctuation' && kind !== 'tag';
}

/** The match rate from the edit distance and the longer side's count, before lesser differences are taken off. */
export function distanceScore(distance: number, length: number): number {
  return distance === 0 ? 100 : Math.min(FUZZY_CAP, Math.floor((100 * (length - distance)) / length));
}

/** The match rate of two segments in percent, before context and penalties. */
export function matchScore(a: Segment, b: Segment): number {
  const [ours, theirs] = [a, b].map((segment) => tokenise(segment).filter(({ kind }) => isCounted(kind)));
  const distance = editDistance(
    ours.map(({ key }) => key),
    theirs.map(({ key }) => key),
  );
  if (distance > 0) return distanceScore(distance, Math.max(ours.length, theirs.length));
  return 100 - countDifferences(layoutOf(a, ours), layoutOf(b, theirs));
}
