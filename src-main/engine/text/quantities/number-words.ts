import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { anyOf, type Locale } from './locale.ts';

const ROMAN = 'I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI'.split(' ');

/** For 0, 1, 2 and 3, the beginnings of words that say as much and are not CLDR's. `$` ends a word. */
const OTHER_WORDS: Record<string, string> = {
  en: 'no$|null single|once|an?$ twice|both|double triple',
  fr: 'nul|aucun seul second|double triple|tiers',
  de: 'kein einmal beide|doppel|zwei drei',
  es: 'nul|ning único doble triple',
  it: 'nessun unic doppi tripl',
  pt: 'nenhum únic dupl tripl',
  nl: 'geen één beide',
  ru: 'нул од[ин] оба|обе',
  zh: '空 单|單|首 两|兩|双|雙',
};
OTHER_WORDS.ja = OTHER_WORDS.zh;
/** A word this long is known by its beginning, whatever ending it takes. */
const STEM = 5;
const ANY_UNSPACED = new RegExp(UNSPACED, 'u');

const patterns = new Map<string, RegExp>();

function patternFor(value: number, { code, words, conventions, isKnown }: Locale): RegExp {
  const months = isKnown ? (conventions.months[value - 1] ?? []) : [];
  const forms = [words.cardinals[value] ?? [], words.ordinals[value] ?? [], months].flat();
  const other = OTHER_WORDS[code.split('-')[0]]?.split(' ')[value]?.replaceAll('$', String.raw`(?!\p{L})`);
  const stems = forms.filter((form) => form.length >= STEM);
  const all = `${anyOf(stems)}|${anyOf(forms)}(?!\\p{L})${other ? `|${other}` : ''}`;
  const isUnspaced = forms.some((form) => ANY_UNSPACED.test(form));
  return new RegExp(isUnspaced ? `${anyOf(forms)}|${all}` : `(?<!\\p{L})(?:${all})`, 'iu');
}

/** Whether a text has a number as a word, as the name of a month or in Roman numerals. */
export function spellsOut(text: string, value: number, locale: Locale): boolean {
  if (!Number.isInteger(value) || value > 1000) return false;
  const key = `${locale.code} ${value}`;
  const pattern = patterns.get(key) ?? patternFor(value, locale);
  patterns.set(key, pattern);
  const roman = value > 1 && ROMAN[value - 1];
  return pattern.test(text) || (Boolean(roman) && new RegExp(String.raw`\b${roman}e?\b`).test(text));
}

/** Words that count, by the value that they stand for, beside CLDR's. */
const COUNTING_WORDS: Record<string, Record<string, number>> = {
  en: { once: 1, twice: 2, thrice: 3, half: 0.5, hundred: 100, thousand: 1000 },
  de: { einmal: 1, zweimal: 2, dreimal: 3, viermal: 4 },
  zh: { 两: 2, 兩: 2 },
};

const valuesByLocale = new WeakMap<Locale, Map<string, number>>();

/** The number that a token key spells, such as 2 for "two" and "twice". */
export function valueOfWord(key: string, locale: Locale): number | undefined {
  let values = valuesByLocale.get(locale);
  if (!values) {
    const cardinals = Object.entries(locale.words.cardinals).flatMap(([value, forms]) =>
      forms.map((form) => [form.toLowerCase(), Number(value)] as const),
    );
    values = new Map([...cardinals, ...Object.entries(COUNTING_WORDS[locale.code.split('-')[0]] ?? {})]);
    valuesByLocale.set(locale, values);
  }
  return values.get(key);
}
