import type { Range, Segment } from './segment.ts';

/** One of the ways in which a phrase is translated, with its inflected forms. */
export interface Wording {
  key: string;
  text: string;
  count: number;
}

/** A source phrase that is translated in rival ways, the commonest first. */
export interface RivalWordings {
  source: string;
  wordings: Wording[];
}

/** A wording with the number of its examples in each collection and year. Examples without a date have no year. */
export interface CountedWording extends Wording {
  collections: [collection: number, count: number][];
  years: [year: number, count: number][];
}

/** What an example would become if its phrase had the chosen wording. */
export interface Rewording {
  id: number;
  source: Segment;
  sourceMarks: Range[];
  before: Segment;
  after: Segment;
  /** Why it needs a look: the words around it may no longer agree, or the source phrase is part of a longer one. */
  doubt?: 'agreement' | 'compound';
}

/** So many examples are reworded at once. */
export const MAX_REWORDINGS = 5000;
