import { baseLanguage, shapeOf } from '../../../../src-shared/casing.ts';
import { positions } from '../../base/arrays.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { hasLiveWord } from '../../corpus/occurrences.ts';
import { adjectiveStemOf, FEMININE_ENDING, isOfGrammar } from '../../text/agreement/declension.ts';
import { isFunctionWord } from '../../text/function-words.ts';

/** How many of a word's occurrences are read. */
export const SAMPLE = 40;
/** In letters, of each part of a compound. */
export const SHORTEST_PART = 3;
/** So many places inside sentences tell a noun, whatever it looks like. */
const ENOUGH_CAPITALS = 4;

const ADJECTIVE_STEM =
  /(iert|...end|lich|bar|isch|[^e]ig|^(un|an|auf|aus|ab|ein|vor|zu|um|fest|nach|hinzu|frei|durch)?ge.{3,}(t|en))$/;

/** Which German words the examples show to be nouns or adjectives. One that they lack goes by its last part. Words are token keys. */
export class GermanWords {
  private readonly known = new Map<string, unknown>();
  private version?: number;

  constructor(private readonly base: ExampleBase) {}

  get applies(): boolean {
    return baseLanguage(this.base.target.language) === 'de';
  }

  /** Whether it takes a capital inside a sentence. */
  isNoun(word: string): boolean {
    return this.remembered(`noun ${word}`, () => {
      if (!/^\p{L}{2,}$/u.test(word) || isOfGrammar(word) || isFunctionWord(word, 'de')) return false;
      const own = this.capitalsOf(word);
      // A title gives an adjective a capital now and then.
      if (own.length < ENOUGH_CAPITALS && this.looksLikeAdjective(word)) return false;
      const parts = own.length > 0 ? [] : this.lastPartsOf(word);
      const shown = [own, ...parts.map((part) => this.capitalsOf(part))].find((each) => each.length > 0);
      if (shown) return shown.filter(Boolean).length > shown.length / 2;
      return FEMININE_ENDING.test(word.replace(/en$/, ''));
    });
  }

  isAdjective(word: string): boolean {
    return this.looksLikeAdjective(word) && !this.isNoun(word);
  }

  /** Whether the examples have it only where any word has a capital, so that it may be a noun. */
  onlyOpens(word: string): boolean {
    return this.capitalsOf(word).length === 0 && this.exists(word) && !isOfGrammar(word) && !this.isAdjective(word);
  }

  /** Whether the noun is an infinitive too, as *Holen* is. */
  isInfinitive(noun: string): boolean {
    return noun.endsWith('n') && this.capitalsOf(noun).includes(false);
  }

  /** For each sampled place where a word or a comma is before it, whether it has a capital. */
  capitalsOf(word: string): boolean[] {
    return this.remembered(`capitals ${word}`, () => {
      const { target } = this.base;
      const isInside = (place: number): boolean =>
        /^[\p{L},]/u.test(target.vocabulary.words[target.words[place - 1] ?? 0]);
      return this.placesOf(word)
        .filter(isInside)
        .map((place) => shapeOf(target.formAt(place)) !== 'lower');
    });
  }

  placesOf(word: string): number[] {
    const { target } = this.base;
    return target.suffixes
      .sample(target.suffixes.find([target.vocabulary.find(word)]), SAMPLE)
      .filter((place) => this.base.isLive(target.sentenceAt(place)));
  }

  /** The words of the examples that it ends in, the longest first. */
  lastPartsOf(word: string): string[] {
    return positions(SHORTEST_PART, Math.max(word.length - SHORTEST_PART + 1, SHORTEST_PART))
      .filter((start) => start > SHORTEST_PART || this.exists(word.slice(0, start)))
      .map((start) => word.slice(start))
      .filter((part) => this.exists(part));
  }

  exists(word: string): boolean {
    const { base } = this;
    const id = base.target.vocabulary.find(word);
    return id > 0 && hasLiveWord(base, base.target, id);
  }

  /** Keeps what was found until the examples change. */
  remembered<Value>(key: string, find: () => Value): Value {
    if (this.version !== this.base.version) this.known.clear();
    this.version = this.base.version;
    if (!this.known.has(key)) this.known.set(key, find());
    return this.known.get(key) as Value;
  }

  /** Whether it has an adjective's ending, after a suffix of adjectives or a stem that is seen with endings that no verb has. */
  private looksLikeAdjective(word: string): boolean {
    return this.remembered(`adjective ${word}`, () => {
      const stem = adjectiveStemOf(word);
      if (!stem) return false;
      const isSeen = (end: string): boolean => this.capitalsOf(stem + end).includes(false);
      return (ADJECTIVE_STEM.test(stem) && !this.capitalsOf(word).includes(true)) || ['er', 'es', 'em'].some(isSeen);
    });
  }
}
