import lunr from 'lunr';
import type { Range } from '../../../../../src-shared/segment.ts';

const LEAST_PREFIX_LENGTH = 3;
const LEAST_TYPO_LENGTH = 5;

function wordsOf(text: string): { word: string; range: Range }[] {
  return Array.from(text.matchAll(/[\p{L}\p{M}\p{N}]+/gu), ({ 0: word, index }) => ({
    word: word.toLowerCase(),
    range: { start: index, end: index + word.length },
  }));
}

/**
 * The different words of one side of a job, by their stems. A lunr index cannot be changed, and words come far more
 * slowly than edits, so it holds the words and not the segments. It is built when a search first needs it.
 */
export class WordIndex {
  private readonly words = new Set<string>();
  private index?: lunr.Index;

  /** `keysOf` gives the forms under which a word in small letters is found. */
  constructor(private readonly keysOf: (word: string) => string[]) {}

  /** Gives a function that finds all the query's words in one of `texts`, in any order and form, or else nothing. */
  finder(query: string, texts: string[], allowsTypos: boolean): (text: string) => Range[] {
    const index = this.indexOf(texts);
    const wanted = wordsOf(query).map(({ word }) => {
      const found = index.query((search) => {
        const keys = this.keysOf(word);
        search.term(keys, {});
        if (word.length >= LEAST_PREFIX_LENGTH) search.term(keys[0], { wildcard: lunr.Query.wildcard.TRAILING });
        if (allowsTypos && word.length >= LEAST_TYPO_LENGTH) search.term(keys[0], { editDistance: 1 });
      });
      return new Set(found.map(({ ref }) => ref.slice(1)));
    });
    return (text) => {
      const found = wordsOf(text).filter(({ word }) => wanted.some((forms) => forms.has(word)));
      return wanted.every((forms) => found.some(({ word }) => forms.has(word))) ? found.map(({ range }) => range) : [];
    };
  }

  private indexOf(texts: string[]): lunr.Index {
    const known = this.words.size;
    for (const text of texts) for (const { word } of wordsOf(text)) this.words.add(word);
    if (this.index && this.words.size === known) return this.index;
    // It has no pipeline, since lunr's own would strip all but English letters.
    const builder = new lunr.Builder();
    builder.field('keys');
    // lunr keeps its references in plain objects, in which "constructor" is taken.
    for (const word of this.words) builder.add({ id: `:${word}`, keys: this.keysOf(word) });
    this.index = builder.build();
    return this.index;
  }
}
