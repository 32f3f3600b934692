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
  /** Set where no example has the word before with the new wording, as for "la robinet". */
  isDoubtful: boolean;
}

/** So many examples are reworded at once. */
export const MAX_REWORDINGS = 5000;
