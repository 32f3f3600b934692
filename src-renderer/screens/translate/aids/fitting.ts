import { UNSPACED } from '../../../../src-shared/scripts.ts';

const SPACED_LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{M}\p{N}]`;
const STARTS_WORD = new RegExp(`^${SPACED_LETTER}`, 'u');
const ENDS_WORD = new RegExp(`(?:${SPACED_LETTER}|[,;:.!?])$`, 'u');

interface Place {
  source: string;
  /** The target on the two sides of the selection. */
  before: string;
  after: string;
}

/** Words as they go in at the caret: apart from their neighbours, and with a capital if they open a sentence. */
export function fitted(words: string, { source, before, after }: Place): string {
  const opensSentence = !/[\p{L}\p{N}]/u.test(before) && /^\P{L}*\p{Lu}/u.test(source);
  // A name such as iPhone keeps its own case.
  const cased = opensSentence ? words.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (letter) => letter.toUpperCase()) : words;
  const gap = (left: string, right: string): string =>
    ENDS_WORD.test(left.slice(-2)) && STARTS_WORD.test(right) ? ' ' : '';
  return gap(before, cased) + cased + gap(cased, after);
}
