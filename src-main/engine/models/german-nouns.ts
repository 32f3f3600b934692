import { baseLanguage, shapeOf } from '../../../src-shared/casing.ts';
import { positions } from '../base/arrays.ts';
import { Ballot } from '../base/grouping.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { hasLiveWord } from '../corpus/occurrences.ts';
import {
  adjectiveStemOf,
  CELLS,
  type Cell,
  caseOf,
  cellsOf,
  DATIVE,
  FEMININE,
  GENITIVE,
  genderOf,
  isOfGrammar,
  MASCULINE,
  NEUTER,
  PLURAL,
  phraseBefore,
  type Table,
} from '../text/agreement/declension.ts';
import { isFunctionWord } from '../text/function-words.ts';
import { JOINING_HYPHEN } from '../text/tokens.ts';
import type { StemIndex } from '../text/word-forms.ts';

/** How many of a word's occurrences are read. */
const SAMPLE = 40;
/** In letters, of each part of a compound. */
const SHORTEST_PART = 3;
/** A compound that is seen in fewer phrases than this also goes by those of its last part. */
const ENOUGH_PHRASES = 6;
/** About how often each case occurs, and how often a phrase is misread. */
const [CASE_SHARES, MISREAD] = [[0.3, 0.3, 0.27, 0.13], 0.005];
/** A gender is ruled out once another explains the phrases so many times better. */
const ODDS = 15;

/** So many places inside sentences tell a noun, whatever it looks like. */
const ENOUGH_CAPITALS = 4;

const ADJECTIVE_STEM =
  /(iert|...end|lich|bar|isch|[^e]ig|^(un|an|auf|aus|ab|ein|vor|zu|um|fest|nach|hinzu|frei|durch)?ge.{3,}(t|en))$/;
const FEMININE_ENDING = /(ung|heit|keit|schaft|ion|tät|enz|anz)$/;

/**
 * What the examples show of German nouns: which words are nouns, their genders and cases, and their forms at the start of a
 * compound. A word that they lack goes by its last part. Words are token keys.
 */
export class GermanNouns {
  private readonly known = new Map<string, unknown>();
  private version?: number;

  constructor(
    private readonly base: ExampleBase,
    private readonly stems: StemIndex,
  ) {}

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

  /** Whether the examples have it only where any word has a capital, so that it may be a noun. */
  onlyOpens(word: string): boolean {
    return this.capitalsOf(word).length === 0 && this.exists(word) && !isOfGrammar(word) && !this.isAdjective(word);
  }

  isAdjective(word: string): boolean {
    return this.looksLikeAdjective(word) && !this.isNoun(word);
  }

  /** Whether the noun is an infinitive too, as *Holen* is. */
  isInfinitive(noun: string): boolean {
    return noun.endsWith('n') && this.capitalsOf(noun).includes(false);
  }

  /** Whether the noun has the ending of a genitive. */
  isGenitive(noun: string): boolean {
    return [MASCULINE, NEUTER].some((gender) => this.singularIn(noun, gender, false) !== noun);
  }

  /** The noun's form in each cell that it may stand in. It keeps its number, so only the endings of cases differ. */
  formsOf(noun: string): Table {
    return this.remembered(`forms ${noun}`, () => {
      const genders = this.gendersOf(noun);
      const formIn = (cell: Cell): string => {
        const gender = genderOf(cell);
        if (gender === PLURAL) return this.pluralIn(noun, caseOf(cell) === DATIVE);
        return gender === FEMININE ? noun : this.singularIn(noun, gender, caseOf(cell) === GENITIVE);
      };
      return CELLS.map((cell) => (genders.includes(genderOf(cell)) ? formIn(cell) : undefined));
    });
  }

