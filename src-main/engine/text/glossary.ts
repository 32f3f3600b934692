import type { LanguagePair, Term } from '../../../src-shared/memory.ts';
import { UNSPACED } from '../../../src-shared/scripts.ts';
import { plainSegment, type Range, type Segment } from '../../../src-shared/segment.ts';
import type { RecognisedTerm } from '../../../src-shared/terms.ts';
import { fold } from './fold.ts';
import { stemmerFor, wordFormsFor } from './stemmers.ts';
import { sharedStart } from './stems.ts';
import { standsAt, Termbase, type Term as WithWords } from './terms.ts';
import { isPlaceable, rangeOf, type Token, tokenise } from './tokens.ts';
import type { WordForms } from './word-forms.ts';

export type GlossaryTerm = WithWords<Term>;

export interface GlossaryHit {
  ranges: Range[];
  terms: GlossaryTerm[];
}

const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
/** Languages that write a compound as one word, or join articles and prepositions to a word's front. */
const JOINING = /^(de|nl|af|sv|da|no|nb|nn|is|fi|et|hu|ko|ar|he|am)\b/;
/** How many words may stand among a term's own, as in "valve *principale* de sécurité". */
const MOST_INSERTED = 2;

/** The terms of one direction, as the translator is shown them and as QA holds a translation to them. */
export class Glossary {
  /** The forbidden terms that have no source. */
  readonly banned: GlossaryTerm[];
  private readonly base: Termbase<Term>;
  private readonly targetForms: WordForms;
  private readonly targetStem?: (word: string) => string;
  private readonly joinsWords: boolean;
  private approvedWords?: Set<string>;

  constructor(terms: Term[], languages: LanguagePair, earlier?: Glossary) {
    this.base = new Termbase(terms, wordFormsFor(languages.source), earlier?.base);
    this.banned = this.base.all.filter(({ sourceKeys }) => sourceKeys.length === 0);
    this.targetForms = wordFormsFor(languages.target);
    this.targetStem = stemmerFor(languages.target);
    this.joinsWords = JOINING.test(languages.target);
  }

  /** One hit for each source term, however often it occurs. */
  find(tokens: Token[]): GlossaryHit[] {
    const hits = new Map<string, { ranges: Map<number, Range>; terms: Set<GlossaryTerm> }>();
    for (const { term, start, end } of this.base.find(tokens.map(({ key }) => key))) {
      if (!hasValuesOf(term.source, tokens.slice(start, end))) continue;
      const name = term.source.toLowerCase();
      const hit = hits.get(name) ?? { ranges: new Map(), terms: new Set() };
      hit.ranges.set(start, spanOf(tokens, start, end));
      hit.terms.add(term);
      hits.set(name, hit);
    }
    return [...hits.values()].map(({ ranges, terms }) => ({
      ranges: [...ranges.values()],
      terms: [...terms].sort((a, b) => a.status.localeCompare(b.status)),
    }));
  }

  recognise(source: Segment): RecognisedTerm[] {
    return this.find(tokenise(source)).map(({ ranges, terms }) => ({
      ranges,
      terms: terms.map(({ id, source, target, status, note }) => ({ id, source, target, status, note })),
    }));
  }

  /** Where a target surely uses a term's translation. */
  uses({ target, targetKeys }: GlossaryTerm, tokens: Token[]): Range[] {
    const keys = tokens.map(({ key }) => key);
    return keys.flatMap((_, start) => {
      const end = start + targetKeys.length;
      const isHere = standsAt(keys, start, targetKeys, this.targetForms.isForm);
      return isHere && hasValuesOf(target, tokens.slice(start, end)) ? spanOf(tokens, start, end) : [];
    });
  }

  /** Whether a target may well use it: inflected in any way, inside a compound, or with other linking words. */
  mayUse({ target, targetTokens }: GlossaryTerm, tokens: Token[]): boolean {
    const [wanted, words] = [targetTokens, tokens].map((all) => all.filter(({ kind }) => kind !== 'punctuation'));
    const joined = (all: Token[]): string => all.map(({ text }) => fold(text)).join('');
    if (HAS_UNSPACED.test(target) || wanted.length === 0) return joined(tokens).includes(joined(targetTokens));
    const isLink = ({ kind, key }: Token, at: number): boolean =>
      kind === 'word' && key.length <= 2 && at > 0 && at < wanted.length - 1;
    let ends = words.map((_, at) => at);
    wanted.forEach((token, at) => {
      if (isLink(token, at)) return;
      const reach = at === 0 ? 1 : 2 + MOST_INSERTED;
      const next = ends.flatMap((end) => Array.from({ length: reach }, (_, step) => end + step));
      ends = [...new Set(next)].filter((end) => end < words.length && this.resembles(words[end], token));
      ends = ends.map((end) => end + 1);
    });
    return ends.length > 0;
  }

  /** Whether an approved translation has this word, so that it is not misspelt. */
  hasWord(key: string): boolean {
    this.approvedWords ??= new Set(
      this.base.all.flatMap(({ status, targetKeys }) => (status === 'approved' ? targetKeys : [])),
    );
    return this.approvedWords.has(key) || this.approvedWords.has(key.replace(/s$/, ''));
  }

  private resembles(word: Token, wanted: Token): boolean {
    if (isPlaceable(wanted.kind)) return word.text.toLowerCase() === wanted.text.toLowerCase();
    if (this.targetForms.isForm(word.key, wanted.key)) return true;
    if (this.targetStem && this.targetStem(word.key) === this.targetStem(wanted.key)) return true;
    const [have, want] = [fold(word.key), fold(wanted.key)];
    const root = Math.max(4, want.length - 3);
    if (sharedStart(have, want) >= root && have.length <= root + 7) return true;
    return this.joinsWords && want.length >= 2 && have.includes(want.slice(0, Math.max(4, want.length - 2)));
  }
}

/** Placeables share a key, so "MP3" would otherwise be found in "x86". */
function hasValuesOf(term: string, tokens: Token[]): boolean {
  if (!tokens.some(({ kind }) => isPlaceable(kind))) return true;
  const own = tokenise(plainSegment(term));
  return tokens.every(({ kind, text }, at) => !isPlaceable(kind) || text.toLowerCase() === own[at].text.toLowerCase());
}

function spanOf(tokens: Token[], start: number, end: number): Range {
  return { start: tokens[start].start, end: rangeOf(tokens[end - 1]).end };
}
