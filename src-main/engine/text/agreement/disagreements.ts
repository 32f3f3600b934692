// Finds the words of a sentence that do not agree with their noun or subject. It reads only the plainest shapes of
// phrase and clause, and gives up wherever another reading is possible.

import {
  ANY,
  type Columns,
  type Concord,
  columnsOf,
  FEMININE,
  formFor,
  gendersOf,
  MASCULINE,
  PLURAL,
  type Row,
  SINGULAR,
} from './concord.ts';

/** A subject's verb is looked for within so many words. */
const REACH = 14;
const OPENS_CLAUSE = /^[.;:!?]$/;
/** Marks that may stand inside a noun phrase. */
const INSIDE = /^[“”‐]$/;

/** What is known of a sentence's words, by their positions. */
export interface Witness {
  isWord(at: number): boolean;
  isPunctuation(at: number): boolean;
  /** Whether the examples mostly have it as a noun. */
  isNoun(at: number): boolean;
  /** The genders and numbers that the examples give a noun. */
  nounColumns(at: number): Columns;
  /** Whether the source has this noun in the plural, so that a determiner in the singular is wrong, and not the noun. */
  isMeantAsPlural(at: number): boolean;
  /** Its forms, if it is an adjective or a participle. A `predicate` stands after a copula, where little else can. */
  adjectiveRow(at: number, isPredicate: boolean): Row | undefined;
  /** Its forms, if it is a verb. `isSure` is set where nothing else can stand. */
  verbRow(at: number, isSure: boolean): Row | undefined;
}

export interface Disagreement {
  at: number;
  form: string;
  /** The position of the noun or pronoun that it must agree with. */
  governor: number;
}

interface NounPhrase {
  noun: number;
  columns: Columns;
  end: number;
}

export function disagreementsIn(keys: readonly string[], concord: Concord, witness: Witness): Disagreement[] {
  return new Parser(keys, concord, witness).run();
}

class Parser {
  private readonly found: Disagreement[] = [];

  constructor(
    private readonly keys: readonly string[],
    private readonly concord: Concord,
    private readonly witness: Witness,
  ) {}

  run(): Disagreement[] {
    const { keys, concord, witness } = this;
    /** What an adjective could agree with instead of the noun before it. */
    let earlier = 0;
    let subjectEnd = -1;
    for (let at = 0; at < keys.length; at++) {
      // Between a subject and its verb, *le* is a pronoun.
      const isObject =
        concord.rows.determiners.has(keys[at]) && (at === subjectEnd || concord.words.subjects.has(keys[at - 1]));
      if (isObject) continue;
      const pronoun = concord.rows.pronouns.get(keys[at]);
      const phrase = pronoun ? { noun: at, columns: columnsOf(pronoun, keys[at]), end: at + 1 } : this.nounPhrase(at);
      if (!phrase) {
        if (OPENS_CLAUSE.test(keys[at])) earlier = 0;
        else if (this.isContent(at) && witness.isNoun(at)) earlier |= witness.nounColumns(at);
        continue;
      }
      const isSubject = this.opensClause(at) && !concord.rows.contractions.has(keys[at]);
      // Two nouns that are joined may share a plural adjective.
      if (keys.slice(Math.max(0, at - 2), at).some((key) => concord.words.breaks.has(key))) earlier |= PLURAL;
      const isCollective = concord.words.collectives.has(keys[phrase.noun]);
      if (!pronoun && !isCollective) this.followingAdjective(phrase, this.opensClause(at) ? 0 : earlier);
      if (isSubject && !isCollective) this.clause((!pronoun && this.joinedSubject(phrase)) || phrase);
      if (isSubject) subjectEnd = phrase.end;
      earlier |= phrase.columns;
      at = phrase.end - 1;
    }
    return this.found;
  }

