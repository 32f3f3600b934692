import { baseLanguage } from '../../../../src-shared/casing.ts';
import { AGREEMENT_LISTS, type AgreementLists } from './word-lists.ts';

/** A set of the four columns of a row, one bit for each. */
export type Columns = number;
export const [MASCULINE, FEMININE, SINGULAR, PLURAL, ANY]: Columns[] = [0b0101, 0b1010, 0b0011, 0b1100, 0b1111];

/** A word's forms, with '' for one that is not known. */
export type Row = readonly string[];

/** What is left of a word without its ending has at least so many letters, unless the ending is a whole word. */
const SHORTEST_STEM = 2;
const WHOLE_WORD = 3;
/** In words, as in *de plus en plus*. */
const LONGEST_ADVERBIAL = 4;

const WORD_SETS = [
  'barred',
  'subjects',
  'eitherGender',
  'joiners',
  'adders',
  'intensifiers',
  'invariable',
  'linking',
  'clitics',
  'reflexives',
  'adverbs',
  'adverbials',
  'prepositions',
  'openers',
  'breaks',
  'collectives',
] as const;
const ROW_SETS = [
  'determiners',
  'contractions',
  'fusions',
  'merges',
  'totals',
  'elisions',
  'pronouns',
  'leading',
  'copulas',
  'auxiliaries',
] as const;
const ENDINGS = ['adjectives', 'predicates', 'misforms', 'verbs', 'imperatives'] as const;

const split = (list: string): string[] => list.match(/\S+/g) ?? [];
const rowsOf = (list: string): Row[] => split(list).map((row) => row.split(','));

/** The columns of a row that hold this form. */
export function columnsOf(row: Row, form: string): Columns {
  return row.reduce((columns, each, at) => (each === form ? columns | (1 << at) : columns), 0);
}

/** All columns of the genders that these have. */
export function gendersOf(columns: Columns): Columns {
  return (columns & MASCULINE && MASCULINE) | (columns & FEMININE && FEMININE);
}

/** The one form that a row has for all these columns, if it has just one. */
export function formFor(row: Row, columns: Columns): string | undefined {
  const [form, ...others] = row.filter((_, at) => columns & (1 << at));
  return form && others.every((other) => other === form) ? form : undefined;
}

/** One language's `AgreementLists`, ready to look words up in. */
export class Concord {
  private static readonly known = new Map<string, Concord>();
  readonly words: Record<(typeof WORD_SETS)[number], ReadonlySet<string>>;
  /** By each of their forms. The first row that has a form is its row. */
  readonly rows: Record<(typeof ROW_SETS)[number], ReadonlyMap<string, Row>>;
  private readonly endings: Record<(typeof ENDINGS)[number], Row[]>;

  /** Undefined for a language that has no lists. */
  static of(language: string): Concord | undefined {
    const code = baseLanguage(language);
    if (Object.hasOwn(AGREEMENT_LISTS, code) && !Concord.known.has(code))
      Concord.known.set(code, new Concord(AGREEMENT_LISTS[code]));
    return Concord.known.get(code);
  }

  private constructor(private readonly lists: AgreementLists) {
    const byForm = (list: string): Map<string, Row> =>
      new Map(
        rowsOf(list)
          .reverse()
          .flatMap((row) => row.filter(Boolean).map((form) => [form, row] as const)),
      );
    this.words = Object.fromEntries(WORD_SETS.map((name) => [name, new Set(split(lists[name]))])) as never;
    this.rows = Object.fromEntries(ROW_SETS.map((name) => [name, byForm(lists[name])])) as never;
    this.endings = Object.fromEntries(ENDINGS.map((name) => [name, rowsOf(lists[name])])) as never;
  }

