import type { Term, TermDetail } from './memory.ts';
import type { Range } from './segment.ts';

export const MAX_TERM_LENGTH = 1000;
export const MAX_TERM_NOTE_LENGTH = 10_000;
export const MAX_TERM_DETAILS = 100;

/** The details without empty ones, and each name once, with its different values on lines of their own. */
export function tidyDetails(details: readonly TermDetail[]): TermDetail[] {
  const lines = new Map<string, Set<string>>();
  for (const [name, value] of details.map((detail) => detail.map((text) => text.trim()))) {
    if (name && value) lines.set(name, new Set([...(lines.get(name) ?? []), ...value.split('\n')]));
  }
  return [...lines].map(([name, values]) => [name, [...values].join('\n')]);
}

/** A term of a source text, with all its translations, the approved ones first. */
export interface RecognisedTerm {
  ranges: Range[];
  terms: Term[];
}

export interface TermQuery {
  query: string;
  status?: Term['status'];
  offset: number;
  limit: number;
}

export interface FoundTerms {
  /** How many terms the memory has, and how many of them answer the query. */
  stored: number;
  total: number;
  terms: Term[];
}

export interface TermPair {
  source: string;
  target: string;
}

/** A phrase and its translation that the alignments suggest as a term. */
export interface TermCandidate extends TermPair {
  /** How often the phrase occurs. */
  count: number;
  /** The share of its occurrences that have this translation, in any of its forms. */
  consistency: number;
}

/**
 * The terms of several glossaries that bind, the first glossary ranking highest. A term gives way to a higher one that
 * says anything of the same pair, an approved one to any approved translation of its source and to a ban of its target,
 * and a ban to an approval of its target.
 */
export function rankedTerms(glossaries: Term[][]): Term[] {
  if (glossaries.length === 1) return glossaries[0];
  const [pairs, sources, targets] = [new Set<string>(), new Set<string>(), new Set<string>()];
  return glossaries.flatMap((terms) => {
    const keyed = terms.map((term) => ({ term, source: term.source.toLowerCase(), target: term.target.toLowerCase() }));
    const kept = keyed.filter(({ term, source, target }) => {
      if (pairs.has(`${source}\0${target}`)) return false;
      if (term.status === 'approved') return !sources.has(source) && !pairs.has(`\0${target}`);
      return source !== '' || !targets.has(target);
    });
    for (const { term, source, target } of kept) {
      pairs.add(`${source}\0${target}`);
      if (term.status === 'forbidden') continue;
      sources.add(source);
      targets.add(target);
    }
    return kept.map(({ term }) => term);
  });
}
