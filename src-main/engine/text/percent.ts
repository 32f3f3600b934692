// Official French writes the percent sign as "p. 100" or "p. cent". Its 100 is no number, and its dot ends no sentence.

import { afterOneOf, LABEL_WORDS } from './labels.ts';

const SIGN = String.raw`p\.\s?(?:100(?![.,–-]?\d)|cent)(?![\p{L}\p{N}])`;
const ONLY_SIGN = new RegExp(`^${SIGN}$`, 'u');
const AFTER_FIGURE = new RegExp(String.raw`(?=p\.)(?<=(?<![\d.,/])(\d{1,3}(?:[.,]\d{1,30})?\s?))${SIGN}`, 'iuy');
/** After one of these and its number, "p. 100" is a page. */
const AFTER_CITED = afterOneOf([...LABEL_WORDS, 'vol\\.', 'volume', 'tome', 't\\.', 'n[o°º]$']);
/** So it is after the letter of a series, as in "JO L 268". */
const AFTER_SERIES = /\p{L}\.?\s[A-Z]\s$/u;

export function isPercentInWords(text: string): boolean {
  return ONLY_SIGN.test(text.toLowerCase());
}

/** The percent sign in words that starts at this place, after its figure, or ''. */
export function percentInWordsAt(text: string, at: number): string {
  if (text[at + 1] !== '.') return '';
  AFTER_FIGURE.lastIndex = at;
  const [sign = '', figure = ''] = AFTER_FIGURE.exec(text) ?? [];
  const before = text.slice(Math.max(at - figure.length - 24, 0), at - figure.length);
  return sign && !AFTER_CITED.test(before) && !AFTER_SERIES.test(before) ? sign : '';
}