  /** The rows that a word would have if it were of this kind. Nothing says yet that their forms are words. */
  readings(word: string, kind: keyof Concord['endings']): Row[] {
    return this.endings[kind].flatMap((row) =>
      [...new Set(row)].flatMap((ending) => {
        const stem = word.slice(0, word.length - ending.length);
        const isLongEnough = stem.length >= SHORTEST_STEM || (stem === '' && ending.length >= WHOLE_WORD);
        return word.endsWith(ending) && isLongEnough ? [row.map((each) => stem + each)] : [];
      }),
    );
  }

  /** The rows of the word that is meant, where this one has an ending that cannot stand in its place. */
  meant(word: string, wrong: 'misforms' | 'imperatives', kind: 'adjectives' | 'verbs'): Row[] {
    return this.readings(word, wrong).flatMap(([written, right]) =>
      written === word ? this.readings(right, kind) : [],
    );
  }

  /** Whether a row of `readings` is that of a regular participle. */
  isRegular(row: Row): boolean {
    const regular = this.endings.adjectives.slice(0, this.lists.regular);
    return regular.some((endings) => endings.every((ending, at) => row[at].endsWith(ending)));
  }

  /** The form that the determiner at a position must have for a noun in these columns, if one can stand there. */
  determinerFor(keys: readonly string[], at: number, columns: Columns): string | undefined {
    const isPlural = (columns & SINGULAR) === 0;
    const row = this.rows.determiners.get(keys[at]) ?? (isPlural ? this.rows.contractions.get(keys[at]) : undefined);
    const form = row && formFor(row, columns);
    if (!this.words.barred.has(`${keys[at - 1]}_${form}`)) return form;
    return isPlural ? this.fusionOf(keys, at) : undefined;
  }

  /** The plural that takes the place of both the article at a position and the preposition before it: *des* for *de la*. */
  fusionOf(keys: readonly string[], at: number): string | undefined {
    return this.rows.fusions.get(`${keys[at - 1]}_${keys[at]}`)?.[1];
  }

  /** The form that a word has before the next, as *ne* before *sont* and *n'* before *est*. An *h* does not tell. */
  before(word: string, next: string): string {
    const row = this.rows.elisions.get(word);
    return row && !next.startsWith('h') ? row[Number(/^[aeiouyœ]/.test(next.normalize('NFD')))] : word;
  }

  /** Whether an article may lose its vowel before the next word, as *le* does before *arbre* and *homme*. */
  isElided(article: string, next: string): boolean {
    return this.rows.determiners.has(`${article.slice(0, -1)}'`) && /^[aeiouyœh]/.test(next.normalize('NFD'));
  }

  hasEitherGender(noun: string): boolean {
    const singular = noun.replace(/s$/, '');
    return [...this.words.eitherGender].some((each) =>
      each.startsWith('-') ? singular.endsWith(each.slice(1)) : each === noun || each === singular,
    );
  }

  isAdverb(word: string): boolean {
    return this.words.adverbs.has(word) || word.endsWith(this.lists.adverbEnding);
  }

  /** The number of words in the adverb that starts at a position, or 0. */
  adverbialAt(keys: readonly string[], at: number): number {
    for (let length = Math.min(LONGEST_ADVERBIAL, keys.length - at); length > 0; length--)
      if (this.words.adverbials.has(keys.slice(at, at + length).join('_'))) return length;
    return Number(this.isAdverb(keys[at]));
  }

  /** Whether a word is on any list but those of adjectives and nouns. */
  isOfGrammar(word: string): boolean {
    const { linking, clitics, adverbs, prepositions, openers, breaks } = this.words;
    const { determiners, contractions, pronouns, copulas, auxiliaries } = this.rows;
    const lists = [linking, clitics, adverbs, prepositions, openers, breaks];
    return [...lists, determiners, contractions, pronouns, copulas, auxiliaries].some((list) => list.has(word));
  }

  /** Every form that a mend could give a word, which a spelling dictionary may then confirm. */
  possibleForms(word: string): string[] {
    return ENDINGS.flatMap((kind) => this.readings(word, kind).flat());
  }
}
