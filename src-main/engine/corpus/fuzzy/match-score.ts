import { asCapitalsShow, lowerCase, shapeOf } from '../../../../src-shared/casing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { type Token, type TokenKind, tokenise, wordKey } from '../../text/tokens.ts';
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

/** A token's key by the rules of its language, in which SINIR may be *sınır*. */
export function readingOf({ kind, key, text }: Token, language: string): string {
  return kind === 'word' && text.includes('I') ? wordKey(lowerCase(text, language)) : key;
}

/** The edit distance of counted tokens. A word in capitals equals any that it may stand for: GROSSE is *große*. */
export function wordDistance(a: readonly Token[], b: readonly Token[], language: string): number {
  const shown = (token: Token): string => {
    const reading = readingOf(token, language);
    return reading.includes('ı') ? reading : asCapitalsShow(reading);
  };
  const inCapitals = new Set([...a, ...b].filter(({ text }) => shapeOf(text) === 'upper').map(shown));
  const wordOf = (token: Token): string => (inCapitals.has(shown(token)) ? shown(token) : readingOf(token, language));
  return editDistance(a.map(wordOf), b.map(wordOf));
}

/** The match rate of two segments in percent, before context and penalties. */
export function matchScore(a: Segment, b: Segment, language = 'und'): number {
  const [ours, theirs] = [a, b].map((segment) => tokenise(segment).filter(({ kind }) => isCounted(kind)));
  const distance = wordDistance(ours, theirs, language);
  if (distance > 0) return distanceScore(distance, Math.max(ours.length, theirs.length));
  return 100 - countDifferences(layoutOf(a, ours), layoutOf(b, theirs));
}
