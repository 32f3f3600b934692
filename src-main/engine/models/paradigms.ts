import type { Dictionary } from '../alignment/dictionary.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { hasLiveWord } from '../corpus/occurrences.ts';
import {
  ANY,
  type Columns,
  Concord,
  columnsOf,
  FEMININE,
  MASCULINE,
  PLURAL,
  type Row,
  SINGULAR,
} from '../text/agreement/concord.ts';
import { determinerOf } from '../text/agreement/declension.ts';
import { Morphology } from '../text/morphology.ts';
import { StemIndex } from '../text/word-forms.ts';
import { NounCases } from './german/cases.ts';
import { Modifiers } from './german/modifiers.ts';
import { GermanWords } from './german/words.ts';

/** How many of a noun's occurrences are read for their determiners. */
const SAMPLE = 40;
/** A noun has a gender or a number unless more than this share of its determiners say otherwise. */
const MOST_DISSENT = 0.1;
/** Another form translates a source word too if it has this share of that word's links, or that word of its own. */
const LEAST_SHARE = 0.02;
const MOST_FORMS = 5;
/** A word is mostly a noun if this share of its occurrences have a determiner before them. */
const NOUN_SHARE = 0.2;

/**
 * The inflected forms of the target words. The language's lists say what a form would look like. It counts as one if the
 * examples translate the same source word with it, or a spelling dictionary has confirmed it. Words are token keys.
 */
export class Paradigms {
  readonly german: GermanWords;
  readonly cases: NounCases;
  readonly modifiers: Modifiers;
  private readonly stems: StemIndex;
  private readonly spelt: ReadonlySet<string>;
  private readonly nouns = new Map<string, Columns>();
  private readonly nounHood = new Map<string, boolean>();
  private readonly verbHood = new Map<string, boolean>();
  private readonly kin = new Map<string, number[]>();
  private version?: number;

  /** The forms that the examples' words may be given, that no example has, and that are well spelt. */
  static speltForms(words: readonly string[], language: string, isWellSpelt: (word: string) => boolean): string[] {
    const [concord, own] = [Concord.of(language), new Set(words)];
    const forms = words.flatMap((word) => (isWellSpelt(word) && concord?.possibleForms(word)) || []);
    return [...new Set(forms)].filter((form) => !own.has(form) && isWellSpelt(form));
  }

  constructor(
    private readonly base: ExampleBase,
    private readonly dictionary: Dictionary,
    spelt: readonly string[] = [],
  ) {
    this.stems = new StemIndex(base.target.vocabulary.words);
    this.german = new GermanWords(base);
    this.cases = new NounCases(base, this.german);
    this.modifiers = new Modifiers(base, this.stems, this.german, this.cases);
    this.spelt = new Set(spelt);
  }

  /** The genders and numbers of a noun, by the determiners that it and its other number have in the examples. */
  nounColumns(noun: string, concord: Concord): Columns {
    this.follow();
    let columns = this.nouns.get(noun);
    if (columns === undefined) {
      const morphology = Morphology.of(this.base.target.language);
      const singulars = this.stems.formsOf(noun).map((word) => this.base.target.vocabulary.words[word]);
      const others = singulars.filter(
        (other) => morphology?.isPlural(noun, other) || morphology?.isPlural(other, noun),
      );
      const own = this.determinersOf(noun, concord);
      // *Le cours* is another noun than *la cour*, whose plural it would be.
      const votesOf = (other: string): Columns[] =>
        this.determinersOf(other, concord).filter(
          (vote) => vote & (morphology?.isPlural(other, noun) ? PLURAL : SINGULAR),
        );
      const all = own.concat(others.flatMap(votesOf));
      columns = agreedBy(own, SINGULAR, PLURAL) & agreedBy(all, MASCULINE, FEMININE);
      this.nouns.set(noun, columns);
    }
    return columns;
  }

  /** Whether the examples often have a determiner before the word. */
  isNoun(word: string, concord: Concord): boolean {
    this.follow();
    let isNoun = this.nounHood.get(word);
    if (isNoun === undefined) {
      const { suffixes, vocabulary } = this.base.target;
      const count = Math.min(suffixes.find([vocabulary.find(word)]).count, SAMPLE);
      isNoun = count > 0 && this.determinersOf(word, concord).length >= NOUN_SHARE * count;
      this.nounHood.set(word, isNoun);
    }
    return isNoun;
  }

  /** Whether the examples never have a determiner before the word, and its ending or its place there is a verb's. */
  isInflectedVerb(word: string, concord: Concord): boolean {
    this.follow();
    let isVerb = this.verbHood.get(word);
    if (isVerb === undefined) {
      const { suffixes, vocabulary, words } = this.base.target;
      const before = suffixes
        .sample(suffixes.find([vocabulary.find(word)]), SAMPLE)
        .map((place) => vocabulary.words[words[place - 1] ?? 0]);
      const isCommand = concord.readings(word, 'imperatives').some(([command]) => command === word);
      const hasClitic = before.some((key) => concord.words.clitics.has(key));
      isVerb = (isCommand || hasClitic) && this.determinersOf(word, concord).length === 0;
      this.verbHood.set(word, isVerb);
    }
    return isVerb;
  }

