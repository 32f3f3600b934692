import type { Range } from './segment.ts';

/** Hunspell looks at no longer word. */
export const MAX_WORD_LENGTH = 100;

export interface SpellingDictionary {
  /** The name of its files, such as `fr_FR`. */
  name: string;
  language: string;
  origin: 'imported' | 'system';
}

export interface Misspelling extends Range {
  /** Without an accelerator mark or soft hyphens. */
  word: string;
}

export interface SpellingReport {
  /** Absent if there is none for the language. */
  dictionary?: SpellingDictionary;
  misspellings: Misspelling[];
}
