import { UNSPACED, WORD_CHARACTER } from '../../../../src-shared/scripts.ts';
import type { Range } from '../../../../src-shared/segment.ts';

/** Without spaces nothing tells where a word ends, so each character is one, and a word is found as a phrase. */
const WORD = new RegExp(
  String.raw`(?=[\p{L}\p{M}\p{N}])${UNSPACED}[\u3099\u309a\uff9e\uff9f]?|${WORD_CHARACTER}+`,
  'gu',
);

/** Gives what `WORD` does in text with no other characters than these, several times quicker. */
const LATIN_WORD = /[a-zA-Z\d\xc0-\xd6\xd8-\xf6\xf8-\u024f]+/g;
const NOT_LATIN = /[^\s!-~\xa1-\xa9\xab\xb0\xbb\xbf-\u024f\u2010-\u2027\u20ac]/;

/** A text's words as they are written. Punctuation only parts them. */
export function splitWords(text: string): string[] {
  return text.match(NOT_LATIN.test(text) ? WORD : LATIN_WORD) ?? [];
}

export function locateWords(text: string): (Range & { word: string })[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
}
