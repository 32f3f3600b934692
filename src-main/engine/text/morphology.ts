import { asCapitalsShow, baseLanguage } from '../../../src-shared/casing.ts';
import { fold } from '../../../src-shared/fold.ts';
import { GRAMMARS, type Grammar } from './grammars.ts';
import type { WordForms } from './word-forms.ts';

const TABLES = ['plural', 'verbs', 'other', 'agreeing', 'nouns', 'adjectives'] as const;
type Table = (typeof TABLES)[number];
/** The cases in each number of a declension. */
export const CASES = 5;
const MOST_CACHED = 100_000;
/** What is left of a word without a prefix has at least so many letters. */
const SHORTEST_BARE = 3;

interface Rule {
  context?: RegExp;
  ending: string;
  forms: string[];
}

/** One way to read a word as a form of another. The lemma is folded. */
export interface Analysis {
  lemma: string;
  table: Table;
  /** The form's place in its rule. */
  column: number;
}

function expand(forms: string): string[] {
  const lists = forms.includes('(') ? forms.split(/[()]/).filter(Boolean) : [forms];
  return lists.reduce((all, list) => all.flatMap((start) => list.split(',').map((end) => start + end)), ['']);
}

function parse(rules = ''): Rule[] {
  return (rules.match(/\S+/g) ?? []).map((rule) => {
    const [, context, ending, forms] = /^(?:(.*)\/)?(.*)>(.*)$/.exec(rule) ?? [];
    return { context: context ? new RegExp(`(?:${apart(context)})$`) : undefined, ending, forms: expand(forms) };
  });
}

function apart(text: string): string {
  return text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** Without what spelling may leave out, but with the accents that tell *côte* from *côté*. */
function plain(word: string): string {
  return asCapitalsShow(word).replace(/[œæё]|[\p{scx=Arabic}\p{scx=Hebrew}]+/gu, fold);
}

/** The forms of a language's words, by its `Grammar`. Words are token keys. */
export class Morphology implements WordForms {
  private static readonly known = new Map<string, Morphology>();
  private readonly rules: Record<Table, Rule[]>;
  /** The rules that give each folded ending. */
  private readonly byForm = new Map<string, { rule: Rule; table: Table; column: number }[]>();
  private readonly prefixes: string[];
  private readonly determiners: Set<string>;
  private readonly articles: Set<string>;
  private readonly analyses = new Map<string, Analysis[]>();

  /** Undefined for a language that has no grammar here. */
  static of(language: string): Morphology | undefined {
    const code = baseLanguage(language);
    if (Object.hasOwn(GRAMMARS, code) && !Morphology.known.has(code))
      Morphology.known.set(code, new Morphology(GRAMMARS[code]));
    return Morphology.known.get(code);
  }

  private constructor(readonly grammar: Grammar) {
    this.rules = Object.fromEntries(TABLES.map((table) => [table, parse(grammar[table])])) as Record<Table, Rule[]>;
    this.prefixes = grammar.prefixes?.split(' ').flatMap(expand) ?? [''];
    this.determiners = new Set(grammar.determiners?.split(' '));
    this.articles = new Set(grammar.articles?.split(' '));
    for (const table of TABLES)
      for (const rule of this.rules[table])
        rule.forms.map(fold).forEach((form, column) => {
          this.byForm.set(form, [...(this.byForm.get(form) ?? []), { rule, table, column }]);
        });
  }

  groupsOf(word: string): string[] {
    return [...new Set([this.lemmaOf(word), ...this.bareForms(word), ...this.analyse(word).map(({ lemma }) => lemma)])];
  }

  isForm(word: string, of: string, inPhrase = false): boolean {
    if (word === of || plain(word.replace(/'$/, '')) === plain(of)) return true;
    if (this.grammar.prefixes && this.bareForms(word).includes(this.lemmaOf(of))) return true;
    return this.readings(word, of).some(({ table }) => inPhrase || table !== 'agreeing');
  }

  isDerived(word: string, of: string, before: string): boolean {
    const { nominal } = this.grammar;
    return (
      nominal !== undefined && word !== of && word.endsWith(nominal) && before !== 'of' && this.isDeterminer(before)
    );
  }

  /** Whether a word is `of` with a particle, an article or a case. */
  isDeclined(word: string, of: string): boolean {
    // Where terms are not written in the plural, its table holds the plural's cases too.
    const isCase = ({ table }: Analysis): boolean =>
      table === 'other' || (table === 'plural' && !this.grammar.pluralOn);
    return word !== of && this.readings(word, of).some(isCase);
  }

  isArticle(word: string): boolean {
    return this.articles.has(word);
  }

  isDeterminer(word: string): boolean {
    return this.determiners.has(word);
  }

  /** Whether a word can only be the plural of `of`, or of any word if that is not given. */
  isPlural(word: string, of?: string): boolean {
    const isMany = ({ table, column }: Analysis): boolean =>
      table === 'plural' || ((table === 'nouns' || table === 'adjectives') && column >= CASES);
    if (of === undefined) return this.analyse(word).some((one) => isMany(one) && one.lemma !== fold(word));
    const readings = this.readings(word, of).filter(({ table }) => table !== 'agreeing' && table !== 'verbs');
    // A declension tells the number, where the loose endings of `other` do not.
    const declined = readings.filter(({ table }) => table === 'nouns');
    return word !== of && readings.length > 0 && (declined.length > 0 ? declined : readings).every(isMany);
  }

  /** A word's forms by the first rule of a table that fits it, in the rule's order. */
  formsOf(word: string, table: Table): string[] {
    for (const { context, ending, forms } of this.rules[table]) {
      const root = word.slice(0, word.length - ending.length);
      if (word.endsWith(ending) && (context?.test(apart(root)) ?? true)) return forms.map((form) => root + form);
    }
    return [];
  }

  analyse(word: string): Analysis[] {
    let found = this.analyses.get(word);
    if (found) return found;
    found = [];
    for (const bare of this.bareForms(word)) {
      for (let cut = 0; cut <= bare.length; cut++) {
        const root = bare.slice(0, cut);
        for (const { rule, table, column } of this.byForm.get(bare.slice(cut)) ?? []) {
          if (root.length < (rule.ending.length > 2 ? 0 : 1) || rule.context?.test(apart(root)) === false) continue;
          found.push({ lemma: root + fold(rule.ending), table, column });
        }
      }
    }
    if (this.analyses.size > MOST_CACHED) this.analyses.clear();
    this.analyses.set(word, found);
    return found;
  }

  private readings(word: string, of: string): Analysis[] {
    const lemma = this.lemmaOf(of);
    return this.analyse(word).filter((one) => one.lemma === lemma);
  }

  private lemmaOf(word: string): string {
    const [article] = this.prefixes;
    const folded = fold(word);
    return folded.startsWith(article) && folded.length - article.length >= SHORTEST_BARE
      ? folded.slice(article.length)
      : folded;
  }

  /** The word folded, and without each prefix that it may have, or an apostrophe that leads to its ending. */
  private bareForms(word: string): string[] {
    const folded = fold(word).replace(/'$/, '');
    const fits = (prefix: string): boolean =>
      prefix === '' ||
      (folded.startsWith(prefix) && folded.length - prefix.length >= SHORTEST_BARE - (prefix.length >> 1));
    return [...new Set(this.prefixes.filter(fits).map((prefix) => folded.slice(prefix.length)))];
  }
}
