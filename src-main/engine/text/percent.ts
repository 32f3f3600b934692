// Official French writes the percent sign as "p. 100" or "p. cent". Its 100 is no number, and its dot ends no sentence.

import { afterOneOf, LABEL_WORDS } from './labels.ts';

/** Not the start of "p. 100-104", nor of the rate "p. 100 000". */
const SIGN = String.raw`p\.\s{0,2}(?:100(?![.,–-]?\d|\s000)|cent)(?![\p{L}\p{N}])`;
const ONLY_SIGN = new RegExp(`^${SIGN}$`, 'u');
const SIGN_HERE = new RegExp(SIGN, 'iuy');
const LAST_SIGN = new RegExp(`${SIGN}$`, 'iu');
const FIGURE = String.raw`\d+(?:[.,/]\d+|\s\d{3}(?!\d))*`;
/** One figure, or a range or list of them, at the end of a text. */
const FIGURES = new RegExp(String.raw`${FIGURE}(?:(?:\s?[-–]\s?|\s(?:à|et|ou)\s)${FIGURE})*\s?$`, 'u');
/** In characters. */
const LOOK_BEHIND = 60;

const YEAR_OR_DATE = /(?<![\d.,])(?:1[5-9]|20)\d\d(?![\d,])|\d[./]\d+[./]\d/;
const MORE_PAGES = /^\s(?:à|et)\s(?:1\d\d(?!\d|\s?(?:p\.|%|pour)|[.,]\d)|s(?:uiv|s?\.))/iu;
const AFTER_LABEL = afterOneOf([...LABEL_WORDS, 'volume', 'tome', 'note$', 'livre$', 'numéro', 'n[o°º]$']);
/** An abbreviation, or the letter of a series, as in "Cass. civ. 2" and "JO L 268", but not the sign in "5 p. 100 à 6". */
const AFTER_SERIES = /(?:(?!(?<=\d\s?)p)\p{L}\.\s?|\p{L}\.?\s[A-Z]\s|\p{L})$/u;
/** A noun, as in "le rapport 12", but not "les autres 12". */
const AFTER_NOUN =
  /(?<!\p{L})(?:(?:les?|la|du|des|aux?|cet|cette|voir|cf\.)\s|l['’]\s?)(?!autre|derni|premi|quelque|même|moins|plus)\p{L}{3,}\s$/iu;

export function isPercentInWords(text: string): boolean {
  return ONLY_SIGN.test(text.toLowerCase());
}

/**
 * The percent sign in words that starts at this place, after its figure, or ''. Where the figure may number something
 * that is cited, "p. 100" is taken for a page, which a translation leaves as it is.
 */
export function percentInWordsAt(text: string, at: number): string {
  if (text[at + 1] !== '.') return '';
  SIGN_HERE.lastIndex = at;
  const sign = SIGN_HERE.exec(text)?.[0];
  if (!sign || /cent$/i.test(sign)) return sign ?? '';
  const behind = text.slice(Math.max(at - LOOK_BEHIND, 0), at);
  const figures = FIGURES.exec(behind);
  if (!figures) return '';
  // What is cited has no decimals, and does not touch its page.
  if (/(?:,\d+\s|\d)$/.test(behind)) return sign;
  const before = behind.slice(0, figures.index);
  const isPage =
    YEAR_OR_DATE.test(figures[0]) ||
    MORE_PAGES.test(text.slice(at + sign.length, at + sign.length + 16)) ||
    [AFTER_LABEL, AFTER_SERIES, AFTER_NOUN].some((pattern) => pattern.test(before));
  return isPage ? '' : sign;
}

/** Where such a sign starts that ends the text, or -1. */
export function closingPercentIn(text: string): number {
  return text.search(LAST_SIGN);
}
