import { lowerCase } from '../../../src-shared/casing.ts';
import { fold } from '../../../src-shared/fold.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { UNSPACED } from '../../../src-shared/scripts.ts';
import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import { stemmerFor, wordFormsFor } from './stemmers.ts';
import { isPlaceable, rangeOf, type Token, tokenise } from './tokens.ts';
import { narrowed } from './width.ts';
import { sharedStart, type WordForms } from './word-forms.ts';

export interface TermText {
  source: string;
  target: string;
  status: 'approved' | 'forbidden';
}

/** All that is compared of a token. */
export type Word = Pick<Token, 'key' | 'text'>;

interface TermTokens {
  sourceTokens: Token[];
  targetTokens: Token[];
}

export type Term<Text extends TermText = TermText> = Text & TermTokens & { targetForms: WordForms };

/** A term, and the positions of the source tokens in which it was found. */
export interface TermHit<Text extends TermText = TermText> extends Range {
  term: Term<Text>;
}

const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
/** Languages that write a compound as one word, or join articles and prepositions to a word's front. */
const JOINING = /^(de|nl|af|sv|da|no|nb|nn|is|fi|et|hu|ko|ar|he|am)\b/;
/** How many words may stand among a term's own, as in "valve *principale* de sécurité". */
const MOST_INSERTED = 2;

/**
 * The user's terms in one direction, recognised in inflected forms too. The engines, QA and the list beside a segment
 * all ask it, so they agree on where a term stands.
 */
export class Termbase<Text extends TermText = TermText> {
  /** The forbidden terms that have no source. No target may use them. */
  readonly banned: Term<Text>[] = [];
  private readonly all: Term<Text>[] = [];
  /** By the group of the first source word. */
  private readonly groups = new Map<string, Term<Text>[]>();
  private readonly tokens = new Map<string, TermTokens>();
  private readonly sourceForms: WordForms;
  private readonly targetForms: WordForms;
  private readonly targetStem?: (word: string) => string;
  private readonly joinsWords: boolean;
  private approvedWords?: Set<string>;

  /** An `earlier` termbase spares the work on the terms that it has too. */
  constructor(
    terms: readonly Text[] = [],
    languages: LanguagePair = { source: 'und', target: 'und' },
    earlier?: Termbase<Text>,
  ) {
    this.sourceForms = wordFormsFor(languages.source);
    this.targetForms = wordFormsFor(languages.target);
    this.targetStem = stemmerFor(languages.target);
    this.joinsWords = JOINING.test(languages.target);
    for (const text of terms) {
      const pair = `${text.source}\0${text.target}`;
      const tokens = earlier?.tokens.get(pair) ?? {
        sourceTokens: tokenise(plainSegment(text.source)),
        targetTokens: tokenise(plainSegment(text.target)),
      };
      this.tokens.set(pair, tokens);
      if (tokens.targetTokens.length > 0) this.add(Object.assign({ targetForms: this.targetForms }, text, tokens));
    }
  }

  get isEmpty(): boolean {
    return this.tokens.size === 0;
  }

  /**
   * The terms in a source text, in order. An approved one that lies within a longer one, or overlaps an earlier one, is
   * left out. A forbidden one hides no other, and gives way only to a longer approved one around it. A term that stands
   * there in another form gives way to an approved one that has the very words.
   */
  find(tokens: readonly Word[]): TermHit<Text>[] {
    const hits: TermHit<Text>[] = [];
    let taken = { start: 0, end: 0 };
    for (let start = 0; this.groups.size > 0 && start < tokens.length; start++) {
      const here = this.sourceForms
        .groupsOf(tokens[start].key)
        .flatMap((group) => this.groups.get(group) ?? [])
        .filter(({ sourceTokens }) => standsAt(tokens, start, sourceTokens, this.sourceForms))
        .map((term) => ({ term, start, end: start + term.sourceTokens.length }));
      const approved = start < taken.end ? [] : here.filter(({ term }) => term.status === 'approved');
      if (approved.length > 0) taken = { start, end: Math.max(...approved.map(({ end }) => end)) };
      const isExact = ({ term }: TermHit): boolean =>
        term.sourceTokens.every(({ key }, at) => tokens[start + at].key === key);
      const hasExact = approved.some((hit) => hit.end === taken.end && isExact(hit));
      for (const hit of here) {
        if (start === taken.start && hit.end === taken.end) {
          if (!hasExact || isExact(hit)) hits.push(hit);
        } else if (hit.term.status === 'forbidden' && hit.end > taken.end) hits.push(hit);
      }
    }
    return hits;
  }

