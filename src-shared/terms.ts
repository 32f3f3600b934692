import type { Term } from './memory.ts';
import type { Range } from './segment.ts';

export const MAX_TERM_LENGTH = 1000;
export const MAX_TERM_NOTE_LENGTH = 10_000;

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
