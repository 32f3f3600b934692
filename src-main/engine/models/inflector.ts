import type { ExampleLinks } from '../alignment/example-links.ts';
import { Ballot } from '../base/grouping.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { Morphology } from '../text/morphology.ts';
import { StemIndex, sharedEnd, sharedStart } from '../text/word-forms.ts';
import type { PhraseTable } from './phrases/phrase-table.ts';

/** Words are taken to inflect alike if they end in so many like letters. */
const RHYME = 2;
/** A form that no example has is written only if this share of the words that rhyme with it have such a form. */
const LEAST_REGULAR = 0.25;
const [FEWEST_RHYMES, MOST_RHYMES] = [4, 30];

/**
 * Inflects the target words of terms and corrections: by the language's grammar, and where that does not decide, by
 * analogy with the examples' words that end alike. Words are token keys.
 */
export class Inflector {
  private readonly stems: StemIndex;

  constructor(
    private readonly base: ExampleBase,
    private readonly links: ExampleLinks,
    private readonly phrases: PhraseTable,
  ) {
    this.stems = new StemIndex(base.target.vocabulary.words);
  }

  /** The grammar's plural. Where that gives a choice, or nothing, the examples decide, if they can. */
  pluralOf(word: string): string | undefined {
    const forms = this.pluralsByGrammar(word);
    if (forms.length === 1) return forms[0];
    return forms.find((form) => form !== word && this.translatesPlural(form)) ?? this.pluralByAnalogy(word);
  }

  /** What is to `word` as `to` is to `from`: *vanne* is to *vannes* as *robinet* is to *robinets*. Or else `word` itself. */
  like(word: string, from: string, to: string): string {
    const { vocabulary } = this.base.target;
    const shared = sharedStart(from, to);
    if (from === to || shared === 0) return word;
    const isPlural =
      this.pluralsByGrammar(from).includes(to) || (this.translatesPlural(to) && !this.translatesPlural(from));
    const plural = isPlural && this.pluralOf(word);
    if (plural) return plural;

    const [dropped, added] = [from.slice(shared), to.slice(shared)];
    if (!word.endsWith(dropped)) {
      const forms = this.stems.formsOf(word).map((form) => vocabulary.words[form]);
      return forms.find((form) => (added ? form.endsWith(added) : form === word.slice(0, -1))) ?? word;
    }
    const changed = (other: string): string => other.slice(0, other.length - dropped.length) + added;
    if (vocabulary.find(changed(word)) >= 0) return changed(word);
    const rhymes = this.rhymesOf(word, RHYME + dropped.length);
    const alike = rhymes.filter((other) => vocabulary.find(changed(other)) >= 0).length;
    const isRegular = alike > 0 && alike >= LEAST_REGULAR * rhymes.length;
    return isRegular || (rhymes.length < FEWEST_RHYMES && dropped.length + added.length === 1) ? changed(word) : word;
  }

  private pluralsByGrammar(word: string): string[] {
    const morphology = Morphology.of(this.base.target.language);
    return morphology?.grammar.pluralOn ? morphology.formsOf(word, 'plural') : [];
  }

  /** If *Schalter* ends like *Filter*, and *filters* are *Filter* too, then *Schalter* does not change either. */
  private pluralByAnalogy(word: string): string | undefined {
    const { source, target } = this.base;
    const ballot = new Ballot<string>();
    for (const rhyme of this.rhymesOf(word, RHYME)) {
      const singular = this.sourceOf(rhyme);
      const [plural] = singular ? (Morphology.of(source.language)?.formsOf(singular, 'plural') ?? []) : [];
      if (!plural || plural === singular) continue;
      const [pair] = this.phrases.pairsOf(source.suffixes.find([source.vocabulary.find(plural)]));
      for (const form of pair?.words.map((each) => target.vocabulary.words[each]) ?? []) {
        const kept = sharedStart(form, rhyme);
        if (kept < Math.max(3, rhyme.length - RHYME)) continue;
        ballot.vote(word.slice(0, word.length - (rhyme.length - kept)) + form.slice(kept), sharedEnd(rhyme, word) ** 2);
      }
    }
    return ballot.winner();
  }

  /** The examples' words that end in the same so many letters, those that share the most first. */
  private rhymesOf(word: string, letters: number): string[] {
    const ending = word.slice(-letters);
    return this.base.target.vocabulary.words
      .filter((other) => other.endsWith(ending))
      .sort((a, b) => sharedEnd(b, word) - sharedEnd(a, word))
      .slice(0, MOST_RHYMES);
  }

  private translatesPlural(word: string): boolean {
    const source = this.sourceOf(word);
    return source !== undefined && Morphology.of(this.base.source.language)?.isPlural(source) === true;
  }

  /** A source word that a target word translates. */
  private sourceOf(word: string): string | undefined {
    const { base, links } = this;
    const { source, target } = base;
    for (const position of target.suffixes.sample(target.suffixes.find([target.vocabulary.find(word)]), 3)) {
      const example = target.sentenceAt(position);
      const offset = base.isLive(example) ? links.sourceOf(example, position - target.starts[example]) : -1;
      if (offset >= 0) return source.vocabulary.words[source.words[source.starts[example] + offset]];
    }
    return undefined;
  }
}
