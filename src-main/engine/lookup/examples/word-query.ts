import { searchParts } from '../../../../src-shared/browsing.ts';
import { fold } from '../../../../src-shared/fold.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { locateWords } from './words.ts';

/** A folded word that may have more letters before it, or after. */
export interface WordPattern {
  text: string;
  openStart: boolean;
  openEnd: boolean;
}

/** Words that must, or must not, stand side by side in this order. */
export interface SearchTerm {
  words: WordPattern[];
  isExcluded: boolean;
  /** Where they are looked for, whatever the rest of the search says. */
  side?: 'source' | 'target';
}

function patternsOf(text: string): WordPattern[] {
  return locateWords(text).map(({ word, start, end }) => ({
    text: fold(word),
    openStart: text[start - 1] === '*',
    openEnd: text[end] === '*',
  }));
}

/**
 * In `words` mode every part is a term: a word finds all that start with it, unless it is quoted or excluded by a minus
 * sign. There are no terms in a text without words.
 */
export function parseSearch(text: string, mode: 'words' | 'phrase'): SearchTerm[] {
  const terms =
    mode === 'phrase'
      ? [{ words: patternsOf(text), isExcluded: false }]
      : searchParts(text).map(({ words: typed, isQuoted, isExcluded, side }) => {
          const words = patternsOf(typed);
          const last = words.at(-1);
          if (last && !isQuoted && !isExcluded && !last.openStart) last.openEnd = true;
          return { words, isExcluded, side };
        });
  return terms.filter(({ words }) => words.length > 0);
}

export function fitsPattern(word: string, { text, openStart, openEnd }: WordPattern): boolean {
  if (openStart) return openEnd ? word.includes(text) : word.endsWith(text);
  return openEnd ? word.startsWith(text) : word === text;
}

/** Where the terms stand in a text, excluded or not. */
export function locateTerms(text: string, terms: SearchTerm[]): Range[] {
  const located = locateWords(text);
  const folded = located.map(({ word }) => fold(word));
  return terms.flatMap(({ words }) =>
    located.flatMap(({ start }, at) =>
      words.every((pattern, n) => at + n < folded.length && fitsPattern(folded[at + n], pattern))
        ? { start, end: located[at + words.length - 1].end }
        : [],
    ),
  );
}
