import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import { type Term, type Termbase, type TermHit, wrongUsesOf } from '../text/terms.ts';
import { type Token, tokenise } from '../text/tokens.ts';

/** What takes a term's place may be forbidden too, so a search is repeated up to this many times. */
const MOST_SEARCHES = 3;
const MAIN_WORDS = 3;

/** The forbidden terms that bind the translations of one source: those of its words, and those that are banned. */
export class Forbidden {
  private readonly tokens: Token[];
  private readonly hits: TermHit[];
  private readonly terms: Term[];

  constructor(source: Segment, termbase: Termbase) {
    this.tokens = termbase.isEmpty ? [] : tokenise(source);
    this.hits = termbase.find(this.tokens);
    const own = this.hits.map(({ term }) => term).filter(({ status }) => status === 'forbidden');
    this.terms = [...new Set(own), ...termbase.banned];
  }

  /** Those that a translation uses. A use that ends within its first `given` characters does not count. */
  usedIn(text: string, given = 0): Term[] {
    if (this.terms.length === 0) return [];
    const tokens = tokenise(plainSegment(text));
    const isNew = ({ start, text }: Token): boolean => start + text.length > given;
    return this.terms.filter((term) => wrongUsesOf(term, this.hits, tokens).some(({ end }) => isNew(tokens[end - 1])));
  }

  /** Whether a term forbids this translation of the source as a whole, and not just some words in it. */
  rulesOut(text: string): boolean {
    const count = (tokens: readonly Token[]): number => tokens.filter(({ kind }) => kind === 'word').length;
    return this.usedIn(text).some(({ sourceTokens }) => count(sourceTokens) >= Math.max(1, count(this.tokens)));
  }

  warningsFor(text: string): string[] {
    const warnings = this.usedIn(text).map(
      ({ source, target }) => `“${target}” is ${source ? `a forbidden translation of “${source}”` : 'forbidden'}.`,
    );
    return [...new Set(warnings)];
  }

  /**
   * The translations of a search that use none, best first. If the best uses one, the search is repeated without that
   * term in any piece. If shorter pieces still spell it out, it is repeated without each of the term's main words.
   * Empty if nothing helps.
   */
  avoidedBy<Found extends { text: string; score?: number }>(
    first: readonly Found[],
    search: (avoided: Term[]) => Found[],
    given = 0,
  ): Found[] {
    const allowed = (all: readonly Found[]): Found[] => all.filter(({ text }) => this.usedIn(text, given).length === 0);
    if (first.length === 0 || this.usedIn(first[0].text, given).length === 0) return allowed(first);
    const avoided: Term[] = [];
    let tried = first;
    for (let searches = 0; tried.length > 0 && searches < MOST_SEARCHES; searches++) {
      const used = this.usedIn(tried[0].text, given);
      const stubborn = used.find((term) => avoided.includes(term));
      avoided.push(...used.filter((term) => !avoided.includes(term)));
      tried = stubborn ? mainWordsOf(stubborn).flatMap((word) => search([...avoided, word])) : search([...avoided]);
      const found = allowed(tried).sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
      if (found.length > 0 || stubborn) return found;
    }
    return [];
  }
}

/** Each of a term's longest words, as a term. A much shorter one is likely to be an article that the others need. */
function mainWordsOf(term: Term): Term[] {
  const tokens = term.targetTokens.toSorted((a, b) => b.text.length - a.text.length).slice(0, MAIN_WORDS);
  return tokens
    .filter(({ text }) => 2 * text.length > tokens[0].text.length)
    .map((token) => ({ ...term, targetTokens: [token] }));
}
