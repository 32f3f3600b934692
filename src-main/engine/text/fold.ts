import type { Vocabulary } from '../corpus/vocabulary.ts';
import { wordKey } from './tokens.ts';

const folded = new WeakMap<Vocabulary, string[]>();

/** A word as it is searched for: no case, and no accents on letters that are typed without them. */
export function fold(word: string): string {
  return wordKey(word)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g, '');
}

/** By id. Each word is folded once, however often the vocabulary is searched. */
export function foldedWords(vocabulary: Vocabulary): readonly string[] {
  const words = folded.get(vocabulary) ?? [];
  folded.set(vocabulary, words);
  while (words.length < vocabulary.size) words.push(fold(vocabulary.words[words.length]));
  return words;
}
