import { BANDS } from './job-match.ts';

/** A segment counts in the first of these that fits it. */
export const CATEGORY_LABELS = {
  locked: 'Locked',
  translated: 'Translated in the file',
  '101': 'Context match (101%)',
  '100': 'Exact match (100%)',
  repetition: 'Repetition',
  '95-99': '95–99%',
  '85-94': '85–94%',
  '75-84': '75–84%',
  '50-74': '50–74%',
  new: 'New',
};

export type Category = keyof typeof CATEGORY_LABELS;

const [CONTEXT, EXACT, ...FUZZY] = BANDS.map(({ band }) => band);
export const CATEGORIES: Category[] = ['locked', 'translated', CONTEXT, EXACT, 'repetition', ...FUZZY];

export interface Volume {
  segments: number;
  words: number;
  /** Without white space. */
  characters: number;
}

export type Volumes = Record<Category, Volume>;

/** Segments with nothing to translate are not counted. */
export interface Analysis {
  name: string;
  documents: { id: number; name: string; volumes: Volumes }[];
  total: Volumes;
  /** How much of the total has its best match in each reference that gave any. */
  references?: ({ name: string } & Volume)[];
}

/** What a word of each category is paid, in percent of a new word. */
export type RateWeights = Record<Category, number>;

export const MAX_RATE_WEIGHT = 500;

export const DEFAULT_RATE_WEIGHTS: RateWeights = {
  locked: 0,
  translated: 0,
  '101': 10,
  '100': 25,
  repetition: 25,
  '95-99': 40,
  '85-94': 60,
  '75-84': 75,
  '50-74': 100,
  new: 100,
};

export interface AnalysisRow extends Volume {
  weighted: number;
}

export function analysisRow(volumes: Volumes, weights: RateWeights, category: Category): AnalysisRow {
  return { ...volumes[category], weighted: (volumes[category].words * weights[category]) / 100 };
}

export function analysisTotal(volumes: Volumes, weights: RateWeights): AnalysisRow {
  const sum = (part: keyof AnalysisRow): number =>
    CATEGORIES.reduce((total, category) => total + analysisRow(volumes, weights, category)[part], 0);
  return { segments: sum('segments'), words: sum('words'), characters: sum('characters'), weighted: sum('weighted') };
}

/** A client's prices. With no price for a word, a quote has none. */
export interface Prices {
  perWord: number;
  /** What a whole job costs at least. */
  minimum: number;
  /** A code of ISO 4217. */
  currency: string;
}

export const NO_PRICES: Prices = { perWord: 0, minimum: 0, currency: 'EUR' };

export const MAX_PRICE = 1e9;

export interface Quote {
  rows: Record<Category, number>;
  /** The sum of the rows as they are shown. */
  total: number;
  /** How many decimals the currency has. */
  decimals: number;
}

/** Each row is rounded to the currency's smallest unit, with halves going up. */
export function quoteFor(volumes: Volumes, weights: RateWeights, { perWord, currency }: Prices): Quote {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  const { maximumFractionDigits: decimals = 2 } = format.resolvedOptions();
  // In binary, 1.005 is a little less than itself.
  const rounded = (amount: number): number =>
    Math.round(Number((amount * 10 ** decimals).toPrecision(14))) / 10 ** decimals;
  const rows = CATEGORIES.map(
    (category) => [category, rounded(analysisRow(volumes, weights, category).weighted * perWord)] as const,
  );
  const total = rounded(rows.reduce((sum, [, price]) => sum + price, 0));
  return { rows: Object.fromEntries(rows) as Quote['rows'], total, decimals };
}