  /** Two nouns that *et* joins, with a listed verb right after them, as one plural. */
  private joinedSubject(first: NounPhrase): NounPhrase | undefined {
    const { keys, concord } = this;
    if (!concord.words.adders.has(keys[first.end])) return undefined;
    const { length } = this.found;
    const second = this.nounPhrase(first.end + 1);
    // It is read again in its turn.
    this.found.length = length;
    if (!second || !this.isListedVerb(second.end + Number(concord.words.clitics.has(keys[second.end]))))
      return undefined;
    const both = [first.columns, second.columns];
    const isMasculine = both.some((columns) => (columns & FEMININE) === 0);
    const isFeminine = both.every((columns) => (columns & MASCULINE) === 0);
    return { ...second, columns: PLURAL & (isMasculine ? MASCULINE : isFeminine ? FEMININE : ANY) };
  }

  private isListedVerb(at: number): boolean {
    const { copulas, auxiliaries } = this.concord.rows;
    return copulas.has(this.keys[at]) || auxiliaries.has(this.keys[at]);
  }

  /**
   * After a comma, only where that ends a first phrase or clause, as in *Si …, le cordon* and *Il ne marche pas, le cordon*.
   * Otherwise it may be a list's.
   */
  private opensClause(at: number): boolean {
    const { keys, concord } = this;
    const { openers, prepositions } = concord.words;
    if (at === 0 || OPENS_CLAUSE.test(keys[at - 1]) || openers.has(keys[at - 1])) return true;
    const isIntroduced = openers.has(keys[0]) || prepositions.has(keys[0]) || (at === 2 && concord.isAdverb(keys[0]));
    if (keys.indexOf(',') !== at - 1) return false;
    const first = keys.slice(0, at);
    const hasVerb = first.some((key, place) => this.isListedVerb(place) || concord.words.clitics.has(key));
    return isIntroduced || (hasVerb && !first.some((key, place) => place > 0 && concord.words.breaks.has(key)));
  }

  private isContent(at: number): boolean {
    return at < this.keys.length && this.witness.isWord(at) && !this.concord.isOfGrammar(this.keys[at]);
  }

  /** A determiner, any leading adjectives, and a noun. Their gender follows the noun's, where the examples know that. */
  private nounPhrase(start: number): NounPhrase | undefined {
    const { keys, witness } = this;
    const { determiners, contractions, leading, totals } = this.concord.rows;
    const row = determiners.get(keys[start]) ?? contractions.get(keys[start]);
    // After another determiner it is a pronoun, as in *l'une*.
    if (!row || (keys[start - 1]?.endsWith("'") && determiners.has(keys[start - 1]))) return undefined;
    let noun = start + 1;
    while (leading.has(keys[noun]) && this.isContent(noun + 1)) noun++;
    if (!this.isContent(noun) || leading.has(keys[noun]) || keys[noun + 1] === '‐') return undefined;
    const [given, known] = [columnsOf(row, keys[start]), witness.nounColumns(noun)];
    const isPlural = (known & SINGULAR) === 0 && witness.isMeantAsPlural(noun);
    // Of a noun that the examples lack, the determiner is only a guess, which must not cost the verb its plural.
    if (known === ANY && (given & PLURAL) === 0 && witness.isMeantAsPlural(noun)) return undefined;
    const number = given & SINGULAR && !isPlural ? SINGULAR : PLURAL;
    if ((known & number) === 0) return undefined;
    const columns = this.concord.hasEitherGender(keys[noun])
      ? number
      : known & number & gendersOf(given) || known & number;
    if ((given & columns) === 0) {
      const form = witness.isNoun(noun) && this.concord.determinerFor(keys, start, columns);
      if (!form) return undefined;
      this.found.push({ at: start, form, governor: noun });
      this.agree(start - 1, totals.get(keys[start - 1]), columns, noun);
    }
    for (let at = start + 1; at < noun; at++) this.agree(at, leading.get(keys[at]), columns, noun);
    return { noun, columns, end: noun + 1 };
  }

