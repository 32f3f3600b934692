import { type Dictionary, NULL_WORD } from '../alignment/dictionary.ts';
import { IdMemo } from '../base/id-memo.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Negations } from '../corpus/negations.ts';
import type { Side } from '../corpus/side.ts';
import { Negating } from './negating.ts';
import type { ClassModel } from './ngrams/classes.ts';

/** A word has an owner if that source word has this share of its links. */
const OWNED = 0.5;
export const LEAST_LINKS = 3;
const SAMPLE = 12;
/** A name has a capital in this share of its places within sentences, in both languages. */
const CAPITALISED = 0.8;

/** What the examples show of the words that a translation may not gain or lose. */
export class Meaning {
  readonly negating: Negating;
  private usualSources?: Int32Array;
  private readonly names = new IdMemo((word) => Number(this.isCarriedOver(word)));

  constructor(
    private readonly base: ExampleBase,
    private readonly dictionary: Dictionary,
    classes: ClassModel,
    readonly negations: Negations,
  ) {
    this.negating = new Negating(base, dictionary, classes, negations);
  }

  /** The source word that a target word mostly translates, or `NULL_WORD` if there is none. */
  ownerOf(word: number): number {
    if (this.dictionary.countOf('target', word) < LEAST_LINKS) return NULL_WORD;
    this.usualSources ??= this.dictionary.usualSources();
    const source = this.usualSources[word];
    return this.dictionary.reverse(source, word) >= OWNED ? source : NULL_WORD;
  }

  /** Whether a target word is a name, such as a brand: one that has a capital, and is carried over from the source. */
  isName(word: number): boolean {
    return this.names.of(word) === 1;
  }

  private isCarriedOver(word: number): boolean {
    const { source, target } = this.base;
    const twin = source.vocabulary.find(target.vocabulary.words[word]);
    return twin > 0 && this.dictionary.forward(twin, word) >= OWNED && this.areCapitalised(twin, word);
  }

  private areCapitalised(source: number, target: number): boolean {
    const sides = [this.formsInside(this.base.source, source), this.formsInside(this.base.target, target)];
    const hasCapital = (form: string): boolean => /\p{Lu}/u.test(form);
    return (
      sides.flat().length > 0 && sides.every((forms) => forms.filter(hasCapital).length >= CAPITALISED * forms.length)
    );
  }

  /** How the indexed examples write a word where it follows another word, and so needs no capital. */
  private formsInside(side: Side, word: number): string[] {
    return side.suffixes
      .sample(side.suffixes.trained(word), SAMPLE)
      .filter((place) => place > 0 && side.kinds[side.words[place - 1]] === 'word')
      .map((place) => side.formAt(place));
  }
}
