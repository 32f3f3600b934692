import type { Range } from '../../../../../src-shared/segment.ts';

export type Side = 'source' | 'target';

export interface Query {
  text: string;
  sides: Side[];
  matchesCase: boolean;
  wholeWords: boolean;
  isPattern: boolean;
  /** Set while replacing. Then only the text as it is typed is found. */
  replacement?: string;
}

export interface Occurrence extends Range {
  /** What would replace it. */
  becomes?: string;
}

/** What was found in a segment, and in which target text, since that may be edited before the hit is used. */
export interface Hit extends Record<Side, Occurrence[]> {
  targetText: string;
}

/** A segment as it is searched. */
export interface Searched extends Record<Side, string> {
  id: number;
}

/** Whether other forms and spellings of the words count too. */
export function isLoose({ matchesCase, wholeWords, isPattern, replacement }: Query): boolean {
  return !(matchesCase || wholeWords || isPattern) && replacement === undefined;
}
