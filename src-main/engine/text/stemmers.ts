import lunr from 'lunr';
import { fold } from '../../../src-shared/fold.ts';
import { codeOf, toolsFor } from '../../../src-shared/lunr-languages.ts';
import { Morphology } from './morphology.ts';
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

const stopWordFilters = new Map<string, ((token: lunr.Token) => unknown) | undefined>();

/** Whether a token key is on the language's list of function words, if it has one. */
export function isStopWord(word: string, language: string): boolean {
  if (!stopWordFilters.has(language)) stopWordFilters.set(language, toolsFor(codeOf(language))?.stopWordFilter);
  const passes = stopWordFilters.get(language);
  return passes !== undefined && !passes(new lunr.Token(word, {}));
}

/**
 * By the language's grammar, or else by its stemmer. A stemmer alone also joins derived words, so a form must keep most of
 * the word as well.
 */
export function wordFormsFor(language: string): WordForms {
  const morphology = Morphology.of(language);
  if (morphology) return morphology;
  const stem = stemmerFor(language);
  if (!stem) return BY_ENDING;
  return {
    groupsOf: (word) => [stem(word)],
    isForm: (word, of) =>
      word === of || (stem(word) === stem(of) && sharedStart(fold(word), fold(of)) >= of.length - 1),
  };
}
