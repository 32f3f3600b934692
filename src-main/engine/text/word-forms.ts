import { LRUCache } from 'lru-cache';

const MOST_KEPT = 4000;
/** Words shorter than this are too short to tell an ending from a stem. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

/** How many letters two words share at their start, if they could be forms of one word; otherwise 0. */
export function sharedStem(a: string, b: string): number {
  const length = sharedStart(a, b);
  const shorter = Math.min(a.length, b.length);
  const ending = Math.max(a.length, b.length) - length;
  if (a === b) return length;
  if (length === shorter && length === SHORTEST_STEM - 1) return ending === 1 ? length : 0;
  return length >= SHORTEST_STEM && ending <= Math.min(LONGEST_ENDING, length - 2) ? length : 0;
}

/** Finds a word's other forms in a vocabulary that grows. */
export class StemIndex {
  private readonly byPrefix = new Map<string, number[]>();
  private indexed = 0;
  private readonly found = new LRUCache<string, readonly number[]>({ max: MOST_KEPT });

  constructor(private readonly words: readonly string[]) {}

  /** The ids of the word's other forms, the longest shared stem first. */
  formsOf(word: string): readonly number[] {
    if (this.indexed < this.words.length) this.catchUp();
    const forms = this.found.get(word) ?? this.find(word);
    this.found.set(word, forms);
    return forms;
  }

  /** The words that have the same first three letters. */
  startingLike(word: string): string[] {
    if (this.indexed < this.words.length) this.catchUp();
    return (this.byPrefix.get(word.slice(0, SHORTEST_STEM - 1)) ?? []).map((id) => this.words[id]);
  }

  private catchUp(): void {
    const { words, byPrefix } = this;
    this.found.clear();
    for (; this.indexed < words.length; this.indexed++) {
      const prefix = words[this.indexed].slice(0, SHORTEST_STEM - 1);
      const group = byPrefix.get(prefix);
      if (group) group.push(this.indexed);
      else byPrefix.set(prefix, [this.indexed]);
    }
  }

  private find(word: string): number[] {
    const { words, byPrefix } = this;
    const forms = (byPrefix.get(word.slice(0, SHORTEST_STEM - 1)) ?? []).filter(
      (id) => words[id] !== word && sharedStem(words[id], word) > 0,
    );
    return forms.sort(
      (a, b) => sharedStem(words[b], word) - sharedStem(words[a], word) || words[a].length - words[b].length,
    );
  }
}

/** Tells a word's inflected forms from other words. Words are token keys. */
export interface WordForms {
  /** The word's own group, and then any other that it may be a form from. Few words share a group. */
  groupsOf(word: string): string[];
  /** `inPhrase` allows the endings with which a word agrees with its neighbours. */
  isForm(word: string, of: string, inPhrase?: boolean): boolean;
  /** Whether what looks like a form is another word, after the word `before`. */
  isDerived?(word: string, of: string, before: string): boolean;
}

/** For any language: a form keeps all of the word but its last letter, and adds a short ending. */
export const BY_ENDING: WordForms = {
  groupsOf: (word) => [word.slice(0, 3)],
  isForm: (word, of) => sharedStem(word, of) >= Math.max(of.length - 1, 1),
};