  /** How the noun is written before `next` in a compound, as *Liste* is in *Listenfeld*. It may end in a hyphen. */
  modifierOf(noun: string, next: string): string {
    const seen = shapesOf(noun).find((shape) => this.exists(shape + next));
    const { suffixes, vocabulary } = this.base.target;
    const hyphenated = (...after: string[]): number =>
      suffixes.find([noun, JOINING_HYPHEN, ...after].map((key) => vocabulary.find(key))).count;
    if (seen || hyphenated(next) > 0) return seen ?? `${noun}-`;
    return this.remembered(`modifier ${noun}`, () => {
      const ballot = new Ballot<string>();
      const [last = noun] = [noun, ...this.lastPartsOf(noun)].filter((part) => this.modifiersOf(part).length > 0);
      for (const shape of this.modifiersOf(last)) ballot.vote(noun.slice(0, -last.length) + shape, 1);
      // Each compound counts once, however often it is written.
      const places = suffixes.sample(suffixes.find([vocabulary.find(noun), vocabulary.find(JOINING_HYPHEN)]), SAMPLE);
      ballot.vote(`${noun}-`, new Set(places.map((place) => this.base.target.words[place + 2])).size);
      const isWeak =
        noun.endsWith('e') && this.gendersOf(noun).includes(FEMININE) && !/(ie|ee|age|gabe|nahme)$/.test(noun);
      ballot.vote(noun + (FEMININE_ENDING.test(noun) ? 's' : isWeak ? 'n' : ''), 0.5);
      return ballot.winner() ?? noun;
    });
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

  /** Its shape in each of the examples' compounds that start with it. */
  private modifiersOf(noun: string): string[] {
    return this.remembered(`modifiers ${noun}`, () => {
      const shapes = shapesOf(noun);
      return this.stems.startingLike(noun).flatMap((word) => {
        const restOf = (shape: string): string => (word.startsWith(shape) ? word.slice(shape.length) : '');
        return shapes.find((shape) => restOf(shape).length > SHORTEST_PART && this.exists(restOf(shape))) ?? [];
      });
    });
  }

  /** A masculine or neuter singular, with the ending of the genitive or without. */
  private singularIn(noun: string, gender: number, isGenitive: boolean): string {
    const isBase = (word: string): boolean =>
      word !== noun && this.capitalsOf(word).includes(true) && this.gendersOf(word).includes(gender);
    if (!isGenitive) return [noun.replace(/s$/, ''), noun.replace(/es$/, '')].find(isBase) ?? noun;
    // Names and borrowed words often do without the ending, so it is added only where the examples have it.
    const parts = [noun, ...this.lastPartsOf(noun).slice(0, 1)];
    const ending = ['s', 'es'].find((end) => parts.some((part) => this.exists(part + end)));
    return ending && !noun.endsWith('s') ? noun + ending : noun;
  }

  private pluralIn(noun: string, isDative: boolean): string {
    if (isDative) return /(e|er|el)$/.test(noun) ? `${noun}n` : noun;
    const bare = noun.slice(0, -1);
    if (!/(e|er|el)n$/.test(noun) || !this.capitalsOf(bare).includes(true)) return noun;
    const genders = this.gendersOf(bare);
    return genders.includes(PLURAL) && !genders.includes(FEMININE) ? bare : noun;
  }

  /** Those that its phrases in the examples do not rule out. *Fehler* is a masculine and a plural. */
  private gendersOf(noun: string): number[] {
    return this.remembered(`genders ${noun}`, () => {
      if (FEMININE_ENDING.test(noun) && !/(sprung|schwung|glanz)$/.test(noun)) return [FEMININE];
      const phrases = this.phrasesOf(noun);
      const [last] = this.lastPartsOf(noun).filter((part) => part.length > SHORTEST_PART && this.isNoun(part));
      if (last && phrases.length < ENOUGH_PHRASES) phrases.push(...this.phrasesOf(last).slice(0, ENOUGH_PHRASES));
      const guesses = [[MASCULINE], [FEMININE], [NEUTER]];
      if (/(e|er|el|n|s|a)$/.test(noun)) guesses.push([PLURAL]);
      const isBoth = /(e|er|el|en|s)$/.test(noun);
      if (isBoth) guesses.push([MASCULINE, PLURAL], [NEUTER, PLURAL]);
      const chanceOf = (cells: Cell[], genders: number[]): number =>
        cells.reduce((sum, cell) => sum + (genders.includes(genderOf(cell)) ? CASE_SHARES[caseOf(cell)] : 0), 0) /
        genders.length;
      const fits = guesses.map((genders) =>
        phrases.reduce((sum, cells) => sum + Math.log(MISREAD + chanceOf(cells, genders)), 0),
      );
      const least = Math.max(...fits) - Math.log(ODDS);
      const found = new Set(guesses.filter((_, at) => fits[at] >= least).flat());
      // Such a noun's plural looks like its singular, and may just not have been seen.
      if (/(er|el|en|s)$/.test(noun) && (found.has(MASCULINE) || found.has(NEUTER))) found.add(PLURAL);
      return [...found];
    });
  }

  /** For each phrase that it heads in a sample of the examples, the cells that the words before it allow. */
  private phrasesOf(noun: string): Cell[][] {
    const { target } = this.base;
    const keyAt = (at: number): string => target.vocabulary.words[target.words[at] ?? 0];
    const isLower = (at: number): boolean => shapeOf(target.formAt(at)) === 'lower' || keyAt(at - 1) === '';
    return this.placesOf(noun).flatMap((place) => {
      if (isLower(place) || keyAt(place + 1) === JOINING_HYPHEN || keyAt(place + 1) === '-') return [];
      let first = place;
      while (keyAt(first - 1) === JOINING_HYPHEN) first -= 2;
      const phrase = phraseBefore(first, keyAt, isLower);
      const isPlain =
        phrase.determiner === undefined
          ? keyAt(phrase.start - 1) === '' && first - phrase.start === 1 && this.isAdjective(keyAt(first - 1))
          : keyAt(phrase.determiner - 1) !== ',';
      const cells = isPlain ? cellsOf(phrase, keyAt) : [];
      return cells.length > 0 ? [cells] : [];
    });
  }

  /** For each sampled place where a word or a comma is before it, whether it has a capital. */
  private capitalsOf(word: string): boolean[] {
    return this.remembered(`capitals ${word}`, () => {
      const { target } = this.base;
      const isInside = (place: number): boolean =>
        /^[\p{L},]/u.test(target.vocabulary.words[target.words[place - 1] ?? 0]);
      return this.placesOf(word)
        .filter(isInside)
        .map((place) => shapeOf(target.formAt(place)) !== 'lower');
    });
  }

  private placesOf(word: string): number[] {
    const { target } = this.base;
    return target.suffixes
      .sample(target.suffixes.find([target.vocabulary.find(word)]), SAMPLE)
      .filter((place) => this.base.isLive(target.sentenceAt(place)));
  }

  /** The words of the examples that it ends in, the longest first. */
  private lastPartsOf(word: string): string[] {
    return positions(SHORTEST_PART, Math.max(word.length - SHORTEST_PART + 1, SHORTEST_PART))
      .filter((start) => start > SHORTEST_PART || this.exists(word.slice(0, start)))
      .map((start) => word.slice(start))
      .filter((part) => this.exists(part));
  }

  private exists(word: string): boolean {
    const { base } = this;
    const id = base.target.vocabulary.find(word);
    return id > 0 && hasLiveWord(base, base.target, id);
  }

  private remembered<Value>(key: string, find: () => Value): Value {
    if (this.version !== this.base.version) this.known.clear();
    this.version = this.base.version;
    if (!this.known.has(key)) this.known.set(key, find());
    return this.known.get(key) as Value;
  }
}

/** What a noun may look like at the start of a compound. */
export function shapesOf(noun: string): string[] {
  return /...e$/.test(noun)
    ? [`${noun}n`, noun, noun.slice(0, -1)]
    : ['', 's', 'es', 'en', 'e'].map((joint) => noun + joint);
}
