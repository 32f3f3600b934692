import { sharedStem } from './stems.ts';

/** Tells a word's inflected forms from other words. Words are token keys. */
export interface WordForms {
  /** The same for all forms of a word, and for few other words. */
  group(word: string): string;
  isForm(word: string, of: string): boolean;
}

/** For any language: a form keeps all of the word but its last letter, and adds a short ending. */
export const BY_ENDING: WordForms = {
  group: (word) => word.slice(0, 3),
  isForm: (word, of) => sharedStem(word, of) >= Math.max(of.length - 1, 1),
};
