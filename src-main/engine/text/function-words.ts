import { isStopWord } from './stemmers.ts';

/** The prepositions, quantifiers and auxiliaries that the stop lists of a search engine lack. They are model-written. */
const BEYOND_STOP_LISTS: Record<string, string> = {
  en: `each more many much such same both without within before after during until unless between through under over out up
    down via per here been being does done using please one two non another several against towards toward upon onto
    whose whether those`,
  fr: `tout tous toute toutes chaque plus moins entre sous vers après avant lors comme être avoir peut doit aucun aucune
    autre autres dont depuis chez pendant parmi contre selon`,
  de: 'außer innerhalb außerhalb pro je per gegenüber beim mehrere beide',
  es: 'hacia tras bajo según cada menos después cuyo cuya',
};

const LISTS = new Map(Object.entries(BEYOND_STOP_LISTS).map(([code, list]) => [code, new Set(list.split(/\s+/))]));

/** Whether a token key is a word of grammar, whose translation depends on the sentence around it. */
export function isFunctionWord(key: string, language: string): boolean {
  return LISTS.get(language.split('-')[0])?.has(key) || isStopWord(key, language);
}