  /** `sources` are the words that it translates, and `isVerb` says that they are a verb's inflected form. See `Witness`. */
  adjectiveRow(
    word: string,
    sources: readonly number[],
    concord: Concord,
    isPredicate: boolean,
    isVerb = false,
  ): Row | undefined {
    const isForm = (form: string): boolean => form === word || this.translates(sources, form);
    // Only an adjective has both genders, or else an ending that shows it.
    const isAdjective = ([masculine, feminine, ...plurals]: Row): boolean =>
      masculine === feminine
        ? isForm(masculine) && isForm(plurals[0])
        : (isForm(masculine) || isForm(plurals[0])) && (isForm(feminine) || isForm(plurals[1]));
    // A noun has its own gender and number, and *saute* is no feminine of *saut*. But *comprimé* may be a participle.
    const isNoun = (form: string): boolean => !concord.rows.leading.has(form) && this.isNoun(form, concord);
    if (isNoun(word) && !isVerb) return undefined;
    const rows = concord.readings(word, 'adjectives').filter((row) => concord.isRegular(row) || !isNoun(row[0]));
    const isSure = (row: Row): boolean => concord.isRegular(row) && (isPredicate || isAdjective(row));
    const found = rows.find(isSure) ?? rows.find(isAdjective);
    if (!found && isPredicate) return this.predicateRow(word, rows, concord, isVerb);
    return (
      found &&
      (concord.isRegular(found) ? found : found.map((form) => (form === word || this.exists(form) ? form : '')))
    );
  }

  verbRow(word: string, sources: readonly number[], concord: Concord, isSure: boolean): Row | undefined {
    const isForm = (form: string): boolean =>
      form === word || (isSure ? this.exists(form) : this.translates(sources, form));
    const meant = isSure ? concord.meant(word, 'imperatives', 'verbs') : [];
    return meant.find((row) => row.some(isForm)) ?? concord.readings(word, 'verbs').find((row) => row.every(isForm));
  }

  /**
   * The other words of the examples that have the same stem, and translate one of the same source words. A noun has none,
   * since its number and gender are meaning.
   */
  otherForms(word: string, sources: readonly number[]): string[] {
    this.follow();
    const { words } = this.base.target.vocabulary;
    const concord = Concord.of(this.base.target.language);
    const key = `${word} ${sources}`;
    let forms = this.kin.get(key);
    if (!forms) {
      const { determiners, copulas, auxiliaries } = concord?.rows ?? {};
      const { german } = this;
      const row = german.applies
        ? determinerOf(word)?.forms
        : (determiners?.get(word) ?? copulas?.get(word) ?? auxiliaries?.get(word));
      const listed = (row ?? []).map((form = '') => this.base.target.vocabulary.find(form));
      const share = (form: number): number =>
        Math.max(0, ...sources.map((each) => this.dictionary.forward(each, form)));
      const isNoun = concord
        ? !concord.rows.leading.has(word) && this.isNoun(word, concord)
        : german.applies && german.isNoun(word);
      forms = [...new Set([...listed, ...(isNoun ? [] : this.stems.formsOf(word))])]
        .filter((form) => form > 0 && words[form] !== word && this.translates(sources, words[form]))
        .sort((a, b) => share(b) - share(a))
        .slice(0, MOST_FORMS);
      this.kin.set(key, forms);
    }
    const row = concord && this.adjectiveRow(word, sources, concord, false);
    const unseen = row?.filter((form) => form !== word && (this.spelt.has(form) || concord?.isRegular(row)));
    return [...new Set([...forms.map((form) => words[form]), ...(unseen ?? [])])];
  }

  private predicateRow(word: string, rows: Row[], concord: Concord, isVerb: boolean): Row | undefined {
    const isMeant = (row: Row): boolean => concord.isRegular(row) && (isVerb || row.some((form) => this.exists(form)));
    return (
      concord.meant(word, 'misforms', 'adjectives').find(isMeant) ??
      rows.find((row) => row.every((form) => this.exists(form))) ??
      concord.readings(word, 'predicates').find(([singular]) => singular === word || this.exists(singular))
    );
  }

  private follow(): void {
    if (this.version === this.base.version) return;
    this.version = this.base.version;
    this.nouns.clear();
    this.nounHood.clear();
    this.verbHood.clear();
    this.kin.clear();
  }

  private exists(form: string): boolean {
    const { base } = this;
    return this.spelt.has(form) || hasLiveWord(base, base.target, base.target.vocabulary.find(form));
  }

  private translates(sources: readonly number[], form: string): boolean {
    const { base, dictionary } = this;
    const word = base.target.vocabulary.find(form);
    const isLinked = (source: number): boolean =>
      source > 0 && Math.max(dictionary.forward(source, word), dictionary.reverse(source, word) / 10) >= LEAST_SHARE;
    return word > 0 && sources.some(isLinked) && hasLiveWord(base, base.target, word);
  }

  private determinersOf(noun: string, { rows }: Concord): Columns[] {
    const { target } = this.base;
    const places = target.suffixes.sample(target.suffixes.find([target.vocabulary.find(noun)]), SAMPLE);
    return places.flatMap((place) => {
      const before = target.vocabulary.words[target.words[place - 1] ?? 0];
      const row = rows.determiners.get(before) ?? rows.contractions.get(before);
      return row && this.base.isLive(target.sentenceAt(place)) ? columnsOf(row, before) : [];
    });
  }
}

/** The one of two sets of columns that nearly all votes are for, or else all columns. */
function agreedBy(votes: readonly Columns[], one: Columns, other: Columns): Columns {
  const [ones, others] = [one, other].map((columns) => votes.filter((vote) => (vote & ~columns) === 0).length);
  const isClear = (count: number): boolean => count > 0 && count >= (1 - MOST_DISSENT) * (ones + others);
  return isClear(ones) ? one : isClear(others) ? other : ANY;
}
