import lunr from 'lunr';
import da from 'lunr-languages/lunr.da.js';
import de from 'lunr-languages/lunr.de.js';
import es from 'lunr-languages/lunr.es.js';
import fi from 'lunr-languages/lunr.fi.js';
import fr from 'lunr-languages/lunr.fr.js';
import hu from 'lunr-languages/lunr.hu.js';
import it from 'lunr-languages/lunr.it.js';
import nl from 'lunr-languages/lunr.nl.js';
import no from 'lunr-languages/lunr.no.js';
import pt from 'lunr-languages/lunr.pt.js';
import ro from 'lunr-languages/lunr.ro.js';
import ru from 'lunr-languages/lunr.ru.js';
import support from 'lunr-languages/lunr.stemmer.support.js';
import sv from 'lunr-languages/lunr.sv.js';
import tr from 'lunr-languages/lunr.tr.js';
import { fold } from '../inspection/folding.ts';
import { sharedStart } from './stems.ts';
import { BY_ENDING, type WordForms } from './word-forms.ts';

type Stemmer = (word: string) => string;
type LunrTools = Record<'stemmer' | 'stopWordFilter', (token: lunr.Token) => unknown>;

/** The languages that have a Snowball stemmer, besides English. */
const PLUGINS: Record<string, (host: typeof lunr) => void> = { da, de, es, fi, fr, hu, it, nl, no, pt, ro, ru, sv, tr };

const MOST_CACHED = 500_000;
const stemmers = new Map<string, Stemmer>();

support(lunr);

function toolsFor(code: string): LunrTools | undefined {
  if (code === 'en') return lunr;
  if (!Object.hasOwn(PLUGINS, code)) return undefined;
  const installed = lunr as unknown as Record<string, LunrTools | undefined>;
  if (!installed[code]) PLUGINS[code](lunr);
  return installed[code];
}

function codeOf(language: string): string {
  return language.split('-')[0].replace(/^n[bn]$/, 'no');
}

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

/**
 * A stemmer alone also joins derived words (operator, operation), so a form must keep most of the word as well.
 * English inflects by adding, and changes one letter at most.
 */
export function wordFormsFor(language: string): WordForms {
  const stem = stemmerFor(language);
  if (!stem) return BY_ENDING;
  const isEnglish = language.split('-')[0] === 'en';
  const keepsMost = (word: string, of: string): boolean =>
    isEnglish
      ? /^(.?(s|es|ed|ing))?$/.test(word.slice(sharedStart(word, of))) && sharedStart(word, of) >= of.length - 1
      : sharedStart(fold(word), fold(of)) >= of.length - 3;
  return { group: stem, isForm: (word, of) => word === of || (stem(word) === stem(of) && keepsMost(word, of)) };
}