  /** Whether a target may well use a term: inflected in any way, inside a compound, or with other linking words. */
  mayUse({ target, targetTokens }: Term, tokens: Token[]): boolean {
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
      this.all.flatMap(({ status, targetTokens }) =>
        status === 'approved' ? targetTokens.map((token) => token.key) : [],
      ),
    );
    return this.approvedWords.has(key) || this.approvedWords.has(key.replace(/s$/, ''));
  }

  private add(term: Term<Text>): void {
    this.all.push(term);
    if (term.sourceTokens.length === 0) {
      if (term.status === 'forbidden') this.banned.push(term);
      return;
    }
    const [name] = this.sourceForms.groupsOf(term.sourceTokens[0].key);
    const group = this.groups.get(name);
    if (group) group.push(term);
    else this.groups.set(name, [term]);
  }

  private resembles(word: Token, wanted: Token): boolean {
    if (isPlaceable(wanted.kind)) return isSameValue(word.text, wanted.text);
    if (this.targetForms.isForm(word.key, wanted.key, true)) return true;
    if (this.targetStem && this.targetStem(word.key) === this.targetStem(wanted.key)) return true;
    const [have, want] = [fold(word.key), fold(wanted.key)];
    const root = Math.max(4, want.length - 3);
    if (sharedStart(have, want) >= root && have.length <= root + 7) return true;
    return this.joinsWords && want.length >= 2 && have.includes(want.slice(0, Math.max(4, want.length - 2)));
  }
}

/** The positions at which a target uses a term's translation. An approved one may agree with its neighbours: *verte*. */
export function usesOf({ targetTokens, targetForms, status }: Term, target: readonly Word[]): Range[] {
  return target.flatMap((_, start) =>
    standsAt(target, start, targetTokens, targetForms, status === 'approved')
      ? { start, end: start + targetTokens.length }
      : [],
  );
}

/** The uses of a forbidden term, but for those within the approved translation of a term that the source has. */
export function wrongUsesOf(term: Term, hits: readonly TermHit[], target: readonly Word[]): Range[] {
  const uses = usesOf(term, target);
  if (uses.length === 0) return uses;
  const right = hits.flatMap((hit) => (hit.term.status === 'approved' ? usesOf(hit.term, target) : []));
  return uses.filter((use) => !right.some(({ start, end }) => start <= use.start && use.end <= end));
}

/** Hits as the translator is shown them: each source term once, with all its places in the text, approved terms first. */
export function bySource<Text extends TermText>(
  hits: TermHit<Text>[],
  tokens: Token[],
): { ranges: Range[]; terms: Term<Text>[] }[] {
  const found = new Map<string, { ranges: Map<number, Range>; terms: Set<Term<Text>> }>();
  for (const hit of hits) {
    const name = lowerCase(hit.term.source);
    const entry = found.get(name) ?? { ranges: new Map(), terms: new Set() };
    entry.ranges.set(hit.start, textRangeOf(hit, tokens));
    entry.terms.add(hit.term);
    found.set(name, entry);
  }
  return [...found.values()].map(({ ranges, terms }) => ({
    ranges: [...ranges.values()],
    terms: [...terms].sort((a, b) => a.status.localeCompare(b.status)),
  }));
}

/** The text that a run of tokens covers. */
export function textRangeOf({ start, end }: Range, tokens: Token[]): Range {
  return { start: tokens[start].start, end: rangeOf(tokens[end - 1]).end };
}

/** Placeables of one kind share a key, so their values are compared: "MP3" is not found in "x86". */
function standsAt(words: readonly Word[], start: number, wanted: Token[], forms: WordForms, loosely = false): boolean {
  const inPhrase = loosely || wanted.length > 1;
  return wanted.every(({ kind, key, text }, at) => {
    const word = words[start + at];
    if (!word) return false;
    if (isPlaceable(kind)) return isSameValue(word.text, text);
    return (
      forms.isForm(word.key, key, inPhrase) &&
      (inPhrase || !forms.isDerived?.(word.key, key, words[start - 1]?.key ?? ''))
    );
  });
}

export function isSameValue(a: string, b: string): boolean {
  return narrowed(a).toLowerCase() === narrowed(b).toLowerCase();
}
