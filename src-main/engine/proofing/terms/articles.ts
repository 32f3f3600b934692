// The article that a noun needs when it takes another's place.

import type { Side } from '../../corpus/side.ts';

/** Forms that differ only by the gender or the first sound of the next word. Those of two words come first. */
const FAMILIES: Record<string, string[]> = {
  en: ['a,an'],
  fr: ["du,de la,de l'", "au,à la,à l'", "le,la,l'", 'un,une', 'ce,cet,cette', "de,d'", 'son,sa', 'aucun,aucune'],
  es: ['del,de la', 'al,a la', 'el,la', 'los,las', 'un,una', 'unos,unas', 'este,esta', 'estos,estas'],
  it: ["il,lo,la,l'", 'i,gli,le', "un,uno,una,un'", "del,dello,della,dell'", 'dei,degli,delle', "al,allo,alla,all'"],
  pt: ['o,a', 'os,as', 'um,uma', 'do,da', 'dos,das', 'no,na', 'nos,nas', 'ao,à', 'este,esta'],
  nl: ['de,het', 'deze,dit'],
};

export interface ArticleChange {
  /** How many words the old article has. */
  length: number;
  article: string;
}

/**
 * Where the words `before` end in an article, the form of it that the examples most often have before the word `next`.
 * There is none if that is the same form, or if no example shows one.
 */
export function articleFor(side: Side, before: string[], next: number, language: string): ArticleChange | undefined {
  const count = (form: string): number => {
    const words = form.split(' ').map((key) => side.vocabulary.find(key));
    return words.includes(-1) ? 0 : side.suffixes.find([...words, next]).count;
  };
  for (const family of FAMILIES[language.split('-')[0]] ?? []) {
    const forms = family.split(',');
    const old = forms.find((form) => before.slice(-form.split(' ').length).join(' ') === form);
    if (old === undefined) continue;
    const article = forms.reduce((best, form) => (count(form) > count(best) ? form : best), old);
    return article === old ? undefined : { length: old.split(' ').length, article };
  }
  return undefined;
}
