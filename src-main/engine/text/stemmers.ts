import lunr from 'lunr';
import { fold } from '../../../src-shared/fold.ts';
import { codeOf, toolsFor } from '../../../src-shared/lunr-languages.ts';
import { BY_ENDING, sharedStart, type WordForms } from './word-forms.ts';

type Stemmer = (word: string) => string;
const MOST_CACHED = 500_000;
const stemmers = new Map<string, Stemmer>();

/** Gives the stems of token keys, without accents. Undefined for a language that has no stemmer. */
export function stemmerFor(language: string): Stemmer | undefined {
  const code = codeOf(language);
  const tools = toolsFor(code);
  if (!tools || stemmers.has(code)) return stemmers.get(code);
  const stems = new Map<string, string>();
  stemmers.set(code, (word) => {
    let found = stems.get(word);
    if (found === undefined) {
      if (stems.size > MOST_CACHED) stems.clear();
      found = fold(String(tools.stemmer(new lunr.Token(word, {})))) || word;
      stems.set(word, found);
    }
    return found;
  });
  return stemmers.get(code);
}

/** Whether a token key is on the language's list of function words, if it has one. */
export function isStopWord(word: string, language: string): boolean {
  const tools = toolsFor(codeOf(language));
  return tools !== undefined && !tools.stopWordFilter(new lunr.Token(word, {}));
}

/** Endings that inflect a word, but that the stemmers leave on some: lens-es, écrou-s, tuyau-x, línea-s, Regel-n. */
const MISSED_ENDINGS: Record<string, RegExp> = {
  en: /(?<=..s)es$/,
  fr: /(?<=...)[sx]$/,
  es: /(?<=...)s$/,
  de: /(?<=...)[ens]$/,
};

/**
 * A stemmer alone also joins derived words (operator, operation), so a form must keep most of the word as well.
 * English inflects by adding, and changes one letter at most.
 */
export function wordFormsFor(language: string): WordForms {
  const stem = stemmerFor(language);
  if (!stem) return BY_ENDING;
  const code = codeOf(language);
  const bare = (word: string): string => (MISSED_ENDINGS[code] ? word.replace(MISSED_ENDINGS[code], '') : word);
  const keepsMost = (word: string, of: string): boolean =>
    code === 'en'
      ? /^(d|.?(s|es|ed|ing))?$/.test(word.slice(sharedStart(word, of))) && sharedStart(word, of) >= of.length - 1
      : sharedStart(fold(word), fold(of)) >= of.length - 3;
  return {
    groupsOf: (word) => [...new Set([stem(word), stem(bare(word))])],
    isForm: (word, of) => word === of || bare(word) === of || (stem(word) === stem(of) && keepsMost(word, of)),
  };
}