  /** An adjective that has another word of content after it may be part of a compound, as in *bleu clair*. */
  private followingAdjective({ noun, columns, end: after }: NounPhrase, earlier: Columns): void {
    const { keys, concord, witness } = this;
    const end = after + Number(concord.words.intensifiers.has(keys[after]));
    if (!this.isContent(end) || concord.words.invariable.has(keys[end]) || witness.verbRow(end, false)) return;
    const isCompound =
      keys[end + 1] === '‐' ||
      concord.words.invariable.has(keys[end + 1]) ||
      (this.isContent(end + 1) && !witness.verbRow(end + 1, false)) ||
      (concord.words.breaks.has(keys[end + 1]) && this.isContent(end + 2));
    const row = isCompound ? undefined : witness.adjectiveRow(end, false);
    if (row && (columnsOf(row, keys[end]) & earlier) === 0) this.agree(end, row, columns, noun);
  }

  private clause(subject: NounPhrase): void {
    const { keys, concord, witness } = this;
    const { words, rows } = concord;
    for (let at = subject.end; at < Math.min(keys.length, subject.end + REACH); at++) {
      const [key, before] = [keys[at], keys[at - 1]];
      const listed = rows.copulas.get(key) ?? rows.auxiliaries.get(key);
      const isSure = words.clitics.has(before);
      const followsDeterminer = rows.determiners.has(before) || rows.contractions.has(before);
      if (listed && (followsDeterminer || words.prepositions.has(before) || keys[at + 1] === '‐')) return;
      // The letter of a list, as in *au point a)*.
      if (key.length === 1 && !witness.isWord(at + 1)) return;
      const row =
        listed ?? (this.isContent(at) && (isSure || at === subject.end) ? witness.verbRow(at, isSure) : undefined);
      if (row) {
        const form = row[subject.columns & SINGULAR ? 0 : 1];
        if (form !== key) this.found.push({ at, form, governor: subject.noun });
        if (listed && !words.reflexives.has(before)) this.predicate(at, subject);
        return;
      }
      if (!this.mayPrecedeVerb(at) || (isSure && !words.clitics.has(key))) return;
      // Nothing but its verb follows a pronoun, even if that is not known for one.
      if (rows.pronouns.has(keys[subject.noun]) && this.isContent(at)) return;
    }
  }

  /** A determiner without a preposition before it starts an object, so the verb has been passed. */
  private mayPrecedeVerb(at: number): boolean {
    const { words, rows } = this.concord;
    const [key, before] = [this.keys[at], this.keys[at - 1]];
    if (this.witness.isPunctuation(at)) return INSIDE.test(key);
    if (rows.determiners.has(key)) return words.prepositions.has(before) || words.prepositions.has(key);
    return !(words.breaks.has(key) || words.openers.has(key) || rows.pronouns.has(key) || words.linking.has(key));
  }

  private predicate(verb: number, { noun, columns }: NounPhrase): void {
    const { keys, concord, witness } = this;
    let isLinked = concord.rows.copulas.has(keys[verb]);
    let at = verb + 1;
    while (at < keys.length) {
      const links = concord.words.linking.has(keys[at]);
      const length = links ? 1 : concord.adverbialAt(keys, at);
      if (length === 0) break;
      isLinked ||= links;
      at += length;
    }
    if (!isLinked || !this.isContent(at) || concord.words.invariable.has(keys[at]) || keys[at + 1] === '‐') return;
    const row = witness.adjectiveRow(at, true);
    this.agree(at, row, columns, noun);
    // A second one counts only where it ends the clause, since it could otherwise start another.
    const second = at + 2;
    if (row && concord.words.joiners.has(keys[at + 1]) && this.isContent(second) && !witness.isWord(second + 1)) {
      const other = concord.words.invariable.has(keys[second]) ? undefined : witness.adjectiveRow(second, true);
      if (other?.includes(keys[second]) && !witness.verbRow(second, false)) this.agree(second, other, columns, noun);
    }
  }

  /** Where the noun's gender is open, the word keeps its own. */
  private agree(at: number, row: Row | undefined, wanted: Columns, governor: number): void {
    if (!row) return;
    const own = columnsOf(row, this.keys[at]);
    if (own & wanted) return;
    const form = formFor(row, wanted) ?? formFor(row, wanted & (gendersOf(own) || MASCULINE));
    if (form) this.found.push({ at, form, governor });
  }
}
