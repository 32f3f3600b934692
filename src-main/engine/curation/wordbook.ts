import { plainSegment } from '../../../src-shared/segment.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { isPlaceable, type Token, tokenise } from '../text/tokens.ts';

export const SOURCE = 0;
export const TARGET = 1;
export const SIDES = [SOURCE, TARGET] as const;
export type SideIndex = (typeof SIDES)[number];

/** Something that each language has one of: the source's, then the target's. */
export type Both<T> = [source: T, target: T];

export function both<T>(make: (side: SideIndex) => T): Both<T> {
  return [make(SOURCE), make(TARGET)];
}

/** A sentence as word ids. */
export type Words = Int32Array;

/** Only so many of a segment's words are compared, since comparing takes the product of two lengths. */
export const MAX_WORDS = 250;

const STEM_LENGTH = 5;
/** Words that start with the same four letters are taken for cognates, as by Simard, Foster and Isabelle (1992). */
const COGNATE_LENGTH = 4;

/** Levels the spellings by which cognates differ most: Kollektion and collection, Physik and fisica. */
function levelled(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('ph', 'f')
    .replace(/[kz]/g, 'c')
    .replaceAll('y', 'i')
    .replace(/([a-z])\1/g, '$1');
}

/** Unlike the engines' keys, it keeps a placeable's value, which is the best of clues. A number keeps its digits. */
function keyOf({ kind, key, text }: Token): string {
  if (kind === 'number') return `=${text.replace(/\D/g, '')}`;
  return isPlaceable(kind) ? `=${text.replace(/^%\d+\$/, '%').toLowerCase()}` : key;
}

/** Numbers the words of two languages. Words are grouped in stems, and stems in families of cognates. */
export class Wordbook {
  readonly words: Both<Vocabulary> = both(() => new Vocabulary());
  /** Both languages share the stems' ids. */
  readonly stems = new Vocabulary();
  readonly stemOf: Both<number[]> = both(() => [0]);
  readonly families = new Vocabulary();
  /** By stem. */
  readonly familyOf: number[] = [0];

  read(side: SideIndex, text: string): Words {
    return this.idsOf(side, tokenise(plainSegment(text)));
  }

  idsOf(side: SideIndex, tokens: readonly Token[]): Words {
    const ids = new Int32Array(Math.min(tokens.length, MAX_WORDS));
    for (let at = 0; at < ids.length; at++) ids[at] = this.add(side, keyOf(tokens[at]));
    return ids;
  }

  stemsOf(side: SideIndex, words: Words): Int32Array {
    const stemOf = this.stemOf[side];
    return words.map((word) => stemOf[word]);
  }

  /** Whether the stem is a number or another placeable, which a translation is expected to repeat. */
  isCopied(stem: number): boolean {
    return /^=./.test(this.stems.words[stem]);
  }

  /** Whether the same spelling in the other language is more likely a coincidence than a translation. */
  isShortWord(stem: number): boolean {
    return /^[a-z']{1,2}$/.test(this.stems.words[stem]);
  }

  private add(side: SideIndex, key: string): number {
    const word = this.words[side].add(key);
    if (word < this.stemOf[side].length) return word;
    const whole = key.startsWith('=');
    const spelling = whole ? key : levelled(key).slice(0, STEM_LENGTH) || key;
    const stem = this.stems.add(spelling);
    this.familyOf[stem] = this.families.add(whole ? key : spelling.slice(0, COGNATE_LENGTH));
    this.stemOf[side].push(stem);
    return word;
  }
}
