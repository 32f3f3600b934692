import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import { sharedStem } from './stems.ts';
import { type Token, tokenise } from './tokens.ts';

export interface TermText {
  source: string;
  target: string;
  status: 'approved' | 'forbidden';
}

export interface Term extends TermText {
  sourceKeys: string[];
  targetKeys: string[];
  targetTokens: Token[];
}

/** A term, and the tokens in which it was found. */
export interface TermHit extends Range {
  term: Term;
  /** Whether the tokens are the term's very words, and not other forms of them. */
  exact: boolean;
}

const PREFIX = 3;

/** The user's terms, recognised in inflected forms too. */
export class Termbase {
  private readonly byPrefix = new Map<string, Term[]>();

  constructor(terms: readonly TermText[] = []) {
    for (const text of terms) {
      const targetTokens = tokenise(plainSegment(text.target));
      const sourceKeys = tokenise(plainSegment(text.source)).map(({ key }) => key);
      if (sourceKeys.length === 0 || targetTokens.length === 0) continue;
      const term = { ...text, sourceKeys, targetTokens, targetKeys: targetTokens.map(({ key }) => key) };
      const prefix = sourceKeys[0].slice(0, PREFIX);
      const group = this.byPrefix.get(prefix);
      if (group) group.push(term);
      else this.byPrefix.set(prefix, [term]);
    }
  }

  /** The terms in a source text. One that lies within a longer one, or overlaps an earlier one, is left out. */
  find(keys: readonly string[]): TermHit[] {
    const hits: TermHit[] = [];
    for (let start = 0; start < keys.length; ) {
      const here = (this.byPrefix.get(keys[start].slice(0, PREFIX)) ?? [])
        .filter(({ sourceKeys }) => standsAt(keys, start, sourceKeys))
        .map((term) => ({
          term,
          start,
          end: start + term.sourceKeys.length,
          exact: term.sourceKeys.every((key, at) => keys[start + at] === key),
        }));
      const end = Math.max(start + 1, ...here.map((hit) => hit.end));
      const longest = here.filter((hit) => hit.end === end);
      hits.push(...(longest.some(({ exact }) => exact) ? longest.filter(({ exact }) => exact) : longest));
      start = end;
    }
    return hits;
  }
}

/** Whether the words hold the term's words, in any of their forms. */
export function holdsTerm(keys: readonly string[], termKeys: readonly string[]): boolean {
  return keys.some((_, start) => standsAt(keys, start, termKeys));
}

/** An inflected form keeps all of the term's word but its last letter. */
function standsAt(keys: readonly string[], start: number, termKeys: readonly string[]): boolean {
  return termKeys.every(
    (key, at) => start + at < keys.length && sharedStem(keys[start + at], key) >= Math.max(key.length - 1, 1),
  );
}
