// Capitals by the rules of a language: Turkish has İ for i and I for ı, and Greek drops its accents in capitals.
import { fold } from './fold.ts';

/** Pairs of letters that take a capital together, by language. */
const DIGRAPHS: Record<string, string> = { nl: 'ij' };

const baseLanguages = new Map<string, string>();

/** The code of a language without its region. Case follows no more than that. */
export function baseLanguage(language: string): string {
  let code = baseLanguages.get(language);
  if (!code) {
    code = /^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0].toLowerCase() ?? 'und';
    baseLanguages.set(language, code);
  }
  return code;
}

export function upperCase(text: string, language = 'und'): string {
  return text.toLocaleUpperCase(/\p{sc=Greek}{2}/u.test(text) ? 'el' : baseLanguage(language));
}

export function lowerCase(text: string, language = 'und'): string {
  return text.replaceAll('İ', 'i').toLocaleLowerCase(baseLanguage(language));
}

/** Gives the first letter a capital. A Greek one keeps its accent there, and a Georgian one has no such form. */
export function capitalise(text: string, language = 'und'): string {
  const digraph = DIGRAPHS[baseLanguage(language)];
  const at = text.search(/\p{L}/u);
  const first = digraph && text.startsWith(digraph, at) ? digraph : /\p{L}/u.exec(text)?.[0];
  if (!first || !/\p{Changes_When_Titlecased}/u.test(first)) return text;
  const capital = /\p{sc=Greek}/u.test(first) ? first.toUpperCase() : upperCase(first, language);
  return text.slice(0, at) + capital + text.slice(at + first.length);
}

export type Shape = 'lower' | 'capitalised' | 'upper' | 'mixed';

/** A word's pattern of capitals. Scripts without case are `lower`, and a single capital is `capitalised`. */
export function shapeOf(text: string): Shape {
  if (text === text.toLowerCase()) return 'lower';
  if (/^\P{L}*(?:\p{Lu}|IJ(?=\p{Ll}))\P{Lu}*$/u.test(text)) return 'capitalised';
  return /[^\P{Ll}ß]/u.test(text) ? 'mixed' : 'upper';
}

/** Undoes the capital that a word may owe to opening a sentence. */
export function decapitalise(text: string, language = 'und'): string {
  return shapeOf(text) === 'capitalised' ? lowerCase(text, language) : text;
}

/**
 * A word in lower case, without what its capitals would not show: *Maße* and *Masse* are both MASSE. It is no test of
 * sameness, but tells which words a word in capitals may be. Unlike `fold`, it keeps the accents of Latin letters.
 */
export function asCapitalsShow(lower: string): string {
  if (!/[ßı\u0370-\u03ff\u1f00-\u1fff]/.test(lower)) return lower;
  return lower.replace(/ß|ı|\p{sc=Greek}+/gu, fold);
}
