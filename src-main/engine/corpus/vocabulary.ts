import { fold } from '../../../src-shared/fold.ts';

/** The id of a word that a vocabulary lacks. */
export const UNKNOWN = -1;

/** Strings numbered in order of first appearance. Id 0 is the empty string, which stands for `END`. */
export class Vocabulary {
  readonly words: string[];
  private readonly ids = new Map<string, number>();

  constructor(words: readonly string[] = ['']) {
    this.words = [...words];
    for (let id = 0; id < words.length; id++) this.ids.set(words[id], id);
  }

  get size(): number {
    return this.words.length;
  }

  /** The word's id, or `UNKNOWN`. */
  find(word: string): number {
    return this.ids.get(word) ?? UNKNOWN;
  }

  /** The word's id, which is new if the word is. */
  add(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      id = this.words.length;
      this.words.push(word);
      this.ids.set(word, id);
    }
    return id;
  }
}

const folded = new WeakMap<Vocabulary, string[]>();

/** By id. Each word is folded once, however often the vocabulary is searched. */
export function foldedWords(vocabulary: Vocabulary): readonly string[] {
  const words = folded.get(vocabulary) ?? [];
  folded.set(vocabulary, words);
  while (words.length < vocabulary.size) words.push(fold(vocabulary.words[words.length]));
  return words;
}
