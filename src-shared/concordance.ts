import type { LanguageSide } from './models.ts';
import type { Evidence } from './suggestion.ts';

export const MAX_CONCORDANCE_HITS = 500;

export interface ConcordanceQuery {
  /** Found in other forms too, unless it is in quotation marks. A word that ends in `*` is a beginning. */
  text: string;
  side: LanguageSide;
  /** Keeps the hits that have the translation with this key. */
  translation?: string;
  limit: number;
}

export interface RankedTranslation {
  key: string;
  /** A gap is written " … ". */
  text: string;
  count: number;
}

export interface Concordance {
  /** The examples that hold the words, before any filter. */
  total: number;
  /** Set if no example has the words as a phrase, so that the hits have them in any order. */
  scattered: boolean;
  /** How many hits the translations were counted in: none before the models are trained. */
  counted: number;
  translations: RankedTranslation[];
  hits: Evidence[];
}
