import { shapeOf } from '../../../../src-shared/casing.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import {
  CELLS,
  type Cell,
  caseOf,
  cellsOf,
  DATIVE,
  FEMININE,
  FEMININE_ENDING,
  GENITIVE,
  genderOf,
  MASCULINE,
  NEUTER,
  PLURAL,
  phraseBefore,
  type Table,
} from '../../text/agreement/declension.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { type GermanWords, SHORTEST_PART } from './words.ts';

/** A compound that is seen in fewer phrases than this also goes by those of its last part. */
const ENOUGH_PHRASES = 6;
/** About how often each case occurs, and how often a phrase is misread. */
const [CASE_SHARES, MISREAD] = [[0.3, 0.3, 0.27, 0.13], 0.005];
/** A gender is ruled out once another explains the phrases so many times better. */
const ODDS = 15;

/** The genders of German nouns, by the phrases that they head in the examples, and their forms in each case. */
export class NounCases {
  constructor(
    private readonly base: ExampleBase,
    private readonly words: GermanWords,
  ) {}

  /** The noun's form in each cell that it may stand in. It keeps its number, so only the endings of cases differ. */
  formsOf(noun: string): Table {
    return this.words.remembered(`forms ${noun}`, () => {
      const genders = this.gendersOf(noun);
      const formIn = (cell: Cell): string => {
        const gender = genderOf(cell);
        if (gender === PLURAL) return this.pluralIn(noun, caseOf(cell) === DATIVE);
        return gender === FEMININE ? noun : this.singularIn(noun, gender, caseOf(cell) === GENITIVE);
      };
      return CELLS.map((cell) => (genders.includes(genderOf(cell)) ? formIn(cell) : undefined));
    });
  }

  /** Whether the noun has the ending of a genitive. */
  isGenitive(noun: string): boolean {
    return [MASCULINE, NEUTER].some((gender) => this.singularIn(noun, gender, false) !== noun);
  }

  /** Those that its phrases in the examples do not rule out. *Fehler* is a masculine and a plural. */
  gendersOf(noun: string): number[] {
    return this.words.remembered(`genders ${noun}`, () => {
      if (FEMININE_ENDING.test(noun) && !/(sprung|schwung|glanz)$/.test(noun)) return [FEMININE];
      const phrases = this.phrasesOf(noun);
      const [last] = this.words
        .lastPartsOf(noun)
        .filter((part) => part.length > SHORTEST_PART && this.words.isNoun(part));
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

  /** A masculine or neuter singular, with the ending of the genitive or without. */
  private singularIn(noun: string, gender: number, isGenitive: boolean): string {
    const isBase = (word: string): boolean =>
      word !== noun && this.words.capitalsOf(word).includes(true) && this.gendersOf(word).includes(gender);
    if (!isGenitive) return [noun.replace(/s$/, ''), noun.replace(/es$/, '')].find(isBase) ?? noun;
    // Names and borrowed words often do without the ending, so it is added only where the examples have it.
    const parts = [noun, ...this.words.lastPartsOf(noun).slice(0, 1)];
    const ending = ['s', 'es'].find((end) => parts.some((part) => this.words.exists(part + end)));
    return ending && !noun.endsWith('s') ? noun + ending : noun;
  }

  private pluralIn(noun: string, isDative: boolean): string {
    if (isDative) return /(e|er|el)$/.test(noun) ? `${noun}n` : noun;
    const bare = noun.slice(0, -1);
    if (!/(e|er|el)n$/.test(noun) || !this.words.capitalsOf(bare).includes(true)) return noun;
    const genders = this.gendersOf(bare);
    return genders.includes(PLURAL) && !genders.includes(FEMININE) ? bare : noun;
  }

  /** For each phrase that it heads in a sample of the examples, the cells that the words before it allow. */
  private phrasesOf(noun: string): Cell[][] {
    const { target } = this.base;
    const keyAt = (at: number): string => target.vocabulary.words[target.words[at] ?? 0];
    const isLower = (at: number): boolean => shapeOf(target.formAt(at)) === 'lower' || keyAt(at - 1) === '';
    return this.words.placesOf(noun).flatMap((place) => {
      if (isLower(place) || keyAt(place + 1) === JOINING_HYPHEN || keyAt(place + 1) === '-') return [];
      let first = place;
      while (keyAt(first - 1) === JOINING_HYPHEN) first -= 2;
      const phrase = phraseBefore(first, keyAt, isLower);
      const isPlain =
        phrase.determiner === undefined
          ? keyAt(phrase.start - 1) === '' && first - phrase.start === 1 && this.words.isAdjective(keyAt(first - 1))
          : keyAt(phrase.determiner - 1) !== ',';
      const cells = isPlain ? cellsOf(phrase, keyAt) : [];
      return cells.length > 0 ? [cells] : [];
    });
  }
}
