import { searchParts } from '../../../../src-shared/browsing.ts';
import { fold } from '../../../../src-shared/fold.ts';
import { UNSPACED, WORD_CHARACTER } from '../../../../src-shared/scripts.ts';
import type { Range } from '../../../../src-shared/segment.ts';

/** Gives what `WORD` does in text with no other characters than these, several times quicker. */
const LATIN_WORD = /[a-zA-Z\d\xc0-\xd6\xd8-\xf6\xf8-\u024f]+/g;
const NOT_LATIN = /[^\s!-~\xa1-\xa9\xab\xb0\xbb\xbf-\u024f\u2010-\u2027\u20ac]/;

/** Without spaces nothing tells where a word ends, so each character is one, and a word is found as a phrase. */
const WORD = new RegExp(
  String.raw`(?=[\p{L}\p{M}\p{N}])${UNSPACED}[\u3099\u309a\uff9e\uff9f]?|${WORD_CHARACTER}+`,
  'gu',
);

/** A text's words as they are written. Punctuation only parts them. */
export function splitWords(text: string): string[] {
  return text.match(NOT_LATIN.test(text) ? WORD : LATIN_WORD) ?? [];
}

export function locateWords(text: string): (Range & { word: string })[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
}

/** A folded word that may have more letters before it, or after. */
export interface WordPattern {
  text: string;
  openStart: boolean;
  openEnd: boolean;
}

/** Words that must, or must not, stand side by side in this order. */
export interface QueryPart {
  words: WordPattern[];
  isExcluded: boolean;
  /** Where they are looked for, whatever the rest of the query says. */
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
 * In `words` mode each word or quoted phrase is a part. A word finds all that start with it, unless it is quoted or
 * excluded by a minus sign. A text without words has no parts.
 */
export function parseQuery(text: string, mode: 'words' | 'phrase'): QueryPart[] {
  const parts =
    mode === 'phrase'
      ? [{ words: patternsOf(text), isExcluded: false }]
      : searchParts(text).map(({ words: typed, isQuoted, isExcluded, side }) => {
          const words = patternsOf(typed);
          const last = words.at(-1);
          if (last && !isQuoted && !isExcluded && !last.openStart) last.openEnd = true;
          return { words, isExcluded, side };
        });
  return parts.filter(({ words }) => words.length > 0);
}

export function fitsPattern(word: string, { text, openStart, openEnd }: WordPattern): boolean {
  if (openStart) return openEnd ? word.includes(text) : word.endsWith(text);
  return openEnd ? word.startsWith(text) : word === text;
}

/** Where the parts stand in a text, excluded or not. */
export function locateParts(text: string, parts: QueryPart[]): Range[] {
  const located = locateWords(text);
  const folded = located.map(({ word }) => fold(word));
  return parts.flatMap(({ words }) =>
    located.flatMap(({ start }, at) =>
      words.every((pattern, n) => at + n < folded.length && fitsPattern(folded[at + n], pattern))
        ? { start, end: located[at + words.length - 1].end }
        : [],
    ),
  );
}
