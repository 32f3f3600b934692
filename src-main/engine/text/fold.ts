import { wordKey } from './tokens.ts';

/** A word as it is searched for: no case, and no accents on letters that are typed without them. */
export function fold(word: string): string {
  return wordKey(word)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g, '');
}
